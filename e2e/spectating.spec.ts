import { getRoomFacts } from "../apps/server/src/room/room-facts";
import { expect, test } from "./support/fixtures";
import { createSmallWorld } from "./support/worlds";

test("the host pauses and steps, all pages stay synchronised, and a bot's reasoning is shown", async ({
  openPage,
}) => {
  const host = await openPage();
  await host.clickButton("Watch the bots");
  await expect(host.page.getByTestId("reason")).toHaveCount(7);
  await expect(host.page.getByRole("radio", { name: "½×" })).toBeChecked();
  const guest = await openPage(host.link);
  await host.selectOption("1×");
  await host.pressKey("Space");
  await guest.expectText("The host has paused the game");

  const round = Number((await host.page.getByTestId("round").textContent())?.replace(/\D/g, ""));
  const order = guest.page.getByRole("list", { name: "Turn order" }).getByRole("listitem");
  await expect(order.nth(0)).toHaveAttribute("aria-current", "true");
  await host.clickButton("Step one turn");
  await expect(order.nth(1)).toHaveAttribute("aria-current", "true");
  await host.clickButton("Step one round");
  for (const user of [host, guest])
    await expect(user.page.getByTestId("round")).toHaveText(`Round ${round + 1}`);

  await guest.clickButton(/^Pippin Hunter/);
  await expect(guest.page.getByRole("switch", { name: "Only what it knows" })).toBeChecked();
  await expect(guest.page.getByTestId("goal")).toHaveText(/\w+ \w+/);
  await expect(
    guest.page.getByRole("list", { name: "Last turns" }).getByRole("listitem").first(),
  ).toContainText(String(round));
});

test("a spectator takes over a bot and hands it back", async ({ openPage }) => {
  const ann = await openPage();
  await ann.clickButton("Watch the bots");
  await ann.clickButton(/^Bramble Thief/);
  await ann.clickButton("Take over");
  await expect(ann.getRegion("Your role")).toContainText("Thief");
  await ann.clickButton("Menu");
  await ann.clickButton("Hand my seat to a bot");
  await expect(ann.getButton(/^Bramble Thief/)).toBeVisible();
});

test("the log filters, the charts fill, and the next game starts automatically", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld(
    { "thief-1": { at: [0, 0] }, "smarty-1": { at: [8, 0] } },
    { target: 1000, roundLimit: 400 },
  );
  const ann = await openPage();
  await ann.clickButton("Watch the bots");
  await ann.selectOption("2×");
  await expect(ann.getLog()).toContainText("Pippin deposited");
  await ann.clickButton("Pause");
  await ann.page.getByLabel("Show whose events").selectOption("Pippin");
  await ann.page.getByLabel("Show which events").selectOption("Peaches");
  const lines = await ann.getLog().locator("p").allTextContents();
  expect(lines).not.toEqual([]);
  for (const line of lines) expect(line).toMatch(/^Pippin (picked up|deposited|ate|spilled)/);

  await ann.selectOption("Charts");
  const stockpile = await ann.getMeter("Stockpile").getAttribute("aria-valuenow");
  await expect(ann.page.getByRole("group", { name: "Charts" })).toContainText(
    `Stockpile ${stockpile}Target 1001`,
  );

  await ann.selectOption("8×");
  await ann.clickButton("Play");
  await expect(ann.getRegion("Results")).toContainText("Night fell", { timeout: 60_000 });
  await expect(ann.getRegion("Results")).toBeHidden();
  expect(getRoomFacts([...backend.server.openRooms.values()][0]).game).toBe(2);
});

test("Droppy bots can be watched, each with its reason", async ({ openPage }) => {
  const ann = await openPage();
  await ann.clickButton("Create room");
  await ann.selectOption("Droppy");
  await ann.clickButton("Start game");
  await expect(ann.page.getByRole("group", { name: /'s board$/ })).toHaveCount(4);
  await expect(ann.page.getByTestId("reason")).toHaveCount(4);
});
