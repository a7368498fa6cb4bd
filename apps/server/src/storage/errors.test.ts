import { expect, it } from "vitest";
import { getErrorCode, isCorruption, isOutage } from "./errors";

it.each([
  [517, "SQLITE_BUSY", { isCorruption: false, isOutage: true }],
  [778, "SQLITE_IOERR", { isCorruption: false, isOutage: true }],
  [522, "SQLITE_IOERR_SHORT_READ", { isCorruption: true, isOutage: true }],
  [779, "SQLITE_CORRUPT", { isCorruption: true, isOutage: false }],
  [1555, "SQLITE_1555", { isCorruption: false, isOutage: false }],
])("classifies SQLite's extended result code %i as %s", (errcode, code, expected) => {
  const error = { code: "ERR_SQLITE_ERROR", errcode };
  expect(getErrorCode(error)).toBe(code);
  expect({ isCorruption: isCorruption(error), isOutage: isOutage(error) }).toEqual(expected);
});
