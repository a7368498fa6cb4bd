import { randomUUID } from "node:crypto";
import { joinRoom } from "../packages/client/src";
import { priceOf } from "../packages/rules/src";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { expectLayoutToFit, expectNoOverlap, expectTopmost } from "./support/layout";
import type { User } from "./support/user";
import { createPeaches, createSmallWorld } from "./support/worlds";

/** Joins as a Hunter with no page, which the test controls directly. */
async function joinAsHunter({ link }: User, code: string, name: string) {
  const room = await joinRoom(new URL(link).origin, code, { name, token: randomUUID() });
  room.onMessage("*", () => undefined);
  room.send("sit", { role: "hunter" });
  return room;
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`on a ${name}, a Helper chooses a call, buys a dash and brings a load Home`, async ({
    openPage,
    backend,
  }) => {
    backend.world = createSmallWorld(
      {
        "hunter-1": { at: [7, 7], health: 8 },
        "hunter-2": { at: [4, 5], health: 9, peaches: createPeaches(20) },
      },
      { dispatchRounds: 2000 },
    );
    const hal = await openPage("/", device);
    await hal.hostRoom({ Helper: 1, Hunter: 2 });
    const [[code, controller]] = backend.server.openRooms;
    const hunters = [];
    for (const hunter of ["Ann", "Bob"]) {
      hunters.push(await joinAsHunter(hal, code, hunter));
      await expect(hal.page.getByRole("list", { name: "Hunter seats" })).toContainText(hunter);
    }
    await hal.startGame();
    await expect(hal.board).toHaveAttribute("data-still", "false");

    const game = controller.match?.game;
    if (game?.mode !== "peaches") throw new Error("No game of Peaches has begun.");
    // The surplus covers the penalties that fall meanwhile.
    for (let coin = 0; coin < 10 * priceOf("dash", {}); coin++)
      game.world.hooks.onCatch[0].onCatch(game.world.seats.get("helper-seat-1"), {
        type: "prize",
        description: "star",
      });
    for (const hunter of hunters) hunter.send("act", { type: "call" });

    await expect(hal.getButton(/Help (Ann|Bob)/)).toHaveCount(2);
    await expectTopmost(hal.getButton(/Help Ann/));
    await hal.pressKey("ArrowLeft");
    await expect(hal.board).toHaveAttribute("data-column", "2");
    await hal.clickButton(/^Dash/);
    await expect(hal.getButton(/^Dash/)).toContainText("You have");
    await expectLayoutToFit(hal.page);
    await hal.expectNoAxeViolations();

    await hal.pressKey("k");
    await hal.clickButton(/Help Bob/);
    await hal.expectPosition([4, 4]);
    if (device === PHONE) await expectNoOverlap(hal.page.locator(".team-strip"));
    await expectLayoutToFit(hal.page);
    await hal.page.keyboard.down("ArrowUp");
    await hal.expectPosition([0, 4]);
    await hal.page.keyboard.up("ArrowUp");
    await hal.clickOnMap([4, 5], 9);
    // The key went on from the large basket that Bob needed to the small one, so he keeps a few to eat.
    await hal.expectText("Now bring their 17 peaches Home.");
    await hal.pressKey("ArrowLeft");
    await hal.expectText("17 peaches Home!");
    await expect(hal.board).toBeVisible();

    // Simulates the idle timeout while the banner is visible.
    for (const person of controller.people.connected)
      person.isCovered = !["Ann", "Bob"].includes(person.name);
    controller.reconcileState();
    const notice = hal.page.locator("p", { hasText: "a bot is covering for you" });
    await expectNoOverlap(notice);
    await hal.clickButton(/^Take over/);
    await expect(notice).toBeHidden();
  });
}

test("a board that waits for a turn says so, and the host may end a game that cannot be won", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld({}, { target: 1000 });
  const hal = await openPage();
  await hal.hostRoom({ Helper: 1, Hunter: 1 });
  const [code] = backend.server.openRooms.keys();
  const ann = await joinAsHunter(hal, code, "Ann");
  await hal.expectText("Ann");
  await hal.selectOption("Turns");
  await hal.startGame();
  await hal.expectText("Waiting for the others to take their turns");
  ann.send("act", { type: "wait" });
  await hal.expectText("Too few peaches are left to win.");
  await hal.clickButton("End the game");
  await expect(hal.getButton("Start game")).toBeVisible();
});
