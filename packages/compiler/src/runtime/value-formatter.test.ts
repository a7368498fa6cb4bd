import { expect, it } from "vitest";
import { formatValue } from "./value-formatter";

class Den {
  self = this;
  toString() {
    return "Den [0,1]";
  }
}

class Trip {
  stops = new Set([new Den()]);
}

const cycle = { list: [] as unknown[] };
cycle.list.push(cycle);
const shared = [1];
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const fail = () => {
  throw new Error("No");
};

it.each([
  ["text", "text"],
  [[undefined, null, NaN, 1n, "a"], '[undefined, null, NaN, 1, "a"]'],
  [new Den(), "Den [0,1]"],
  [new Trip(), "Trip { stops: Set(1) { Den [0,1] } }"],
  [new Map([["a", { "b-1": 2 }]]), 'Map(1) { "a" => { "b-1": 2 } }'],
  [new Uint8Array(2), "[0, 0]"],
  [new RangeError("Far"), "RangeError: Far"],
  [cycle, "{ list: [(circular)] }"],
  [[shared, shared], "[[1], [1]]"],
  [Object.defineProperty({ a: 1 }, "b", { get: fail, enumerable: true }), "{ a: 1, b: (its getter threw) }"],
  [[{ toString: fail }, revoked.proxy], "[(unreadable), (unreadable)]"],
  [Object.create(null), "{}"],
])("formats value %#", (value, expected) => {
  expect(formatValue(value)).toBe(expected);
});

it("bounds the text of a huge, deep or branching value", () => {
  let tree: unknown[] = [];
  for (let depth = 0; depth < 50_000; depth++) tree = [tree, tree, tree];
  for (const value of [new Array(1e9), ["x".repeat(1e7)], tree])
    expect(formatValue(value).length).toBeLessThan(2200);
  expect(formatValue(new Array(10_000).fill(0))).toMatch(/^\[0, 0, .*, … 9333 more]$/);
});
