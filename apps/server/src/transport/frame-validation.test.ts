import { Protocol } from "colyseus";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { isSafeToDecode } from "./frame-validation";

const TYPE = [0xa1, 0x61];

function isSafe(bytes: Iterable<number>, kind: number = Protocol.ROOM_DATA): boolean {
  return isSafeToDecode(Buffer.from([kind, ...bytes]));
}

it.each([
  ["no body", TYPE],
  ["a number for its type", [0xcd, 1, 1, 0xc0]],
  ["a map", [...TYPE, 0x81, ...TYPE, 0x92, 1, 0xcb, 0, 0, 0, 0, 0, 0, 0, 0]],
  ["the reserved byte inside a number", [...TYPE, 0xcc, 0xc1]],
  ["a date", [...TYPE, 0xd6, 0xff, 0, 0, 0, 1]],
  ["a record", [...TYPE, 0xd4, 0x72, 0x40, 0x91, ...TYPE, 0xc3]],
])("accepts a message with %s", (_what, bytes) => {
  expect(isSafe(bytes)).toBe(true);
});

it.each([
  ["a huge array", [...TYPE, 0xdd, 1, 0, 0, 0]],
  ["a huge map", [...TYPE, 0xdf, 1, 0, 0, 0]],
  ["huge text", [...TYPE, 0xdb, 1, 0, 0, 0]],
  ["arrays that each fit, but not together", [...TYPE, ...Array<number>(20).fill(0x9f)]],
  ["a length that is cut short", [...TYPE, 0xdd, 1]],
  ["a reference to itself", [...TYPE, 0xd6, 0x70, 0, 0, 0, 1]],
  ["nested arrays that each declare the whole frame", [...TYPE, ...Array(5000).fill([0xdc, 0, 200]).flat()]],
  ["a Set", [...TYPE, 0xd4, 0x73, 0, 0x90]],
  ["a RegExp", [...TYPE, 0xd4, 0x78, 0, 0x92, ...TYPE, 0xa0]],
  ["the reserved marker", [...TYPE, 0x91, 0xc1]],
  ["a type that is cut short", [0xa2, 0x61]],
  ["a type that is not UTF-8", [0xa2, 0xfa, 0x61]],
  ["a type whose length Colyseus reads backwards", [0xdb, 0, 0, 0, 1, 0x61]],
])("rejects a message with %s", (_what, bytes) => {
  expect(isSafe(bytes)).toBe(false);
});

it("accepts only the frame codes in use, with no modifier bits", () => {
  const codes = Array.from({ length: 256 }, (_, code) => code);
  expect(codes.filter((code) => isSafe(TYPE, code))).toEqual([Protocol.ROOM_DATA]);
  expect(codes.filter((code) => isSafe([], code))).toEqual([
    Protocol.JOIN_ROOM,
    Protocol.LEAVE_ROOM,
    Protocol.PING,
  ]);
  expect(isSafeToDecode(Buffer.alloc(0))).toBe(false);
});

it("never throws on arbitrary bytes", async () => {
  const property = fc.property(fc.uint8Array(), (bytes) => typeof isSafe([...TYPE, ...bytes]) === "boolean");
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
