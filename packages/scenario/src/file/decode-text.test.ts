import { describe, expect, it } from "vitest";
import { decodeText } from "./decode-text";

// Statistical detectors misread these: English prose with one accent, and a file of a few bytes.
describe.each([
  "// This is the class that the teacher asked for, and it is one of the things that Zoë has to hand in.",
  '{"30°":1}',
])("decodeText reads %j", (text) => {
  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a BOM", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16LE", Buffer.from(text, "utf16le")],
    ["UTF-16LE with a BOM", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(text, "utf16le").swap16()],
    ["UTF-16BE with a BOM", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(text, "latin1")],
  ])("in %s", (_encoding, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });
});
