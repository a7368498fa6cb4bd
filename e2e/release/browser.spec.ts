// Today's pages, with what a release left in a browser. They assert what the user sees, and name no storage key.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures";
import type { User } from "../support/user";
import { openFile } from "../support/workshop";
import { shiftClock } from "./clock.js";
import { RELEASES, type ReleaseServer } from "./releases";

const DEVICE = { viewport: { width: 640, height: 480 }, reducedMotion: "reduce" } as const;

async function readDownload({ page }: User, click: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent("download"), click()]);
  return readFileSync(await download.path(), "utf8");
}

const readCode = (user: User) => readDownload(user, () => user.clickButton("Download"));
const readMap = (user: User) => readDownload(user, () => user.clickLink("Save the file"));

for (const { commit, directory, manifest } of RELEASES) {
  test(`release ${commit}'s replays play in the page, up to their results`, async ({ openPage }) => {
    const { page } = await openPage("/replay", DEVICE);
    for (const name of Object.keys(manifest.games)) {
      await page.getByLabel("Choose a file").setInputFiles(join(directory, `stored/${name}.peaches`));
      await page.getByRole("slider", { name: "Timeline" }).press("End");
      await expect(page.getByRole("region", { name: "Results" })).toContainText("Pippin");
      await page.goto(new URL("/replay", page.url()).href);
    }
  });
}

for (const release of RELEASES.filter(({ manifest }) => manifest.hasBrowserStorage)) {
  test.describe(`a browser that used release ${release.commit}`, () => {
    // The tests share one server, and so one worker.
    test.describe.configure({ mode: "default" });
    const recording = JSON.parse(release.readText("stored/browser.json"));
    const { localStorage, name, streakDays, workshop, editor, puzzles } = recording;
    let server: ReleaseServer;
    let zoe: User;

    const navigateTo = (path: string) => zoe.page.goto(new URL(path, server.url).href);

    test.beforeAll(async () => {
      server = await release.startServer();
    });
    test.afterAll(() => server.stop());

    test.beforeEach(async ({ openPage }) => {
      const storageState = { cookies: [], origins: [{ origin: new URL(server.url).origin, localStorage }] };
      // No page of the game may load before the clock is shifted.
      zoe = await openPage(new URL("/healthz", server.url).href, { ...DEVICE, storageState });
      await zoe.page.context().addInitScript(shiftClock, server.clockOffsetMs);
    });

    test("has its name, recent games and daily streak, and resumes its unfinished try", async () => {
      await navigateTo("/");
      await expect(zoe.page.getByLabel("Your name")).toHaveValue(name);
      const recentGames = zoe.getRegion("Your recent games").getByRole("link");
      await expect(recentGames).toHaveCount(streakDays);
      await recentGames.last().click();
      await expect(zoe.page.getByRole("slider", { name: "Timeline" })).toBeVisible();

      await navigateTo("/daily");
      await zoe.expectText(`Streak: ${streakDays} days`);
      await zoe.clickLink("Go on with your try");
      await zoe.expectText(/^Today’s try$/);
      await expect(zoe.canvas).toBeVisible();
    });

    test("has its workshop files and the bot that it set aside, and plays with them", async () => {
      await navigateTo("/workshop");
      for (const [label, text] of Object.entries(workshop.files)) {
        await openFile(zoe, label);
        expect(await readCode(zoe), label).toBe(text);
      }
      await openFile(zoe, "Hunter bot");
      await zoe.clickButton("Reset");
      await zoe.clickButton("Swap with the earlier draft");
      expect(await readCode(zoe)).toBe(workshop.setAsideBot);

      await openFile(zoe, "my-home.ts");
      await zoe.clickButton("Run");
      await expect(zoe.getRegion("Output")).toContainText("Played with medic.ts, my-home.ts.", {
        timeout: 60_000,
      });
    });

    test("has its editor draft with its undo history, and opens and plays its map link", async () => {
      await navigateTo("/editor");
      expect(await readMap(zoe)).toBe(editor.draft);
      await zoe.clickButton("Undo");
      expect(await readMap(zoe)).toBe(editor.previousDraft);

      await navigateTo(editor.link);
      await expect.poll(() => readMap(zoe)).toBe(editor.linkedMap);
      await zoe.clickButton("Play it");
      await zoe.expectPosition([3, 2]);
      await zoe.walk("right");
    });

    test("has its puzzle stars, and resumes its unfinished puzzle", async () => {
      const { starCount, unfinished } = puzzles;
      await navigateTo("/puzzles");
      await zoe.expectText(new RegExp(` ${starCount} of \\d+ stars`));
      await navigateTo(`/puzzles/${unfinished.id}`);
      await zoe.expectText(`Turns: ${unfinished.turnCount}`);
      await zoe.pressKey("d");
      await zoe.expectText(`Turns: ${unfinished.turnCount + 1}`);
    });
  });
}
