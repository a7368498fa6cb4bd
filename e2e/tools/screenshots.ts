// Takes the README's screenshots from real games. Run it with `npm run screenshots`.
import { fileURLToPath } from "node:url";
import { getRoomFacts } from "../../apps/server/src/room/room-facts";
import type { RoomController } from "../../apps/server/src/room/room-controller";
import { startGame } from "../../apps/server/src/room/start-game";
import type { Position, View } from "../../packages/rules/src";
import { expect, PHONE, test } from "../support/fixtures";
import type { User } from "../support/user";

const MAX_GAME_COUNT = 30;

async function saveScreenshot({ page }: User, name: string) {
  await expect(page.locator(".banner")).toBeHidden();
  const path = fileURLToPath(new URL(`../../docs/images/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 85 });
}

function isNear(view: View, at: Position, steps: number) {
  const [row, col] = view.you?.at ?? view.home.at;
  return Math.abs(at[0] - row) <= steps - 1 && Math.abs(at[1] - col) <= steps;
}

function getNearbyPlaces(view: View, steps: number) {
  return view.places().filter(({ at }) => isNear(view, at, steps));
}

function findCaller({ you, players }: View) {
  const mission = you?.notes.mission;
  return players.find(({ id }) => mission?.stage === "delivering" && id === mission.caller);
}

/** Lets the bots play, game after game, until `isSuitable` accepts the view of `seat`. */
async function playUntil(controller: RoomController, seat: string, isSuitable: (view: View) => boolean) {
  for (let seed = 1; seed <= MAX_GAME_COUNT; seed++) {
    controller.config = { ...controller.config, seed: String(seed) };
    await startGame(controller, {});
    const game = controller.match?.game;
    while (game?.mode === "peaches" && !game.ending) {
      await controller.pacer.step("round");
      if (!isSuitable(game.getView(seat))) continue;
      controller.pacer.setHold("paused");
      controller.reconcileState();
      return game.round;
    }
  }
  throw new Error(`No game gave a good picture of ${seat}.`);
}

async function takeOver(user: User, controller: RoomController, seat: string) {
  const { host } = controller.people;
  if (host) controller.seating.sit(host, { seat });
  // A pause would show its card, so the clock is held instead.
  controller.pacer.scheduleRound = () => undefined;
  controller.pacer.setHold("none");
  controller.reconcileState();
  await user.getPosition();
}

const SCENES = [
  {
    name: "hunter",
    seat: "hunter-1",
    isSuitable: (view: View) =>
      view.round > 150 &&
      view.round < 450 &&
      getNearbyPlaces(view, 5).length >= 7 &&
      getNearbyPlaces(view, 3).some(({ tile }) => tile.notes.aloft) &&
      view.players.filter(({ at }) => isNear(view, at, 3)).length > 1 &&
      new Set(view.players.map(({ at }) => at.join())).size === view.players.length,
  },
  {
    name: "phone",
    seat: "helper-seat-1",
    device: { ...PHONE, viewport: { width: 390, height: 720 }, deviceScaleFactor: 2 },
    isSuitable: (view: View) => {
      const caller = findCaller(view);
      return (
        view.round > 150 &&
        caller !== undefined &&
        isNear(view, caller.at, 2) &&
        !isNear(view, caller.at, 1) &&
        !isNear(view, view.home.at, 4) &&
        getNearbyPlaces(view, 3).length >= 4
      );
    },
  },
];

for (const { name, seat, device, isSuitable } of SCENES) {
  test(name, async ({ openPage, backend }) => {
    const player = await openPage("/", device);
    await player.clickButton("Create room");
    await expect(player.getButton("Start game")).toBeVisible();
    const [controller] = backend.server.openRooms.values();
    await playUntil(controller, seat, isSuitable);
    await player.canvas.waitFor();
    await takeOver(player, controller, seat);
    await saveScreenshot(player, name);
  });
}

test("standby", async ({ openPage, backend }) => {
  const seat = "helper-seat-1";
  const player = await openPage();
  await player.clickButton("Create room");
  await expect(player.getButton("Start game")).toBeVisible();
  const [controller] = backend.server.openRooms.values();
  let wasWaiting = false;
  const roundOfCall = await playUntil(controller, seat, ({ round, you, home }) => {
    const isCalledOut = wasWaiting && you?.status === "active";
    wasWaiting = you?.status === "standby";
    return isCalledOut && round > 200 && Number(home.purse) >= 10;
  });
  // A bot answers at once, so the same game is played again, and the call comes to the person.
  await startGame(controller, {});
  for (let round = 1; round < roundOfCall; round++) await controller.pacer.step("round");
  controller.pacer.setHold("paused");
  controller.reconcileState();
  await player.canvas.waitFor();
  await takeOver(player, controller, seat);
  await controller.pacer.step("round");
  controller.reconcileState();
  await expect(player.getRegion("Calls")).toBeVisible();
  await saveScreenshot(player, "standby");
});

test("theatre", async ({ openPage, backend }) => {
  const spectator = await openPage();
  await spectator.clickButton("Watch the bots");
  await spectator.selectOption("Charts");
  const [controller] = backend.server.openRooms.values();
  await playUntil(
    controller,
    "helper-seat-1",
    (view) =>
      view.round > 300 &&
      view.you?.notes.mission?.stage === "delivering" &&
      getNearbyPlaces(view, 4).length >= 6,
  );
  await spectator.clickButton("Step one round");
  await spectator.expectText(`Stockpile ${getRoomFacts(controller).stockpile}`);
  await saveScreenshot(spectator, "theatre");
});
