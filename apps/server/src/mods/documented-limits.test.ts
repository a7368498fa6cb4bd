import { readFileSync } from "node:fs";
import { LIMITS } from "@peaches/protocol";
import { SANDBOX_LIMITS } from "@peaches/sandbox";
import { expect, it } from "vitest";

const formatSize = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`);

it("docs/workshop.md matches the mod limits in the code", () => {
  const manual = readFileSync(new URL("../../../../docs/workshop.md", import.meta.url), "utf8");
  const { mod } = LIMITS;
  const { ms, bytes, events, log, noteBytes, memoryBytes, stackBytes } = SANDBOX_LIMITS;
  expect(
    manual
      .split("## Limits")[1]
      .match(/\d[\d,.]*\d?( [KM]B| s\b)?/g)
      ?.map((figure) => figure.replace(/,$/, "")),
  ).toEqual([
    ...[
      `${mod.imports}`,
      formatSize(mod.bytes),
      formatSize(mod.sentBytes),
      `${mod.perRoom}`,
      formatSize(mod.bytesPerRoom),
      `${mod.perPerson}`,
      formatSize(bytes.kinds),
    ],
    ...[ms.play, ms.load, ms.open].map((time) => `${time / 1000} s`),
    ...[formatSize(memoryBytes), formatSize(stackBytes), formatSize(bytes.play), `${events.play}`],
    ...[
      formatSize(bytes.game),
      events.game.toLocaleString("en"),
      formatSize(bytes.world),
      `${log.lines}`,
      `${log.lineLength}`,
      formatSize(noteBytes.player),
      formatSize(noteBytes.tiles),
    ],
  ]);
});
