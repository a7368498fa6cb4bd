import { writeFile } from "node:fs/promises";
import { expect, test } from "../support/fixtures";
import { createBotSource } from "../support/workshop";
import { createSmallWorld } from "../support/worlds";
import { launchFirefox } from "./puppeteer";
import { DriverUser } from "./driver-user";
import { launchWebKit } from "./webkit";

const BROWSERS = [
  { name: "Firefox", launch: launchFirefox },
  { name: "WebKit", launch: launchWebKit },
];

for (const { name, launch } of BROWSERS) {
  test(`in ${name}, a guest joins, plays, watches a replay and runs the workshop`, async ({
    openPage,
    backend,
  }) => {
    const guest = new DriverUser(await launch(), backend.server.url);
    try {
      const host = await openPage();
      await test.step("join", async () => {
        await host.hostRoom({ Hunter: 2 });
        await guest.open(host.link);
        await guest.click("Play as Hunter");
        await guest.click("I’m ready");
        await host.startGame();
        // Its drawing would only take the processor from the guest's.
        await host.page.close();
      });
      await test.step("play", () => play(guest));
      await test.step("lose the graphics", () => loseGraphics(guest));
      backend.world = createSmallWorld({}, { roundLimit: 12 });
      await test.step("watch a replay", () => watchReplay(guest));
      await test.step("try a puzzle, the editor and the daily game", () => playSinglePlayerPages(guest));
      await test.step("run the workshop", () => runWorkshop(guest));
      await test.step("make a classroom", () => createClassroom(guest));
      await guest.expectNoErrors();
    } catch (error) {
      await writeFile(test.info().outputPath("guest.png"), await guest.driver.screenshot());
      throw error;
    } finally {
      await guest.driver.quit();
    }
  });
}

async function play(guest: DriverUser) {
  await guest.expectMapDrawn();
  const start = await guest.getPosition();
  // A key counts only once the countdown is over, and a slow page may not have shown the countdown yet.
  await expect.poll(() => guest.driver.press("ArrowUp").then(() => guest.getPosition())).not.toBe(start);
}

/** A page cannot cause a 2D context loss, so this does what one does: it clears the canvas, and fires the event. */
async function loseGraphics(guest: DriverUser) {
  await guest.driver.evaluate(() => {
    const canvas = document.querySelector(".stage canvas");
    canvas.getContext("2d").clearRect(-1e4, -1e4, 2e4, 2e4);
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await guest.expectMapDrawn();
}

async function watchReplay(guest: DriverUser) {
  await guest.open("/");
  await guest.click("Watch the bots");
  await guest.click("8×");
  const getReplayUrl = () => guest.driver.evaluate(() => document.querySelector("a[href*='/replay/']")?.href);
  await expect.poll(getReplayUrl).toBeTruthy();
  await guest.open(await getReplayUrl());
  await guest.expectMapDrawn();
  await expect.poll(() => guest.getTexts("[aria-label=Results]")).toHaveLength(1);
}

async function playSinglePlayerPages(guest: DriverUser) {
  await guest.open("/puzzles/thief-01-light-fingers");
  await guest.expectMapDrawn();
  await guest.driver.press("h");
  await guest.expectText("Show me");
  await guest.driver.press("h");
  await guest.expectText("Next: Step");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowDown"]) await guest.driver.press(key);
  await guest.expectText("Solved in 4 turns!");

  await guest.open("/editor");
  await guest.click("Let the bots try");
  await guest.expectText("The bots won");
  await guest.click("Solve for par");
  await guest.expectText("Par is");
  await guest.click("Host it");
  await guest.expectText("Start game");

  await guest.open("/daily");
  await guest.click("Play today’s Droppy");
  await expect.poll(() => guest.getTexts("[aria-label='Your Droppy board']")).toHaveLength(1);
}

async function createClassroom(guest: DriverUser) {
  await guest.open("/classroom");
  await guest.expectText("Make a classroom");
  await guest.fillField(".roster-form input", "Year 10");
  await guest.fillField(".roster-form textarea", "Ann\nBo");
  await guest.click("Create the classroom");
  await guest.click("Next: print the cards");
  await expect.poll(() => guest.getTexts(".short-code")).toHaveLength(2);
  await guest.click("Back to the classroom");
  await expect.poll(() => guest.getTexts(".student-cell bdi")).toEqual(["Ann", "Bo"]);
}

async function runWorkshop(guest: DriverUser) {
  const pollProblems = () => expect.poll(() => guest.getTexts("[aria-label=Problems] li"));
  await guest.open("/workshop");
  await guest.expectText("Workshop");
  await guest.selectOption("File", "Catcher bot");
  await guest.writeCode(
    createBotSource(`if (view.round === 1) memory.no.such = 1;
if (view.round === 2) throw "a tantrum";
if (view.round === 3) for (;;) console.log("more");
if (view.round === 4) for (;;);
if (view.round === 5) Promise.resolve().then(() => { throw new RangeError("A worm"); });`),
  );
  await guest.click("Run");
  await guest.expectText("Your bot scored");
  await pollProblems().toEqual([
    expect.stringMatching(/^Line 4 TypeError: .*such/),
    expect.stringMatching(/^Line 5 It threw "a tantrum"/),
    expect.stringMatching(/^Line 6 It logged more than/),
    expect.stringMatching(/^It did not answer/),
    expect.stringMatching(/^Line 8 RangeError: A worm/),
  ]);

  const brokenFiles = [
    [createBotSource("const = 1;"), /^Line 4 SyntaxError: Unexpected token$/],
    [
      createBotSource("let twice;\nlet twice;"),
      /^Line 5 SyntaxError: (Identifier|redeclaration|Cannot declare) .*twice/,
    ],
    [`// A comment\nimport fs from "node:fs";\nfs.read();`, /^Line 2 It imports "node:fs"/],
  ] as const;
  for (const [code, problem] of brokenFiles) {
    await guest.writeCode(code);
    await guest.click("Run");
    await pollProblems().toEqual([expect.stringMatching(problem)]);
  }
}
