// Globals that QuickJS lacks and the rules or a mod expect. This must be the first import.
import { createConsole } from "@peaches/compiler/runtime";
import structuredClone from "@ungap/structured-clone";
import { recordLog } from "./logs";

Object.assign(globalThis, {
  console: createConsole(recordLog),
  structuredClone,
  TextEncoder: class {
    encode(text: string): Uint8Array {
      const escaped = encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\uFFFD"));
      return Uint8Array.from(escaped.match(/%..|./g) ?? [], (byte) =>
        byte.length > 1 ? parseInt(byte.slice(1), 16) : byte.charCodeAt(0),
      );
    }
  },
  Intl: {
    /** Accepts any glyph. The worker validates each description again with the real Segmenter. */
    Segmenter: class {
      segment(text: string): { segment: string }[] {
        return [{ segment: text }];
      }
    },
  },
});
