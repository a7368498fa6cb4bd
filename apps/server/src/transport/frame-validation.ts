import { isUtf8 } from "node:buffer";
import { Protocol } from "@colyseus/core";
import { addExtension, C1, unpackMultiple } from "msgpackr";

/** The frames that consist of their code alone. `PING` is `room.ping()`. */
const CONTROL_CODES: readonly (number | undefined)[] = [
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
];

/** MessagePack's markers for a string with a one-byte length, and for "never used". */
const STR8_MARKER = 0xd9;
const RESERVED_MARKER = 0xc1;

/**
 * msgpackr's extensions for BigInt, bundled strings, Error, references (two), Set, typed arrays and RegExp. They
 * can build cyclic or greatly expanded values. That leaves `undefined`, dates and records, which colyseus.js sends.
 */
const DISABLED_EXTENSIONS = [0x42, 0x62, 0x65, 0x69, 0x70, 0x73, 0x74, 0x78];

// msgpackr has one extension table for the whole process.
for (const type of DISABLED_EXTENSIONS) {
  addExtension({
    type,
    unpack() {
      throw new Error(`MessagePack extension type ${type} is disabled.`);
    },
  });
}

/**
 * Whether `frame` has a code that the server uses, and a message that decodes completely. Other codes, such as a
 * request's or one with modifier bits, would bypass the room's checks.
 */
export function isSafeToDecode(frame: Buffer): boolean {
  const [code] = frame;
  const message = frame.subarray(1);
  if (message.length === 0) return CONTROL_CODES.includes(code);
  return code === Protocol.ROOM_DATA && hasValidType(message) && isValidMessagePack(message);
}

/**
 * Colyseus reads a message's type with its own decoder, which takes longer lengths as little-endian and reports
 * invalid UTF-8 on the console.
 */
function hasValidType(message: Buffer): boolean {
  const [first = 0, second = 0] = message;
  const isNumber = first < 0x80 || (first >= 0xca && first <= 0xd3) || first >= 0xe0;
  if (isNumber) return true;
  const isShortString = first >= 0xa0 && first < 0xc0;
  if (!isShortString && first !== STR8_MARKER) return false;
  const [start, length] = isShortString ? [1, first - 0xa0] : [2, second];
  return isUtf8(message.subarray(start, start + length));
}

/** msgpackr checks each declared length against the remaining bytes before it allocates. */
function isValidMessagePack(message: Buffer): boolean {
  try {
    const values = unpackMultiple(message);
    return !message.includes(RESERVED_MARKER) || !containsReservedValue(values);
  } catch {
    return false;
  }
}

/** msgpackr decodes the reserved marker as the object `C1` instead of throwing. */
function containsReservedValue(value: unknown): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return value === C1 || Object.values(value).some(containsReservedValue);
}
