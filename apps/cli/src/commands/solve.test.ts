import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { describe, expect, it } from "vitest";
import { UserError } from "../user-error";
import { createSolveCommand } from "./solve";

const PUZZLE = {
  format: 2,
  par: 99,
  rules: { target: 1 },
  map: ["HG.", "...", "..."],
  places: [{ at: [0, 1], peaches: 2 }],
  players: [{ id: "ann", role: "hunter" }],
};

const stderr = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY: true });

async function runSolve(text: string, ...flags: string[]) {
  stderr.read();
  const file = join(mkdtempSync(join(tmpdir(), "peaches-solve-")), "puzzle.json");
  writeFileSync(file, text);
  const stdout = new PassThrough();
  await createSolveCommand(stdout, stderr).parseAsync([file, ...flags], { from: "user" });
  return String(stdout.read());
}

describe("peaches solve", () => {
  it("prints the par that it finds, and a script", async () => {
    const text = JSON.stringify(PUZZLE);
    expect(await runSolve(text, "--json")).toBe('{"par":4,"script":["right","take","left","drop"]}\n');
    expect(await runSolve(text)).toBe("Par is 4 turns, for ann: right, take, left, drop\n");
    expect(stderr.read()).toContain("Searched 1 position, 0% of the limit");
  });

  it("reads a file with a byte order mark, CRLF and a loosely written key", async () => {
    const text = `\uFEFF${JSON.stringify(PUZZLE, null, 2).replaceAll("\n", "\r\n").replace('"par"', '" PAR "')}`;
    expect(JSON.parse(await runSolve(text, "--json"))).toMatchObject({ par: 4 });
  });

  it.each([
    [{ ...PUZZLE, rules: { target: 2 } }, "There is no solution."],
    [{ ...PUZZLE, players: [] }, "There is no player"],
    [{ game: "droppy" }, "Only Peaches has puzzles."],
    [{ ...PUZZLE, format: 1 }, '"par" came with format 2'],
    [{ ...PUZZLE, par: "few" }, "(par): Expected a whole number"],
  ])("fails with the cause: %#", async (file, cause) => {
    const solving = runSolve(JSON.stringify(file), "--json");
    await expect(solving).rejects.toThrow(UserError);
    await expect(solving).rejects.toThrow(cause);
  });
});
