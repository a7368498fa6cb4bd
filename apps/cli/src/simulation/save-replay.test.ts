import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { saveReplay } from "./save-replay";

it("numbers a replay whose name is taken, warns once, and does not duplicate identical bytes", async () => {
  const directory = mkdtempSync(join(tmpdir(), "peaches-replays-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const logError = vi.spyOn(console, "error").mockImplementation(() => {});
  for (const text of ["a", "b", "a", "c", "b"]) await saveReplay(directory, "game-1", Buffer.from(text));
  const files = readdirSync(directory).map((name) => [name, readFileSync(join(directory, name), "utf8")]);
  expect(Object.fromEntries(files)).toEqual({
    "game-1.peaches": "a",
    "game-1_2.peaches": "b",
    "game-1_3.peaches": "c",
  });
  expect(logError.mock.calls).toEqual([[expect.stringContaining("game-1_2.peaches")]]);
});
