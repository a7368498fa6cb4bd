import { expect, test } from "./support/fixtures";
import { createSmallWorld } from "./support/worlds";

test("the lobby reports seat changes and invalid settings", async ({ openPage }) => {
  const ann = await openPage();
  await ann.clickButton("Create room");
  await ann.takeSeat("Hunter");
  const bob = await openPage(ann.link);
  await bob.takeSeat("Thief");
  await bob.clickButton("I’m ready");
  await ann.openMoreSettings();
  await ann.clickButton("One Thief seat fewer");
  await bob.expectText("The seats have changed. Your role is now Hunter.");
  await expect(bob.getButton("I’m ready")).toHaveAttribute("aria-pressed", "false");

  const map = { map: ["H.G", "...", "..."], players: [{ id: "solo", role: "hunter" }] };
  const file = {
    name: "role-helper.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(map)),
  };
  await ann.page.locator(".map-choice input").setInputFiles(file);
  await bob.expectText("none is left for you");
  await bob.expectText("Every seat is taken, so you will watch.");
  await ann.selectOption("Droppy");
  await ann.selectOption("Peaches");
  const maps = ann.page.getByRole("combobox", { name: "Map" });
  await expect(maps.locator("option:checked")).toHaveText("role-helper.json");

  await maps.selectOption("A new world");
  for (const role of ["Hunter", "Pit Finder"]) {
    for (const count of [1, 0]) {
      await ann.clickButton(`One ${role} seat fewer`);
      await expect(ann.page.getByRole("list", { name: `${role} seats` }).getByRole("listitem")).toHaveCount(
        count,
      );
    }
  }
  await ann.expectText("The team cannot win: nobody can pick peaches.");
  await ann.page.getByLabel("Seed").fill("x".repeat(65));
  await ann.expectText("A seed has at most 64 characters.");
});

test("a double click acts once, and a chat draft survives the end of the game", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld({}, { target: 10, roundLimit: 1 });
  const ann = await openPage();
  await ann.hostRoom({ Hunter: 1, Helper: 1 });
  await ann.selectOption("Turns");
  await ann.startGame();
  const [controller] = backend.server.openRooms.values();

  await ann.clickButton("Menu");
  await ann.getButton("End the game").dblclick({ delay: 150 });
  await ann.clickButton("Keep playing");
  await ann.clickButton("Close");

  await ann.clickButton("Chat");
  await ann.page.keyboard.type("Well pl");
  const field = ann.page.getByLabel("Chat message", { exact: true });
  await field.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await controller.pacer.step("round");
  controller.reconcileState();
  await ann.expectText("The team wins!");
  await ann.page.keyboard.type("ayed");
  await expect(field).toHaveValue("Well played");

  backend.world = createSmallWorld();
  await ann.getButton("Rotate roles").dblclick();
  await expect(ann.getRegion("Your role")).toContainText("Helper");
  await expect(ann.page.locator(".toasts")).toBeEmpty();
  await expect(field).toBeHidden();
  expect(controller.gameNumber).toBe(2);
  await ann.page.reload();
  await ann.clickButton("Chat");
  await expect(field).toHaveValue("Well played");
});

test("a host who only watches can resume, and no game starts automatically while a player is away", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld();
  const ann = await openPage();
  await ann.clickButton("Create room");
  await ann.selectOption("Turns");
  const bob = await openPage(ann.link);
  await bob.setName("Bob");
  await bob.takeSeat("Hunter");
  await ann.startGame();
  await ann.clickButton("Menu");
  await ann.clickButton("Pause");
  await ann.clickButton("Resume");
  await bob.walk("left");
  await bob.page.close();

  const [controller] = backend.server.openRooms.values();
  await expect.poll(() => controller.seating.drivers.size).toBe(0);
  while (controller.phase === "playing") await controller.pacer.step("round");
  controller.reconcileState();
  await expect(ann.page.getByRole("row", { name: /^Bob Hunter, \d+ rounds? 0$/ })).toBeVisible();
  await expect(ann.getButton("Next game")).toBeVisible();
  await expect(ann.getButton(/Stay here/)).toBeHidden();
});
