import { getRoomFacts } from "../apps/server/src/room/room-facts";
import { BotDrivers } from "../packages/bots/src";
import { expect, test } from "./support/fixtures";
import { playBotTurn } from "../packages/bots/src/testing/bot-turn";

test("Play Droppy starts alone, steers by key and pointer, and announces each catch", async ({
  openPage,
  backend,
}) => {
  backend.seed = "1";
  const ann = await openPage();
  await ann.clickButton("Play Droppy");
  await expect(ann.board).toHaveAttribute("data-still", "false");
  await ann.pressKey("ArrowLeft");
  await expect(ann.board).toHaveAttribute("data-column", "2");
  await ann.board.locator(".droppy-field").click({ position: { x: 5, y: 200 } });
  await expect(ann.board).toHaveAttribute("data-column", "0");
  await expect(ann.board.getByRole("status")).toHaveText(/^Player caught \w+$/, { timeout: 40_000 });
});

test("a race shows the rival's board, and ends with the perfect score and a personal best", async ({
  openPage,
  backend,
}) => {
  const ann = await openPage();
  await ann.clickButton("Create room");
  await ann.selectOption("Droppy");
  await ann.takeSeat("Catcher");
  const bob = await openPage(ann.link);
  await bob.setName("Bob");
  await bob.takeSeat("Catcher");
  await ann.startGame(bob);
  await bob.pressKey("ArrowRight");
  await expect(ann.page.getByRole("group", { name: "Bob's board" })).toHaveAttribute("data-column", "4");

  // Steps the race to its end, with a bot choosing each of Ann's moves.
  const [controller] = backend.server.openRooms.values();
  const adviser = new BotDrivers("advice");
  for (const game = controller.match?.game; game && !game.ending; await controller.pacer.step("round")) {
    if (game.hasTurn("catcher-1")) playBotTurn(adviser, game, "catcher-1");
  }
  controller.reconcileState();

  const { perfect, seats } = getRoomFacts(controller).results ?? {};
  await ann.expectText(`${seats?.[0].score} of a possible ${perfect}`);
  await ann.expectText("A new personal best!");
  await ann.clickButton("Play again");
  await ann.clickButton("Start now");
  await ann.expectText(`Best ${seats?.[0].score}`);
});
