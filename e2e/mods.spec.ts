import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, PHONE, test } from "./support/fixtures";
import { expectLayoutToFit } from "./support/layout";
import { findFreePort, ROOT, startService } from "./support/processes";

const MODS = ["burrow.ts", "medic.ts"].flatMap((file) => ["--mod", join(ROOT, "examples/mods", file)]);
const MAP = {
  rules: { target: 5 },
  map: ["H....", ".....", "..GU."],
  places: [{ at: [2, 2], peaches: 12 }],
  players: [
    { id: "max", role: "medic", at: [2, 0] },
    { id: "ann", role: "hunter", at: [2, 1], health: 50, script: ["wait"] },
  ],
  rounds: 2000,
};

test("a mod's role and location are played, survive a restart, and replay without the mod", async ({
  openPage,
}) => {
  const data = mkdtempSync(join(tmpdir(), "peaches-"));
  const command = [process.execPath, join(ROOT, "dist/peaches.js"), "--data", data];
  const port = String(await findFreePort());
  const serve = (mods: string[]) => startService([...command, "--port", port, ...mods], {}, /ready at (\S+)/);
  let server = await serve(MODS);
  try {
    const max = await openPage(server.url);
    max.allowsNetworkErrors = true;
    await max.clickButton("Create room");
    await expect(max.page.getByRole("list", { name: "New places" })).toContainText("Burrow");
    await max.takeSeat("Medic");
    await max.openMoreSettings();
    await max.expectNoAxeViolations();
    const buffer = Buffer.from(JSON.stringify(MAP));
    await max.page.locator(".map-choice input").setInputFiles({ name: "map.json", mimeType: "", buffer });
    await expect(max.getButton("One Medic seat more")).toBeHidden();
    await max.startGame();
    await max.walk("right");
    await expect(max.page.getByTestId("score")).toHaveText(/10/);
    const { link } = max;

    await server.stop();
    server = await serve([]);
    await max.expectText('This room needs a class with the location "Burrow" (U) and the role "Medic".');

    await server.stop();
    server = await serve(MODS);
    await max.page.goto(link);
    await expect(max.page.getByTestId("score")).toHaveText(/10/);
    await max.walk("right");
    await max.clickButton(/^Pick 12/);
    await expect(max.getButton(/^Pick 12/)).toBeHidden();
    await max.pressKey("ArrowRight");
    await max.expectPosition([0, 0]);
    await max.clickButton(/^Deposit 12/);
    const replay = await max.page.getByRole("link", { name: "Replay" }).getAttribute("href");

    await max.page.goto("about:blank");
    await server.stop();
    server = await serve([]);
    await max.page.goto(new URL(String(replay), server.url).href);
    await expect(max.getLog()).toContainText("bandaged ann");
    await max.expectText("Medic");
    await max.page.close();
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
});

test("a mod's action, counter, question, refusal and picture reach the screen", async ({ openPage }) => {
  const examples = join(ROOT, "examples/mods");
  const mods = ["baker", "dragon", "gardener"].flatMap((name) => ["--mod", join(examples, `${name}.ts`)]);
  const village = JSON.parse(readFileSync(join(examples, "village.json"), "utf8"));
  delete village.players[0].script;
  const buffer = Buffer.from(JSON.stringify({ ...village, rounds: 2000 }));
  const data = mkdtempSync(join(tmpdir(), "peaches-"));
  const command = [process.execPath, join(ROOT, "dist/peaches.js"), "--data", data, ...mods];
  const server = await startService(
    [...command, "--port", String(await findFreePort())],
    {},
    /ready at (\S+)/,
  );
  try {
    const gil = await openPage(server.url, PHONE);
    await gil.clickButton("Create room");
    await gil.takeSeat("Gardener");
    await gil.selectOption("Turns");
    await gil.page.locator(".map-choice input").setInputFiles({ name: "map.json", mimeType: "", buffer });
    await expect(gil.getButton("One Baker seat more")).toBeHidden();
    await gil.startGame();
    await expect(gil.page.locator(".role-summary .portrait")).toHaveAttribute("src", /f2cf6b/);
    await expect(gil.getButton("Plant a stone")).toBeVisible();
    await gil.pressKey("v");
    await expect(gil.page.getByRole("list", { name: "Counters" })).toHaveText("Stones 2");
    await expect(gil.getRegion("A question")).toContainText("You pay 4 peaches and get 40 health");
    await expectLayoutToFit(gil.page);
    await gil.expectNoAxeViolations();
    await gil.clickButton("Yes");
    await expect(gil.getMeter("Health")).toContainText("90");
    await gil.walk("right");
    await gil.pressKey("ArrowLeft");
    await gil.expectText("Mind the sapling!");
    await gil.expectPosition([2, 2]);
    await gil.page.close();
  } finally {
    await server.stop();
    rmSync(data, { recursive: true, force: true });
  }
});
