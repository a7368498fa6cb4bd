import { MEDIC, createWellSource } from "../apps/server/src/testing/room-mods";
import { expect, PHONE, test } from "./support/fixtures";
import { expectLayoutToFit } from "./support/layout";
import type { User } from "./support/user";

const BESIDE_A_WELL = JSON.stringify({ map: ["HW.", "...", "..G"], places: [{ at: [2, 2], peaches: 200 }] });

async function offerMod(user: User, name: string, buffer: Buffer) {
  await user.openMoreSettings();
  const picker = user.getRegion("Our classes").locator("input[type=file]");
  return picker.setInputFiles({ name, mimeType: "text/plain", buffer });
}

test("two people each offer a class and play with both, and continue when one throws", async ({
  openPage,
}) => {
  // Each offer, and each game, starts a sandbox.
  test.slow();
  const ann = await openPage();
  await ann.setName("Ann");
  await ann.hostRoom({ Hunter: 1 });
  const bob = await openPage(ann.link, PHONE);
  await bob.setName("Bob");

  await offerMod(bob, "medic.ts", Buffer.from("\nexport class {"));
  await expect(bob.getRegion("Our classes").getByRole("alert")).toContainText("medic.ts, line 2");
  await offerMod(bob, "medic.ts", Buffer.from(`\uFEFF${MEDIC}\r\n// <b>Bold</b>`, "utf16le"));
  await offerMod(
    ann,
    "well.ts",
    Buffer.from(createWellSource('console.dir("Splash"); throw new Error("Dry");')),
  );
  await bob.expectText("by Ann, accepted");
  await ann.clickButton("1 file waiting");
  await ann.clickButton("Read medic.ts");
  await ann.expectText("// <b>Bold</b>");
  await ann.page.getByRole("dialog").getByRole("button", { name: "Accept" }).click();
  await bob.takeSeat("Medic");
  await expectLayoutToFit(bob.page);
  await ann.expectNoAxeViolations();

  const map = { name: "well.json", mimeType: "text/plain", buffer: Buffer.from(BESIDE_A_WELL) };
  await ann.getRegion("The game").locator("input[type=file]").setInputFiles(map);
  await expect(ann.page.getByRole("combobox", { name: "Map" })).toHaveValue("well.json");
  await ann.startGame(bob);
  await bob.walk("down");
  await ann.pressKey("ArrowRight");
  await expect(bob.getRegion("A class’s fault")).toContainText(/Ann.*well\.ts, line 8.*Dry/);
  await ann.page.getByText("Console", { exact: true }).click();
  await expect(ann.page.getByRole("list", { name: "What your classes logged" })).toHaveText(
    "well.ts, line 8 Splash",
  );
  await expect(bob.page.getByText("Console", { exact: true })).toBeHidden();
  await expect(bob.page.getByRole("button", { name: "Go to line 8" })).toBeHidden();
  await ann.clickButton("Go to line 8");
  await expect(ann.page.getByRole("dialog").getByRole("mark")).toContainText('throw new Error("Dry")');
  await ann.pressKey("Escape");
  await bob.clickButton("Dismiss");
  await expect(bob.getRegion("A class’s fault")).toBeHidden();
  await bob.clickButton("Why did the game stop?");
  await expect(bob.getRegion("A class’s fault")).toBeVisible();
  await ann.clickButton("Start again without it");
  await expect(bob.getRegion("A class’s fault")).toBeHidden();
  await expect(bob.page.getByRole("timer", { name: "Countdown" })).toBeVisible();
});
