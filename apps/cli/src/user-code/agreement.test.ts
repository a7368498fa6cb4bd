// One table of files, run by the command's loader, the workshop's and a room's sandbox.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { expect, onTestFinished, test, vi } from "vitest";
import { ModSandbox } from "../../../../packages/sandbox/src/index";
import { compileUserCode } from "./compile";
import { loadUserCode } from "./load";

const WORKSHOP_MODULE = join(import.meta.dirname, "../../../web/src/workshop/sandbox/evaluate.ts");
let workerCount = 0;

async function runCommand(texts) {
  const directory = mkdtempSync(join(tmpdir(), "peaches-agreement-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(directory, name), text);
  const loading = compileUserCode(join(directory, "main.ts")).then((code) => loadUserCode(code));
  return loading.then(
    () => "loaded",
    ({ message }) => message.replace(/^\S*peaches-agreement-\w+\//, ""),
  );
}

/** Imports the workshop's own module, with `importScripts` stubbed. */
async function runWorkshop(texts) {
  const sources = new WeakMap();
  vi.stubGlobal("self", globalThis);
  vi.stubGlobal(
    "Blob",
    class extends Blob {
      constructor([text]) {
        super([text]);
        sources.set(this, text);
      }
    },
  );
  const scripts = new Map();
  vi.spyOn(URL, "createObjectURL").mockImplementation((blob) => {
    const url = `blob:null/${scripts.size}`;
    scripts.set(url, sources.get(blob));
    return url;
  });
  vi.stubGlobal("importScripts", (url) =>
    runInThisContext(scripts.get(url), { filename: url, displayErrors: false }),
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  // Each import has a linker of its own, as each worker has.
  const { evaluateProgram, toCodeError } = await import(
    /* @vite-ignore */ `${WORKSHOP_MODULE}?worker-number=${workerCount++}`
  );
  try {
    evaluateProgram({ entry: "main.ts", texts });
    return "loaded";
  } catch (thrown) {
    const { file, line, message } = toCodeError(thrown);
    return `${file}, line ${line}: ${message}`;
  }
}

async function runRoom({ "main.ts": text, ...others }) {
  const imports = Object.entries(others).map(([name, text]) => ({ name, text }));
  const sandbox = new ModSandbox([{ name: "main.ts", text, imports }]);
  const { error } = await sandbox.describeMods();
  return error ? `${error.file ?? "main.ts"}, line ${error.line}: ${error.cause}` : "loaded";
}

const LIBRARY = '"peaches-adventure"';
const CONSOLE_CALLS = "console.groupEnd(); console.assert(true);";

// A file that works throws its result, which all three report in the same way.
test.each([
  [
    "a class hides an import of its name",
    {
      "main.ts": `import { Helper, Player } from ${LIBRARY};\nexport class Helper extends Player { static own = 1 }\nthrow [Helper.name, Helper.own];`,
    },
    'main.ts, line 3: It threw ["Helper", 1]',
  ],
  [
    "a class extends the import of its name",
    {
      "main.ts": `import { Home } from ${LIBRARY};\nimport * as all from ${LIBRARY};\nclass Home extends Home {}\nthrow Object.getPrototypeOf(Home) === all.Home;`,
    },
    "main.ts, line 4: It threw true",
  ],
  [
    "every export form",
    {
      "main.ts":
        'import first, * as all from "./forms.js";\nthrow [first.name, Object.keys(all).join(" "), all.Late.name, all.space.one];',
      "forms.ts":
        'export { Late, Late as Alias };\nclass Late {}\nexport default class extends Late {}\nexport const { a, b: [c = 1] } = { a: 1, b: [] };\nexport enum E { X }\nexport function f() {}\nexport * from "./more";\nexport * as space from "./more.ts";\nexport { one as uno } from "./more";\nexport type { T } from "./more";\nexport interface I {}',
      "more.ts": "export const one = 1; export type T = 1; export default (2)",
    },
    'main.ts, line 2: It threw ["default", "Alias E Late a c default f one space uno", "Late", 1]',
  ],
  [
    "a cycle, a shared file and a variable that changes",
    {
      "main.ts":
        'import { readMain, Shared as A } from "./a";\nimport { Shared, count, increment } from "./b";\nexport class Main {}\nincrement();\nthrow [readMain(), A === Shared, count];',
      "a.ts":
        'import { Main } from "./main";\nexport { Shared } from "./b";\nexport const readMain = () => Main.name;',
      "b.ts": "export class Shared {}\nexport let count = 0;\nexport function increment() { count++ }",
    },
    /^main.ts, line 5: It threw \["Main", true, 1\]/,
  ],
  [
    "JSON, CommonJS, a byte order mark and CRLF",
    {
      "main.ts":
        '\uFEFFimport data, { size } from "./data.json" with { type: "json" };\r\nimport old from "./old.js";\r\nthrow [data.size, size, old()];',
      "data.json": '{ "size": 3 }',
      "old.js": `module.exports = () => require(${LIBRARY}).Peach.name;`,
    },
    'main.ts, line 3: It threw [3, 3, "Peach"]',
  ],
  [
    "loops, the console and the type library",
    {
      "main.ts": `${CONSOLE_CALLS} const seen = []\nouter: for (const row of [1, 2]) for (let col = 0; ; col++) { if (col > row) continue outer; seen.push(col) }\nthrow[Object.groupBy(seen, String)[2], [...new Set([1]).union(new Set([2]))], seen.values().take(1).toArray()]`,
    },
    "main.ts, line 3: It threw [[2], [1, 2], [0]]",
  ],
  [
    "a namespace of types",
    { "main.ts": "// namespace Old { const a = 1 }\nnamespace Types { export type A = 1 }\nthrow 1;" },
    "main.ts, line 3: It threw 1",
  ],
  [
    "a namespace of values",
    { "main.ts": "\nnamespace Tools {\n  export const a = 1;\n}" },
    /^main.ts, line 2: SyntaxError: A namespace cannot hold values/,
  ],
  [
    "a name that is declared twice",
    { "main.ts": "class A {}\nclass A {}" },
    "main.ts, line 2: SyntaxError: Identifier 'A' has already been declared",
  ],
  [
    "a missing export",
    { "main.ts": `import {\n  Player,\n  rgb,\n} from ${LIBRARY};\nPlayer, rgb;` },
    `main.ts, line 3: SyntaxError: ${LIBRARY} exports nothing named rgb. Write RGB.`,
  ],
  [
    "a missing file",
    { "main.ts": '\nimport "./gone.js";' },
    'main.ts, line 2: It imports "./gone.js", but there is no gone.ts.',
  ],
  [
    "a throw in an imported file",
    {
      "main.ts": 'import { fail } from "./part";\nfail();',
      "part.ts": 'type A = {\n  a: 1;\n};\nexport function fail(): void {\n  throw new Error("no");\n}',
    },
    "part.ts, line 5: Error: no",
  ],
  [
    "a syntax error in an imported file",
    { "main.ts": 'import "./part";', "part.ts": "\n\nconst a = ;" },
    /^part.ts, line 3: SyntaxError/,
  ],
  [
    "failed destructuring of an object",
    { "main.ts": "const nothing = [].pop();\n\n\nconst { a } = nothing;" },
    /^main.ts, line 4: TypeError/,
  ],
  [
    "failed destructuring of an array",
    { "main.ts": "const nothing = [].pop();\n\n\nconst [a] = nothing;" },
    /^main.ts, line 4: TypeError/,
  ],
  [
    "failed destructuring in an assignment",
    { "main.ts": "let a;\nString(1);\n\n[a] = null;" },
    /^main.ts, line 4: TypeError/,
  ],
  [
    "failed destructuring of a parameter",
    { "main.ts": "\nfunction read({ a }) {\n\n  return String(a);\n}\nread();" },
    /^main.ts, line 2: TypeError/,
  ],
  [
    "failed destructuring in a loop",
    { "main.ts": "const list = [[1], null];\nfor (const [a] of list) {\n\n  String(a);\n}" },
    /^main.ts, line 2: TypeError/,
  ],
  [
    "a throw inside the library",
    {
      "main.ts": `import { World } from ${LIBRARY};\nconst home = new World().getHome();\n\nhome.getPeach();`,
    },
    /^main.ts, line 4: \w*Error: .*peach/i,
  ],
  [
    "a missing argument of a library method",
    { "main.ts": `import { Peach } from ${LIBRARY};\nnew Peach(1).compareTo();` },
    /^main.ts, line 2: TypeError: .*Is an argument missing/,
  ],
  [
    "a read of undefined in the file itself",
    { "main.ts": "\n[].pop().ripeness;" },
    /^main.ts, line 2: TypeError: cannot read .*ripeness/i,
  ],
  [
    "a Java method",
    { "main.ts": "const list = [1];\nif (list.size() > 0) list.pop();" },
    /^main.ts, line 2: TypeError: .*not a function\. Write \.length for an array/,
  ],
  [
    "a Java class",
    { "main.ts": '\nSystem.out.println("a");' },
    /^main.ts, line 2: ReferenceError: .*Write console\.log/,
  ],
  [
    "a Java declaration",
    { "main.ts": "class A {\n  public void play() {}\n}" },
    /^main.ts, line 2: SyntaxError: .*play\(\): void/,
  ],
  [
    "a Droppy that reads a field of a string",
    {
      "main.ts": `import { Droppy } from ${LIBRARY};\nclass Old extends Droppy {\n  handleCaughtItem(item) {\n    if (item.type === "food") this.turnsLeft++;\n  }\n}\nOld.prototype.handleCaughtItem("eggs food");`,
    },
    /^main.ts, line 4: TypeError: .*parseItem\(item\)\.type/,
  ],
])("%s", async (_name, texts, expected) => {
  const result = typeof expected === "string" ? expected : expect.stringMatching(expected);
  expect({
    command: await runCommand(texts),
    room: await runRoom(texts),
    workshop: await runWorkshop(texts),
  }).toEqual({ command: result, room: result, workshop: result });
});
