import { randomUUID } from "node:crypto";
import type { RunningServer } from "../apps/server/src/server";
import { joinRoom } from "../packages/client/src";
import { ACTION_KEYS } from "../packages/rules/src/player-details";
import { expect, PHONE, test } from "./support/fixtures";
import { expectPlayScreenClear, tapCell } from "./support/play-layout";
import type { User } from "./support/user";
import { createPeaches, createSmallWorld } from "./support/worlds";

const VIEWPORTS = [
  { width: 360, height: 640 },
  { width: 750, height: 342 },
  { width: 390, height: 844 },
  { width: 1366, height: 768 },
];

function getRoom({ openRooms }: RunningServer) {
  const [[code, controller]] = openRooms;
  return { code, controller };
}

function getWorld(server: RunningServer) {
  const game = getRoom(server).controller.match?.game;
  if (game?.mode !== "peaches") throw new Error("No game of Peaches has started.");
  return game.world;
}

/** Seats a client with no page. */
async function joinAs({ link }: User, code: string, name: string, role: string) {
  const room = await joinRoom(new URL(link).origin, code, { name, token: randomUUID() });
  room.onMessage("*", () => undefined);
  room.send("sit", { role });
  return room;
}

test("with several cards due and four actions of its own, a Hunter and its controls stay clear at each size", async ({
  openPage,
  backend,
}) => {
  const world = createSmallWorld(
    { "hunter-1": { at: [6, 6], health: 9, peaches: createPeaches(9) }, "smarty-1": { at: [7, 7] } },
    { target: 1000, smartyCallsEvery: 1 },
  );
  backend.world = { ...world, places: [{ at: [2, 4], peaches: createPeaches(50) }] };
  const ann = await openPage("/", PHONE);
  await ann.hostRoom({ Hunter: 1, SmartyPants: 1 });
  const fig = await joinAs(ann, getRoom(backend.server).code, "Fig", "smarty");
  await ann.expectText("Fig");
  await ann.selectOption("Turns");
  await ann.startGame();
  const labels = ["Plant a stone", "Water the sapling", "Whistle", "Build a scarecrow"];
  const actions = labels.map((label, index) => ({
    name: "mock",
    label,
    key: ACTION_KEYS[index],
    isAdvised: false,
  }));
  getWorld(backend.server).hooks.extendSelfView.push({
    extendSelfView: (self) => Object.assign(self, { actions, counters: [{ label: "Stones", value: 3 }] }),
  });
  fig.send("act", { type: "wait" });
  await ann.walk("left");
  fig.send("act", { type: "wait" });
  await ann.walk("up");
  await expect(ann.getButton("Build a scarecrow")).toBeVisible();

  for (const viewport of VIEWPORTS) {
    await ann.page.setViewportSize(viewport);
    await expectPlayScreenClear(ann, [5, 5], 1);
    await ann.getButton("Ping").tap();
    await ann.expectText("Choose a cell to show your team.");
    await expectPlayScreenClear(ann, [5, 5], 1);
    await tapCell(ann, [5, 6]);
    await expect(ann.page.getByText("Choose a cell to show your team.")).toBeHidden();
  }
  await expect(ann.getLog("Announcements")).toContainText("pinged 1 right");
  await ann.page.setViewportSize(VIEWPORTS[0]);
  await expect(ann.getButton("Buy for 7 peaches")).toBeVisible();
  await expectPlayScreenClear(ann, [5, 5], 1);
  await ann.getButton("Buy for 7 peaches").tap();
  await expect(ann.getMeter("Peaches carried")).toHaveText("2 / 25");
});

test("a Helper sees three calls, the orchard and every ware at each size, and its board takes taps", async ({
  openPage,
  backend,
}) => {
  const callers = { Ann: [0, 0], Bob: [4, 5], Cyd: [8, 7] } as const;
  backend.world = createSmallWorld(
    Object.fromEntries(
      Object.values(callers).map((at, index) => [
        `hunter-${index + 1}`,
        { at, health: 9, peaches: createPeaches(20) },
      ]),
    ),
    { dispatchRounds: 2000 },
  );
  const hal = await openPage("/", PHONE);
  await hal.hostRoom({ Helper: 1, Hunter: 2 });
  await hal.openMoreSettings();
  await hal.clickButton("One Hunter seat more");
  const hunters = [];
  for (const name of Object.keys(callers)) {
    hunters.push(await joinAs(hal, getRoom(backend.server).code, name, "hunter"));
    await expect(hal.page.getByRole("list", { name: "Hunter seats" })).toContainText(name);
  }
  await hal.startGame();
  const world = getWorld(backend.server);
  for (let coin = 0; coin < 200; coin++)
    world.hooks.onCatch[0].onCatch(world.seats.get("helper-seat-1"), { type: "prize", description: "star" });
  for (const hunter of hunters) hunter.send("act", { type: "call" });
  await expect(hal.getButton(/Help (Ann|Bob|Cyd)/)).toHaveCount(3);
  await expect(hal.getButton(/^Lantern/)).toBeVisible();

  for (const [index, viewport] of VIEWPORTS.entries()) {
    await hal.page.setViewportSize(viewport);
    for (const at of Object.values(callers)) await expectPlayScreenClear(hal, at, 0);
    const { x, y, width, height } = await hal.board
      .locator(".droppy-field")
      .evaluate((field) => field.getBoundingClientRect());
    const column = 1 + (index % 2);
    const point = [x + ((column + 0.5) * width) / 7, y + height / 2] as const;
    await (viewport.width > 1000 ? hal.page.mouse.click(...point) : hal.page.touchscreen.tap(...point));
    await expect(hal.board).toHaveAttribute("data-column", String(column));
  }

  await hal.getButton(/^Dash/).dblclick();
  await hal.getButton(/Help Bob/).tap();
  await hal.expectPosition([4, 4]);
  await expect(hal.getLog("Announcements").getByText("bought a dash")).toHaveCount(1);
  for (const viewport of VIEWPORTS) {
    await hal.page.setViewportSize(viewport);
    await expectPlayScreenClear(hal, [4, 4], 1);
  }
});
