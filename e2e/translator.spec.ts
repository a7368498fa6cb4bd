import { expect, test } from "./support/fixtures";
import { enableTranslator } from "./support/translator";
import { createSmallWorld } from "./support/worlds";

test("under each kind of translator, a guest gets ready and the lobby updates", async ({ openPage }) => {
  const host = await openPage();
  await host.hostRoom({ Hunter: 2 });
  const ann = await openPage(host.link);
  await ann.setName("Ann");
  const ownEntry = ann.page.getByRole("list", { name: "People in the room" }).getByRole("listitem").last();
  for (const mode of ["swaps", "rewrites", "swaps from within the page"] as const) {
    await ann.page.reload();
    await enableTranslator(ann.page, mode);
    await expect(ownEntry).toContainText("ANN (YOU) WATCHING");
    await ann.takeSeat("Hunter");
    await ann.clickButton("I’M READY");
    await expect(ownEntry).toContainText("ANN (YOU) HUNTER, READY");
    await expect(ann.getButton("I’M READY")).toBeFocused();
    await ann.clickButton("I’M READY");
    await expect(ownEntry).not.toContainText("READY");
    await ann.clickButton("STAND UP");
    await expect(ownEntry).toContainText("ANN (YOU) WATCHING");
  }
});

test("under a translator, a game's clock, counters and advice stay current and translated", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld();
  const ann = await openPage();
  await ann.hostRoom({ Hunter: 1 });
  await ann.selectOption("Turns");
  await ann.startGame();
  await enableTranslator(ann.page, "swaps");
  const clock = ann.page.getByRole("timer", { name: "Time left" });
  await expect(clock).toHaveText("5000 ROUNDS");
  await ann.walk("right", "right");
  await expect(clock).toHaveText("4998 ROUNDS");
  await ann.clickButton("PICK 34");
  await expect(ann.getMeter("Peaches carried")).toHaveText("34 / 100");
  await expect(ann.nextStep).toContainText("RUN HOME: 2 STEPS");
  await ann.walk("left");
  await expect(ann.nextStep).toContainText("RUN HOME: 1 STEP");
  await ann.walk("left");
  await ann.clickButton("DEPOSIT 34");
  await ann.expectText(/THE TEAM WINS!/);
});
