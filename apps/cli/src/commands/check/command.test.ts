import { join } from "node:path";
import { PassThrough } from "node:stream";
import { REPLACEABLE, SKELETONS } from "@peaches/checker";
import { expect, it, onTestFinished } from "vitest";
import { parseJsonLines, useCliFixture } from "../../testing/cli-fixture";
import { createCheckCommand } from "./command";

const cli = useCliFixture();

/** The source of a correct den with `statement` inserted on line 4. */
const createDenSource = (statement = "") => `import { BearsDen } from "peaches-adventure";
export class MyDen extends BearsDen {
  enter(player) {
    ${statement}
    super.enter(player);
  }
}`;

async function checkJson(paths: string) {
  const { code, out, err } = await cli.run(`check ${paths} --json`).exited;
  expect(err).toMatch(/^(Checked \d+ of \d+ files?\n)*$/);
  return {
    code,
    rows: parseJsonLines(out),
  };
}

it("passes a correct file with a byte order mark, CRLF and an upper-case extension, and the code that it imports", async () => {
  cli.writeFiles({
    "right/ann/DEN.TS": `\uFEFF${createDenSource("note();")}\nimport { note } from "./note";`.replaceAll(
      "\n",
      "\r\n",
    ),
    "right/ann/note.ts": 'export const note = () => process.stdout.write("Hello");',
    "right/node_modules/other.js": "",
  });
  const { code, rows } = await checkJson("right right/ann/DEN.TS");
  expect(code).toBe(0);
  expect(rows.map(({ rule }) => rule)).toEqual(["B1", "B2", "B3"]);
  expect(rows[0]).toEqual({
    file: "right/ann/DEN.TS",
    replaces: "den",
    rule: "B1",
    holds: true,
    status: "inherited",
    expected: expect.any(String),
    got: expect.any(String),
  });
});

it("shows progress on a terminal's stderr, and none on stdout", async () => {
  const stdout = new PassThrough({ encoding: "utf8" });
  const stderr = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY: true });
  onTestFinished(() => void (process.exitCode = undefined));
  await createCheckCommand(stdout, stderr).parseAsync([join(cli.directory, "absent.ts"), "--json"], {
    from: "user",
  });
  expect(stderr.read()).toContain("Checked 0 of 1 file");
  expect(JSON.parse(stdout.read())).toMatchObject({ holds: false });
});

it("gives a directory with no code a failing row, and still checks the others", async () => {
  cli.writeFiles({ "ann/notes.txt": "", "bob/den.ts": createDenSource() });
  const { code, rows } = await checkJson("ann bob");
  expect(code).toBe(1);
  expect(rows.slice(0, 2)).toMatchObject([
    { file: "ann", holds: false, got: "It holds no .ts or .js file." },
    { file: "bob/den.ts", holds: true },
  ]);
});

it("a failing file affects only its own result", async () => {
  cli.writeFiles({
    "class/a-loops.ts": createDenSource("for (;;);"),
    "class/b-exits.ts": createDenSource("process.exit(0);"),
    "class/c-throws.ts": createDenSource('throw new Error("Oops");'),
    "class/d-typo.ts": "export class {",
    "class/e-empty.ts": "",
    "class/f-meddles.ts": `${createDenSource()}\nBearsDen.prototype.enter = () => {};`,
    "class/g-right.ts": createDenSource('console.log("{");'),
  });
  const { code, rows } = await checkJson("class missing.ts");
  const firstFailures = new Map(
    rows
      .filter(({ holds }) => !holds)
      .reverse()
      .map(({ file, got }) => [file, got]),
  );
  expect(code).toBe(1);
  expect(Object.fromEntries(firstFailures)).toEqual({
    "class/a-loops.ts": expect.stringContaining("Does it loop for ever?"),
    "class/b-exits.ts": "It ended its own process.",
    "class/c-throws.ts": "class/c-throws.ts, line 4: Error: Oops",
    "class/d-typo.ts": expect.stringContaining("class/d-typo.ts, line 1"),
    "class/e-empty.ts": expect.stringContaining("It exports no replacement"),
    "class/f-meddles.ts": expect.stringContaining("did not call super.enter"),
    "missing.ts": expect.stringContaining("missing.ts: "),
  });
  const loopRows = rows.filter(({ file }) => file === "class/a-loops.ts");
  expect(loopRows.map(({ status, holds }) => [status, holds])).toEqual([
    ["failed", false],
    ["blocked", null],
    ["blocked", null],
  ]);
  expect(rows.filter(({ file }) => file === "class/g-right.ts")).toHaveLength(3);
}, 120_000);

it("every skeleton loads, and fails some rules", async () => {
  cli.writeFiles(Object.fromEntries(REPLACEABLE.map((each) => [`skeletons/${each}.ts`, SKELETONS[each]])));
  const { rows } = await checkJson("skeletons");
  const failedRows = rows.filter(({ holds }) => !holds);
  expect(new Set(failedRows.map(({ replaces }) => replaces))).toEqual(new Set(REPLACEABLE));
  expect(failedRows.filter(({ expected }) => expected.includes("no error"))).toEqual([]);
}, 120_000);

it("reports a failed rule with a scenario for peaches run, and escapes formulas in CSV", async () => {
  cli.writeFile("=den.ts", SKELETONS.den);
  const { code, out } = await cli.run("check =den.ts").exited;
  expect(code).toBe(1);
  expect(out).toContain("should be 3.\n        Got: In round 2: The number of peaches that Ann holds was 5.");
  expect(out).toMatch(/0 of 3 rules passed.*B3 blocked, no mark.*Only a passed rule earns a mark/s);
  cli.writeFile("case.json", String(/Scenario: (.*)/.exec(out)?.[1]));
  const [played, csv] = await Promise.all(
    ["run case.json --json --mod =den.ts", "check =den.ts --csv"].map((line) => cli.run(line).exited),
  );
  expect(JSON.parse(played.out).players).toMatchObject([{ id: "Ann", peaches: 5 }]);
  expect(csv.out).toMatch(
    /^\uFEFFfile,replaces,rule,holds,expected,got,status\r\n'=den\.ts,den,B1,false,"Ann, /,
  );
});
