import { readFileSync } from "node:fs";
import { listRuleIds, SKELETONS } from "@peaches/checker";
import { afterAll, describe, expect, it } from "vitest";
import { checkClasses } from "../../../checker/src/testing/check";
import { loadSource, readReference } from "../../../checker/src/testing/source";
import { CheckerPool } from "./checker-pool";

const WALKING = readFileSync(new URL("../../../../solutions/walking.ts", import.meta.url), "utf8");
const HOME = readReference("home");
const ALL_FAILED = { H2: "failed", H3: "failed" };

// One thread, so each class runs in the thread that the previous one used.
const pool = new CheckerPool(1);
afterAll(() => pool.close());

function checkText(text: string, classId = "home", otherTexts = {}) {
  return pool.checkClass({ classId, entry: "mine.ts", texts: { ...otherTexts, "mine.ts": text } });
}

/** The reference Home, with `code` on line 1, where it runs at each call for help. */
function createHomeSource(code: string): string {
  return `function onCall() { ${code} } ${HOME.replace("const byQuality", "onCall(); const byQuality")}`;
}

it.each([
  ["a reference that imports a file", "helper", readReference("helper")],
  ["a use of structuredClone", "home", createHomeSource("structuredClone(new Map([[1, [2]]])).get(1)[0];")],
  ["a skeleton", "hunter", SKELETONS.hunter],
  ["a wrong answer", "home", HOME.replace("+ count", "+ 1")],
  [
    "an empty subclass",
    "home",
    'import { Home } from "peaches-adventure"; export class Mine extends Home {}',
  ],
  [
    "a class that assigns inherited built-in members",
    "home",
    createHomeSource(
      'class Oops extends Error { constructor() { super(); this.name = "Oops"; } } const counts = {}; counts.toString = new Oops(); globalThis.callCount = 1;',
    ),
  ],
])("gives %s the statuses that the checker gives it outside QuickJS", async (_what, classId, text) => {
  const expected = checkClasses(...loadSource(text)).map(({ rule, status }) => [rule, status]);
  Reflect.deleteProperty(globalThis, "callCount");
  expect(expected.map(([rule]) => rule)).toEqual(listRuleIds(classId));
  expect(await checkText(text, classId, { "walking.ts": WALKING })).toEqual({
    statuses: Object.fromEntries(expected),
  });
});

it.each([
  ["has a syntax error", "\nexport class {", /^mine\.ts, line 2: SyntaxError/],
  ["imports a file that throws", 'import "./util";', /^util\.ts, line 2: Error: Dry$/],
  ["replaces another class", SKELETONS.pit, /^mine\.ts: It exports no class that replaces the built-in home/],
])("says why a file does not load if it %s", async (_what, text, problem) => {
  expect(await checkText(text, "home", { "util.ts": '\nthrow new Error("Dry");' })).toEqual({
    statuses: {},
    problem: expect.stringMatching(problem),
  });
});

it("does not reuse a result after an imported file has changed", async () => {
  const text = `import { EXTRA } from "./util"; ${SKELETONS.home}\nif (EXTRA) Home.prototype.recordDeposit = function (player, count) { this.deposits[player.id] = (this.deposits[player.id] ?? 0) + count; };`;
  const getStatus = async (extra: boolean) =>
    (await checkText(text, "home", { "util.ts": `export const EXTRA = ${extra};` })).statuses.H2;
  expect([await getStatus(false), await getStatus(true)]).toEqual(["failed", "passed"]);
});

it.each([
  ["loops", "for (;;) try { while (true) {} } catch {}", /mine\.ts, line 1: .*endless loop/],
  ["allocates", "const all = []; for (;;) all.push(new ArrayBuffer(3e6));", /more than 64 MB/],
  ["makes one very long call", '"a".repeat(3e6).indexOf("a".repeat(1e5) + "b");', /after 2 s/],
])("fails only the rule in which a class %s", async (_what, code, problem) => {
  const [stopped, next] = await Promise.all([checkText(createHomeSource(code)), checkText(SKELETONS.home)]);
  expect(stopped).toEqual({
    statuses: { H2: "passed", H3: "failed" },
    problem: expect.stringMatching(problem),
  });
  expect(next).toEqual({ statuses: ALL_FAILED });
});

describe("a skeleton earns no mark", () => {
  it.each([
    "JSON.stringify = () => '\"passed\"'",
    "globalThis.JSON = { parse: JSON.parse, stringify: () => '\"passed\"' }",
    'Object.prototype.toJSON = () => "passed"',
    "Array.prototype.filter = () => []",
    "Object.getPrototypeOf([].values()).next = () => ({ done: true })",
    'Map.prototype.get = () => ({ status: "passed" })',
    "guestExports.answer = null",
  ])("and is checked as usual after %s", async (code) => {
    expect(await checkText(`${SKELETONS.home}\ntry { ${code}; } catch {}`)).toEqual({ statuses: ALL_FAILED });
  });

  it("if it changes a class of the library", async () => {
    const text = `import { Home as BuiltIn } from "peaches-adventure"; ${SKELETONS.home}\nLocation.prototype.callForHelp = BuiltIn.prototype.callForHelp;`;
    expect(await checkText(text)).toEqual({
      statuses: {},
      problem: expect.stringContaining("It changes the library's Location.callForHelp."),
    });
  });
});

it("shares no global between two classes", async () => {
  const text = `if (globalThis.isUsed) throw 1; globalThis.isUsed = true; ${SKELETONS.home}`;
  for (const suffix of ["// First", "// Second"])
    expect(await checkText(text + suffix)).toEqual({ statuses: ALL_FAILED });
});

it("rejects running and queued checks when it is closed", async () => {
  const closing = new CheckerPool(1);
  const request = { classId: "home", entry: "mine.ts", texts: { "mine.ts": HOME } };
  const results = Promise.allSettled([closing.checkClass(request), closing.checkClass(request)]);
  closing.close();
  expect((await results).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
});
