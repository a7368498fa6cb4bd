import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { AdmissionControl, EvictableRooms } from "./admission-control";
import { type Capacity, DEFAULT_CAPACITY } from "../capacity";
import { JOIN_TIMEOUT_MS, MAX_TRACKED_ADDRESSES, REFILL_MS } from "./fixed-limits";
import { getNetworkKey } from "./network-key";

const ADDRESS = "192.0.2.1";

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => void vi.useRealTimers());

function createAdmissionControl(capacity: Partial<Capacity>, rooms = new Set<string>()): AdmissionControl {
  return new AdmissionControl(
    { ...DEFAULT_CAPACITY, ...capacity },
    rooms,
    new EvictableRooms(),
    { isFull: false },
    { recordLimitReached: () => {} },
  );
}

it("refills the wrong-code quota over time, reports the wait, and charges nothing for a correct code", () => {
  const control = createAdmissionControl({ wrongCodesPerAddress: 2 });
  const guess = (isCorrect: boolean) => control.checkCodeAttempt(ADDRESS, { isCorrect });
  for (const isCorrect of [true, true, true, false, false]) guess(isCorrect);
  expect(() => guess(true)).toThrow("Try again in 300 seconds.");
  vi.advanceTimersByTime(REFILL_MS.wrongCodes / 2 + 1);
  guess(false);
  expect(() => guess(false)).toThrow("Too many wrong codes");
});

it("limits both an address's room creation rate and its open rooms", () => {
  const rooms = new Set<string>();
  const control = createAdmissionControl({ roomsPerAddress: 1 }, rooms);
  control.checkNewRoom(ADDRESS);
  control.registerRoom(ADDRESS, "BCFHJ");
  rooms.add("BCFHJ");
  vi.advanceTimersByTime(2 * REFILL_MS.rooms);
  expect(() => control.checkNewRoom(ADDRESS)).toThrow("too many rooms open");
  rooms.clear();
  control.checkNewRoom(ADDRESS);
  expect(() => control.checkNewRoom(ADDRESS)).toThrow("Too many new rooms");
});

it("limits reservations to maxConnections across all addresses", () => {
  const control = createAdmissionControl({ maxConnections: 2 });
  for (const address of ["192.0.2.1", "192.0.2.2"]) control.checkJoinRequest(address);
  expect(() => control.checkJoinRequest("192.0.2.3")).toThrow("This server is full.");
  vi.advanceTimersByTime(JOIN_TIMEOUT_MS);
  control.checkJoinRequest("192.0.2.3");
});

it("tracks at most MAX_TRACKED_ADDRESSES addresses", () => {
  const control = createAdmissionControl({});
  for (let index = 0; index < MAX_TRACKED_ADDRESSES + 100; index++)
    control.checkCodeAttempt(`2001:db8:${index.toString(16)}::1`, { isCorrect: false });
  expect(control.trackedAddressCount).toBe(MAX_TRACKED_ADDRESSES);
});

it.each([
  ["192.0.2.1", "::ffff:192.0.2.1", true],
  ["192.0.2.1", "192.0.2.1:50123", true],
  ["192.0.2.1", "192.0.2.2", false],
  ["2001:db8:0:1::1", "[2001:DB8:0:1:a:b:c:d]:443", true],
  ["2001:db8:0:1::1", "2001:db8:0:2::1", false],
  ["nonsense", undefined, true],
])("counts %s and %s as one: %s", (one, other, isSame) => {
  expect(getNetworkKey(one) === getNetworkKey(other)).toBe(isSame);
});
