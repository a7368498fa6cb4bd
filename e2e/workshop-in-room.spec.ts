import { expect, test } from "./support/fixtures";
import { createBotSource, getProblems, writeCode } from "./support/workshop";
import { createSmallWorld } from "./support/worlds";

const PACING = `return { intent: { type: "move", direction: view.round % 2 ? "left" : "right" }, reason: "Pacing about" };`;

test("a bot drives its author's seat in a room, visibly to a spectator, until they take over", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld();
  const ann = await openPage();
  const requestedUrls: string[] = [];
  ann.page.on("request", (request) => requestedUrls.push(request.url()));
  await ann.setName("Ann");
  await ann.hostRoom({ Hunter: 1 });
  const bob = await openPage(ann.link);
  await ann.startGame(bob);
  const seat = () => [...backend.server.openRooms.values()][0].seating.info[0];
  const hasLoaded = () =>
    [/Workshop/, /\/sandbox$|worker/].map((part) => requestedUrls.some((url) => part.test(url)));
  expect(hasLoaded()).toEqual([false, false]);

  await ann.clickButton("Menu");
  await ann.clickLink("Write a bot");
  await writeCode(ann, createBotSource("const = 1;"));
  await ann.clickButton("Use in this room");
  await expect(getProblems(ann)).toContainText(["Line 4"]);
  expect(hasLoaded()).toEqual([true, true]);
  expect(seat()).toMatchObject({ name: "Ann", driver: "human" });

  await writeCode(
    ann,
    createBotSource(`if (!memory.hasThrown) throw (memory.hasThrown = new Error("Once"));\n${PACING}`),
  );
  await ann.clickButton("Use in this room");
  await ann.expectText("Your bot is driving");
  await expect(getProblems(ann)).toContainText(["Line 4 Error: Once"]);
  await expect(ann.page.getByTestId("goal")).toHaveText("Pacing about");
  await expect(bob.page.getByRole("list", { name: "Players" })).toContainText("Pacing about");
  expect(seat()).toMatchObject({ name: "Ann", driver: "bot" });
  expect(bob.page.frames()).toHaveLength(1);

  await ann.clickButton("Take over");
  await bob.expectText("Played by a person");
  await ann.walk("down");
  expect(ann.page.frames()).toHaveLength(1);
});

test("a bot that is chosen in the lobby takes a seat, drives on after a lost connection or a reload, and gets the credit", async ({
  openPage,
  backend,
}) => {
  const ann = await openPage();
  await ann.clickButton("Create room");
  await ann.selectOption("Droppy");
  await ann.clickLink("Write a bot");
  await ann.clickButton("Use in this room");
  await ann.expectText("Your bot will drive");
  await ann.expectNoAxeViolations();
  await ann.startGame();
  await expect(ann.page.getByTestId("goal")).toContainText("Going for");

  const [controller] = backend.server.openRooms.values();
  const [person] = controller.people.all;
  const { sessionId } = person;
  await ann.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => person.isConnected && person.sessionId !== sessionId).toBe(true);
  await expect.poll(() => controller.match?.inputs.get("catcher-1")?.lastSeq).toBeGreaterThan(0);
  expect(controller.seating.info[0]).toMatchObject({ driver: "bot", owner: person.id });

  await ann.page.reload();
  await ann.expectText("Your bot is driving");
  await expect.poll(() => person.hasAutopilot).toBe(true);
  while (controller.phase === "playing") await controller.pacer.step("round");
  controller.reconcileState();
  await ann.expectText("Catcher (your bot)");
  expect(await ann.page.evaluate(() => localStorage.getItem("peaches.droppyBest"))).toBeNull();
  await ann.clickButton("Lobby");
  await ann.selectOption("Peaches");
  await ann.expectText("Your bot has stopped, since it was written for another role.");
});
