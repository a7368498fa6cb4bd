import type { RoomController } from "../apps/server/src/room/room-controller";
import { DAY_MS } from "../apps/server/src/storage/retention";
import { expect, PHONE, test } from "./support/fixtures";
import { expectLayoutToFit } from "./support/layout";
import type { User } from "./support/user";
import { createSmallWorld } from "./support/worlds";

/** Steps the game to its end on the server, with no input from `user`. */
async function finishGame(user: User, openRooms: Map<string, RoomController>) {
  const controller = openRooms.get(user.link.split("/").at(-1));
  while (controller.phase === "playing") await controller.pacer.step("round");
  controller.reconcileState();
}

test("a visitor plays the day's games once, and sees their rank and the review", async ({
  openPage,
  backend,
}) => {
  const ann = await openPage("/", {
    permissions: ["clipboard-read", "clipboard-write"],
    timezoneId: "Pacific/Kiritimati",
  });
  let releaseResponse: () => void;
  const responseReleased = new Promise<void>((resolve) => (releaseResponse = resolve));
  await ann.page.route("**/api/daily", (route) => responseReleased.then(() => route.continue()));
  await ann.clickLink("Daily game");
  await ann.expectText("Streak: 0 days");
  await expect(ann.getRegion("Adventure")).toContainText("Still playing…");
  releaseResponse();
  await expect(ann.getRegion("Adventure")).toContainText(/to spare|short/);
  await ann.expectNoAxeViolations();
  await ann.clickButton("Play today’s Adventure");
  await expect(ann.canvas).toBeVisible();
  await ann.clickButton("Menu");
  await expect(ann.getButton("Hand my seat to a bot")).toBeHidden();
  await ann.clickButton("Leave");
  await ann.clickLink("Go on with your try");
  await expect(ann.canvas).toBeVisible();
  await finishGame(ann, backend.server.openRooms);

  await ann.expectText("The first to finish it.");
  await expect(ann.getButton("Share this world")).toBeHidden();
  await expect(ann.getRegion("Looking back")).toContainText(/The turning point:.*Left behind: \d+ peaches/);
  await ann.expectNoAxeViolations();
  await ann.clickButton("Look closer at the map");
  await expect(ann.page.locator("dialog .map-overview-route[d^=M]")).not.toHaveCount(0);
  await ann.clickButton("Close");
  const replay = await ann.openTab(
    await ann.page.getByRole("link", { name: "Watch it" }).getAttribute("href"),
  );
  await expect(replay.canvas).toBeVisible();
  await replay.page.close();

  await ann.clickLink("Today’s games");
  await ann.expectText("Streak: 1 day");
  await ann.clickButton("Copy my result");
  const shared = await ann.page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^Peaches daily, \d{4}-\d\d-\d\d\n🍑 Adventure: [^\n]+\nhttp:\S+\/daily$/);

  const bo = await openPage(shared.split("\n").at(-1), PHONE);
  await expect(bo.getRegion("Adventure")).toContainText("Best of 1 player");
  await expectLayoutToFit(bo.page);
  for (const [button, tag, expectedText] of [
    ["Play today’s Droppy", /^Today’s try$/, "The bots had"],
    ["Practise", /^Practice$/, /This was practice\. Only the day’s first try counts: -?\d+ point/],
  ] as const) {
    await bo.clickButton(button);
    await expect(bo.board).toBeVisible();
    await bo.expectText(tag);
    await finishGame(bo, backend.server.openRooms);
    await bo.expectText(expectedText);
    await bo.clickLink("Today’s games");
  }

  backend.world = createSmallWorld({}, { target: 1000 });
  await bo.clickButton("Play today’s Adventure");
  await expect(bo.canvas).toBeAttached();
  await bo.pressKey("ArrowLeft");
  await bo.expectText("Too few peaches are left to win. Play on");
  await expect(bo.getButton("End the game")).toBeHidden();
});

test("a try is given up only after a confirmation, and one from yesterday can be finished", async ({
  openPage,
  backend,
}) => {
  const realNow = Date.now;
  const ann = await openPage("/daily", PHONE);
  const startAndLeaveDroppy = async () => {
    await ann.clickButton("Play today’s Droppy");
    await expect(ann.board).toBeVisible();
    await ann.clickButton("Menu");
    await ann.clickButton("Leave");
    await ann.expectText("Go on with your try");
  };
  // The server runs in this process.
  Date.now = () => realNow() + 10 * DAY_MS;
  try {
    await ann.page.reload();
    await startAndLeaveDroppy();
    Date.now = () => realNow() + 11 * DAY_MS;
    await ann.page.reload();
    await ann.expectText(/Your Droppy of .* is unfinished/);
    await expectLayoutToFit(ann.page);
    await ann.clickLink("Finish that Droppy");
    await ann.expectText(/^\w+day’s try$/);
    await finishGame(ann, backend.server.openRooms);
    await ann.expectText("The first to finish it.");
    await ann.clickLink("Today’s games");
    await ann.expectText("Streak: 1 day");

    await startAndLeaveDroppy();
    await ann.clickButton("Give it up, and practise");
    await ann.expectText("Your streak of 1 day will end, unless you finish today’s Adventure.");
    await ann.expectNoAxeViolations();
    await ann.clickButton("Keep my try");
    await ann.page.reload();
    await ann.clickButton("Give it up, and practise");
    await ann.clickButton("Give it up for good");
    await ann.expectText(/^Practice$/);
  } finally {
    Date.now = realNow;
  }
});
