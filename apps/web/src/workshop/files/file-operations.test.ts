import { history, undo } from "@codemirror/commands";
import { beforeEach, expect, it } from "vitest";
import { FakeBrowser } from "../../storage/testing/fake-browser";

const importModules = async () => ({
  ...(await import("../../user-files/file-store")),
  ...(await import("./file-operations")),
  ...(await import("./bot-drafts")),
  ...(await import("./editor-files")),
  ...(await import("../editor/undo-history")),
  ...(await import("../editor/editor-states")),
});
let browser: FakeBrowser;
let tab: Awaited<ReturnType<typeof importModules>>;
beforeEach(async () => {
  browser = new FakeBrowser();
  tab = await browser.openTab(importModules);
});

const HELPER = ["helper.ts", "export class Helper {}"] as const;
const HOME = ["home.ts", 'import { Helper } from "./helper.js";'] as const;

it.each([[[[HELPER, HOME]]], [[[HELPER], [HOME]]], [[[HOME], [HELPER]]]])(
  "an uploaded helper.ts keeps its name and its importers, in any order (%#)",
  (batches) => {
    tab.BotDraft.forRole("helper").text.set("// bot");
    batches.forEach((batch) => tab.addUploads(batch, tab));
    expect(tab.getAllTexts()).toMatchObject({
      ...Object.fromEntries([HELPER, HOME]),
      "helper-bot.ts": "// bot",
    });
  },
);

it("an upload whose name is taken is numbered, and only its own batch imports it", () => {
  tab.addUploads([HELPER, HOME], tab);
  expect(tab.addUploads([HOME, HELPER], tab)).toEqual(["home-2.ts", "helper-2.ts"]);
  expect(tab.getUserFileTexts()).toMatchObject({
    "home.ts": HOME[1],
    "home-2.ts": 'import { Helper } from "./helper-2.js";',
  });
});

it("an import follows a normalized name across separate uploads", () => {
  tab.addUploads([["a.js", 'import "./my utils.v2.mjs";']], tab);
  tab.addUploads([["my utils.v2.mjs", "// utils"]], tab);
  expect(tab.getUserFileTexts()).toEqual({
    "a.ts": 'import "./my-utils-v2.js";',
    "my-utils-v2.ts": "// utils",
  });
});

it("a rename updates every form of import in files and bots, and no other string", () => {
  const createSource = (stem: string) => `import a, { b } from "./${stem}";
import type { C } from './${stem}.ts';
import "./${stem}.js";
export * from "./${stem}";
export { d } from "./${stem}";
type E = import("./${stem}").E;
await import("./${stem}");
// import "./old";
import "./older";
export default "./old";
const = ;`;
  tab.addFile("old", "// old");
  tab.addFile("user", createSource("old"));
  tab.BotDraft.forRole("thief").text.set(createSource("old"));
  expect(tab.renameFile("old.ts", "new")).toBe("new.ts");
  expect(tab.getAllTexts()).toMatchObject({
    "new.ts": "// old",
    "user.ts": createSource("new"),
    "thief.ts": createSource("new"),
  });
});

it("a rename to a bot's name keeps the imports of that bot", () => {
  tab.addFile("user", 'import "./hunter";');
  tab.renameFile(tab.addFile("old", ""), "hunter");
  expect(tab.getFileStore("user.ts").get()).toBe('import "./hunter-bot";');
});

it("a deleted file frees its key, and is restored after a reload", async () => {
  tab.setFileExcluded(tab.addFile("a", "// a"), true);
  tab.deleteFile("a.ts");
  expect(browser.localStorage.getItem("peaches.file.a.ts")).toBeNull();
  tab = await browser.reloadTab(importModules);
  tab.restoreFile(tab.deletedFiles.get()[0]);
  expect([tab.getUserFileTexts(), tab.excludedFileNames.get()]).toEqual([{ "a.ts": "// a" }, ["a.ts"]]);
});

it("a second reset moves the draft of the first into a file", () => {
  const draft = tab.BotDraft.forRole("hunter");
  for (const text of ["// first", "// second"]) {
    draft.text.set(text);
    draft.reset();
  }
  expect([tab.getUserFileTexts(), draft.backup.get()]).toEqual([
    { "hunter-earlier.ts": "// first" },
    "// second",
  ]);
});

it("concurrent additions and edits in two tabs are all kept", async () => {
  const otherTab = await browser.openTab(importModules);
  const drafts = [tab, otherTab].map(({ BotDraft }) => BotDraft.forRole("hunter"));
  tab.addFile("a", "// first");
  otherTab.addFile("a", "// second");
  drafts.forEach(({ text }, index) => text.set(`// bot ${index}`));
  expect((await browser.openTab(importModules)).getAllTexts()).toMatchObject({
    "a.ts": "// first",
    "a-2.ts": "// second",
    "hunter-other-tab.ts": "// bot 0",
    "hunter.ts": "// bot 1",
  });
});

it("undo history survives a rename, a reload and an external change", async () => {
  const name = tab.addFile("a", "one");
  const opened = tab.restoreEditorState(name, "one", history());
  tab.recordEditorState(name, opened.update({ changes: { from: 3, insert: " two" } }).state);
  tab.renameFile(name, "b");
  browser.window.dispatchEvent(new Event("pagehide"));
  tab = await browser.reloadTab(importModules);
  let state = tab.restoreEditorState("b.ts", "one and two", history());
  const texts = [state.doc.toString()];
  while (undo({ state, dispatch: (transaction) => (state = transaction.state) }))
    texts.push(state.doc.toString());
  expect(texts).toEqual(["one and two", "one two", "one"]);
});
