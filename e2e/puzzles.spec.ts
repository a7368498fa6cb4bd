import { expect, PHONE, test } from "./support/fixtures";
import { expectLayoutToFit } from "./support/layout";

test("a newcomer solves the first puzzle by keyboard, with undo and hints, and keeps its stars", async ({
  openPage,
  backend,
}) => {
  const ann = await openPage();
  await ann.clickLink("Puzzles");
  await ann.expectNoAxeViolations();
  await ann.clickLink("Begin: To the rescue");
  await ann.expectText("Turns: 0 · Par 6");
  await ann.pressKey("ArrowRight");
  await ann.expectText("A Helper sets out only to answer a call.");
  await ann.pressKey("Space");
  await ann.walk("up");

  await ann.clickButton("Hint");
  await ann.expectText("Step onto Ann.");
  await ann.clickButton("Show me");
  await ann.expectText("Par is out of reach from here.");
  await ann.pressKey("Backspace");
  await ann.expectText("Turns: 0");
  await ann.clickButton("Show me");
  await ann.expectText("Next: Step right.");
  await ann.expectNoAxeViolations();

  await ann.pressKey("x");
  for (const key of ["Right", "Right", "Right", "Left", "Left", "Left"]) await ann.pressKey(`Arrow${key}`);
  await ann.expectText("Solved in 7 turns!");
  await expect(ann.page.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
  await ann.pressKey("r");
  for (const key of ["Space", "d", "d", "d", "a", "a", "a"]) await ann.pressKey(key);
  await ann.expectText("Solved in 6 turns!");
  await ann.pressKey("Enter");
  await ann.expectText("Let sleeping bears lie");

  await ann.clickLink("Puzzles");
  await ann.page.reload();
  await ann.expectText(/ 3 of \d+ stars/);
  await ann.expectText("Go on: Let sleeping bears lie");
  expect(backend.server.openRooms.size).toBe(0);
});

test("on a phone, a Finder who guesses falls, goes back, and gets Home by touch", async ({ openPage }) => {
  const fay = await openPage("/puzzles/finder-01-count-the-pits", PHONE);
  const tap = async (...names: string[]) => {
    for (const name of names) await fay.getButton(name).tap();
  };
  await expectLayoutToFit(fay.page);
  await tap("Step right", "Wait");
  await fay.expectText("You are out.");
  await tap("Retry");
  await fay.expectPosition([2, 0]);
  await tap("Undo");
  await fay.expectText("You are out.");
  await tap("Retry");
  await fay.expectPosition([2, 0]);
  const { width, height } = await fay.canvas.boundingBox();
  await fay.canvas.tap({ position: { x: width * 0.2, y: height * 0.33 } });
  await fay.expectPosition([1, 0]);
  await fay.page.reload();
  await fay.expectPosition([1, 0]);
  await tap("Step up", "Step right", "Step right", "Step right", "Step right", "Step down", "Put down");
  await fay.expectText("Solved in 8 turns!");
  await expectLayoutToFit(fay.page);
  await fay.page.reload();
  await fay.expectText("Turns: 0");

  const damaged = JSON.stringify({ "finder-01-count-the-pits": [{ type: "wait" }, { type: "fly" }, null] });
  await fay.page.evaluate((moves) => localStorage.setItem("peaches.puzzleMoves", moves), damaged);
  await fay.page.reload();
  await fay.expectText("Turns: 0");
});
