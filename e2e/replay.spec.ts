import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, expect, test } from "./support/fixtures";
import type { User } from "./support/user";
import { ROOT } from "./support/processes";
import { createSmallWorld } from "./support/worlds";

const LONG_GAME = join(ROOT, "packages/replay/src/testing/format-1-peaches.peaches");

async function dropFile({ page }: User, bytes: Uint8Array) {
  const dataTransfer = await page.evaluateHandle((numbers) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(numbers)], "game.peaches"));
    return transfer;
  }, Array.from(bytes));
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

test("a game's replay is linked, seeks, shares a moment, downloads and opens by drag and drop", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld(
    { "thief-1": { at: [0, 0] }, "smarty-1": { at: [8, 0] } },
    { target: 1000, roundLimit: 120, duskRounds: 10, purse: false },
  );
  const ann = await openPage("/", { permissions: ["clipboard-read", "clipboard-write"] });
  await ann.clickButton("Watch the bots");
  await ann.selectOption("8×");
  await expect(ann.page.getByRole("link", { name: "Replay" })).toHaveAttribute("href", /\/replay\/\w+/);
  await ann.clickButton("Leave");
  await ann.getRegion("Your recent games").getByRole("link", { name: "Watched: The team loses" }).click();

  const round = ann.page.getByTestId("round");
  await ann.clickButton("Pause");
  await ann.page.getByRole("slider", { name: "Timeline" }).fill("90");
  await expect(round).toHaveText("Round 91");
  await ann.page.getByRole("slider", { name: "Timeline" }).fill("40");
  await expect(round).toHaveText("Round 41");
  await ann.clickButton(/^Damson Hunter/);
  await expect(ann.page.getByRole("list", { name: "Last turns" }).getByRole("listitem")).toHaveCount(5);
  const goal = await ann.page.getByTestId("goal").textContent();
  await ann.clickButton("Link to this moment");
  await ann.expectText("Copied");

  const bob = await openPage(await ann.page.evaluate(() => navigator.clipboard.readText()));
  await expect(bob.page.getByTestId("round")).toHaveText("Round 41");
  await expect(bob.page.getByTestId("goal")).toHaveText(String(goal));
  await expect(bob.page.getByRole("switch", { name: "Only what it knows" })).toBeChecked();
  await bob.expectNoAxeViolations();

  await ann.clickButton("Whole map");
  await expect(ann.page.getByRole("switch", { name: "Only what it knows" })).not.toBeChecked();
  await ann.clickButton(/Link to this moment|Copied/);
  const readClipboard = () => ann.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(readClipboard).not.toBe(bob.link);
  await bob.page.goto(await readClipboard());
  await expect(bob.getRegion("Selected player")).toContainText("Damson");
  await expect(bob.page.getByRole("switch", { name: "Only what it knows" })).not.toBeChecked();

  const downloading = bob.page.waitForEvent("download");
  await bob.clickLink("Download");
  const file = readFileSync(await (await downloading).path());
  const cat = await openPage();
  await expect(cat.getButton("Play now")).toBeVisible();
  await dropFile(cat, file);
  await cat.page.getByRole("slider", { name: "Timeline" }).fill("110");
  await expect(cat.getRegion("Results")).toContainText("Night fell");

  await dropFile(cat, file.subarray(0, file.length / 2));
  await cat.expectText("This replay is cut short");
  await dropFile(cat, Buffer.from("a shopping list"));
  await cat.expectText("This file is not a Peaches replay.");
  await dropFile(cat, await cat.page.screenshot({ clip: { x: 0, y: 0, width: 9, height: 9 } }));
  await cat.expectText("This file is not a Peaches replay. It is a picture.");
});

test("the log at the end of a long replay reaches back to its start, under any filter", async ({
  openPage,
}) => {
  const ann = await openPage("/replay", { ...DESKTOP, reducedMotion: "reduce" });
  await ann.page.getByLabel("Choose a file").setInputFiles(LONG_GAME);
  await ann.page.getByRole("slider", { name: "Timeline" }).press("End");
  await ann.clickButton("Back to the replay");
  const lines = ann.getLog().locator("p");
  const first = await lines.first().textContent();
  await ann.clickButton("Show earlier events");
  await expect(lines.first()).not.toHaveText(String(first));

  await ann.page.getByLabel("Show which events").selectOption("Rescues");
  await expect(lines.filter({ hasText: " rescued " })).toHaveCount(40);
  await ann.page.getByLabel("Show whose events").selectOption("helper-seat-1");
  await expect(lines.filter({ hasText: " rescued " })).toHaveCount(16);
});
