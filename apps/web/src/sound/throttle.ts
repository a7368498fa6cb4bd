import { FULL_VOLUME, type Sound } from "./choose-sounds";

export const OWN_SOUND_INTERVAL_MS = 70;
export const OTHER_SOUND_INTERVAL_MS = 700;

/** Enforces a minimum interval between repeats of a tune, separately for each volume. */
export class SoundThrottle {
  private readonly lastPlayedAt = new Map<string, number>();

  tryAcquire({ tune, volume }: Sound, nowMs: number): boolean {
    const key = `${tune} ${volume}`;
    const intervalMs = volume === FULL_VOLUME ? OWN_SOUND_INTERVAL_MS : OTHER_SOUND_INTERVAL_MS;
    if (nowMs - (this.lastPlayedAt.get(key) ?? -Infinity) < intervalMs) return false;
    this.lastPlayedAt.set(key, nowMs);
    return true;
  }
}
