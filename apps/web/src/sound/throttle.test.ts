import { expect, it } from "vitest";
import { FULL_VOLUME, SOFT_VOLUME } from "./choose-sounds";
import { OTHER_SOUND_INTERVAL_MS, OWN_SOUND_INTERVAL_MS, SoundThrottle } from "./throttle";

const ownSound = { tune: "bees", volume: FULL_VOLUME } as const;
const otherPlayerSound = { tune: "bees", volume: SOFT_VOLUME } as const;

it.each([
  [ownSound, OWN_SOUND_INTERVAL_MS],
  [otherPlayerSound, OTHER_SOUND_INTERVAL_MS],
])("repeats %o only after %i ms", (sound, intervalMs) => {
  const throttle = new SoundThrottle();
  expect([0, intervalMs - 1, intervalMs].map((now) => throttle.tryAcquire(sound, now))).toEqual([
    true,
    false,
    true,
  ]);
});

it("another player's sound does not throttle the listener's own", () => {
  const throttle = new SoundThrottle();
  throttle.tryAcquire(otherPlayerSound, 0);
  expect(throttle.tryAcquire(ownSound, 0)).toBe(true);
});
