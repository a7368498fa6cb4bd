import { beforeEach, expect, it } from "vitest";
import { FakeBrowser } from "../../storage/testing/fake-browser";
import { PuzzleSession } from "./puzzle-session";
import { PUZZLES } from "./puzzle-catalog";

const { name, scenario } = PUZZLES.find((puzzle) => puzzle.name === "finder-01-count-the-pits");
let browser: FakeBrowser;
beforeEach(() => void (browser = new FakeBrowser()));

async function openTab() {
  const modules = await browser.openTab(async () => ({
    ...(await import("./progress")),
    ...(await import("../../storage/failed-writes")),
  }));
  const progress = new modules.PuzzleProgress(name);
  const session = new PuzzleSession(scenario, progress.initialMoves, progress);
  session.state.subscribe((state) => progress.save(state));
  const walk = (path: string) =>
    path.split(" ").forEach((direction) => session.play({ type: "move", direction } as never));
  return { ...modules, session, walk, getPosition: () => session.state.get().view.you?.at };
}

it("Undo reverses a Retry, after further moves and a reload", async () => {
  let tab = await openTab();
  tab.walk("up up right");
  tab.session.retry();
  tab.walk("up");
  tab = await openTab();
  tab.session.undo();
  expect(tab.session.state.get()).toMatchObject({ isAtStart: true, canUndo: true });
  tab.session.undo();
  expect(tab.getPosition()).toEqual([0, 1]);
});

it("Undo restores an attempt that another tab's move displaced", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.walk("up up right");
  second.walk("up");
  second.session.undo();
  second.session.undo();
  expect(second.getPosition()).toEqual([0, 1]);
});

it("stars that could not be stored are downloadable, and merge into another browser", async () => {
  browser.fillStorage();
  const tab = await openTab();
  tab.walk("up up right right right right down");
  tab.session.play(tab.session.state.get().choices.find(({ type }) => type === "drop"));
  const [file] = tab.getUnsavedFiles();

  browser = new FakeBrowser();
  browser.localStorage.setItem("peaches.puzzles", JSON.stringify({ [name]: 12, other: 3 }));
  const otherTab = await openTab();
  otherTab.importProgress(await file.text());
  expect(() => otherTab.importProgress('{ "map": [] }')).toThrow("bestTurns");
  expect(otherTab.bestTurns.get()).toEqual({ [name]: 8, other: 3 });
});
