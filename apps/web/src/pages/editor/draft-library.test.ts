import { beforeEach, expect, it } from "vitest";
import { FakeBrowser } from "../../storage/testing/fake-browser";
import { paintCell } from "./map-edits";
import { DEFAULT_MAP, MapFile } from "./map-file";

let browser: FakeBrowser;
beforeEach(() => void (browser = new FakeBrowser()));

async function importModules() {
  const library = await import("./draft-library");
  return {
    ...library,
    getFile: () => library.currentDraft.get().history.get().file,
    setTitle: (title: string) => library.currentDraft.get().change(() => [[["title"], title]]),
    listTitles: () =>
      library
        .listDrafts()
        .map(({ history }) => history.get().file.scenario.title)
        .sort(),
  };
}
const openTab = () => browser.openTab(importModules);
const createMap = (title: string) => new MapFile(DEFAULT_MAP).with([[["title"], title]]);

it("keeps a link's map apart from the user's draft, through edits in a second tab", async () => {
  const first = await openTab();
  first.setTitle("Mine");
  const second = await openTab();
  second.openAsDraft(createMap("Theirs"), "link");
  for (let edit = 1; edit <= 10; edit++) second.setTitle(`Theirs ${edit}`);
  browser.dispatchStorageEvents();
  expect(first.getFile().scenario.title).toBe("Mine");
  expect((await openTab()).listTitles()).toEqual(["Mine", "Theirs 10"]);
});

it("opens a repeated link once, and shows it after a reload but not in a new tab", async () => {
  const tab = await openTab();
  tab.setTitle("Mine");
  for (let visit = 0; visit < 2; visit++) tab.openAsDraft(createMap("Theirs"), "link");
  expect(tab.listTitles()).toEqual(["Mine", "Theirs"]);
  expect((await browser.reloadTab(importModules)).getFile().scenario.title).toBe("Theirs");
  expect((await openTab()).getFile().scenario.title).toBe("Mine");
});

it("combines two tabs' edits of one draft", async () => {
  const first = await openTab();
  first.setTitle("Mine");
  const second = await openTab();
  first.setTitle("Renamed");
  second.currentDraft.get().change(() => [[["hint"], "Go east"]]);
  expect((await openTab()).getFile().scenario).toMatchObject({ title: "Renamed", hint: "Go east" });
});

it("keeps both versions when an unsaved edit conflicts with another tab's", async () => {
  const first = await openTab();
  first.setTitle("Mine");
  const second = await openTab();
  browser.fillStorage();
  first.setTitle("First");
  browser.localStorage.quota = Infinity;
  second.setTitle("Second");
  first.setTitle("First again");
  expect((await openTab()).listTitles()).toEqual(["First again", "Second"]);
});

it("a drag of Home changes only the cell where it ends, in one undo step", async () => {
  const tab = await openTab();
  const [draft, stroke] = [tab.currentDraft.get(), { keepsOnlyLastChange: true }];
  for (const col of [6, 7, 8])
    draft.change(({ scenario }) => paintCell(scenario.world, [1, col], { letter: "H" }), stroke);
  expect(tab.getFile().scenario.world.map[1]).toBe(".......GH");
  expect(tab.getFile().scenario.world.places[0].peaches).toHaveLength(20);
  draft.undo();
  expect([tab.getFile().text, draft.history.get().past]).toEqual([DEFAULT_MAP, []]);
});

it("a long run of undos loses nothing to a reload and a stray edit", async () => {
  let tab = await openTab();
  for (let edit = 1; edit <= 100; edit++) tab.setTitle(`Step ${edit}`);
  for (let edit = 1; edit <= 100; edit++) tab.currentDraft.get().undo();
  tab = await browser.reloadTab(importModules);
  tab.setTitle("Stray");
  expect(tab.listTitles()).toEqual(["Step 100", "Stray"]);
});

it("restores a deleted draft after a reload", async () => {
  let tab = await openTab();
  tab.setTitle("Mine");
  tab.deleteDraft(tab.currentDraft.get());
  tab = await browser.reloadTab(importModules);
  expect(tab.listTitles()).toEqual([]);
  tab.restoreDraft(tab.deletedDrafts.get()[0]);
  expect(tab.listTitles()).toEqual(["Mine"]);
});

it("migrates a released draft with its undo steps, and keeps the old key while storage is full", async () => {
  const json = JSON.stringify(["Earlier", "Latest"].map((title) => createMap(title).text));
  browser.localStorage.setItem("peaches.mapDrafts", json);
  browser.fillStorage();
  expect((await openTab()).getFile().scenario.title).toBe("Latest");
  expect(browser.localStorage.getItem("peaches.mapDrafts")).toBe(json);
  browser.localStorage.quota = Infinity;
  await openTab();
  const tab = await openTab();
  tab.currentDraft.get().undo();
  expect([tab.listTitles(), browser.localStorage.getItem("peaches.mapDrafts")]).toEqual([["Earlier"], null]);
});
