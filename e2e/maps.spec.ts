import { expect, PHONE, test } from "./support/fixtures";

const MAP = {
  description: "<b>Two</b> steps to the grove.",
  rules: { target: 10 },
  map: ["H.G", "...", "..."],
  places: [{ at: [0, 2], peaches: 10 }],
  players: [{ id: "ann", role: "hunter" }],
};

function uploadMap({ page }, text: string) {
  const buffer = Buffer.from(`\uFEFF${text}`, "utf16le");
  return page
    .locator(".map-choice input")
    .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer });
}

test("a host opens their own map, is shown its error and that it cannot be won, and plays it", async ({
  openPage,
}) => {
  const ann = await openPage();
  await ann.clickButton("Create room");
  await uploadMap(ann, JSON.stringify(MAP).replace("hunter", "huntr"));
  await ann.expectText(/mine\.json, line 1, column \d+ \(players\[0\]\.role\).*Did you mean "hunter"/);
  await uploadMap(ann, " ".repeat(200_000));
  await ann.expectText("at most 256 KB");
  await uploadMap(ann, JSON.stringify(MAP));

  const bob = await openPage(ann.link, PHONE);
  for (const user of [ann, bob]) {
    await user.expectText(MAP.description);
    await user.expectText("The team cannot win this map. It holds 10 peaches, and the team needs 11.");
    await user.expectNoAxeViolations();
  }
  await expect(ann.page.getByText("at most 256 KB")).toBeHidden();

  const winnableMap = JSON.stringify({ ...MAP, rules: { target: 9 } });
  const dataTransfer = await ann.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "mine.json"));
    return transfer;
  }, winnableMap);
  await ann.page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(bob.page.getByText("cannot win")).toBeHidden();

  await ann.takeSeat("Hunter");
  await ann.startGame();
  await ann.walk("right", "right");
  await ann.clickButton(/^Pick 10/);
  await ann.clickButton(/^\d Home deposit 10/);
  await ann.clickButton(/^Deposit 10/);
  await ann.expectText("The team wins!");
});

test("an example plays in the theatre beside its description, and pauses where its story ends", async ({
  openPage,
}) => {
  const ann = await openPage();
  await ann.clickButton("Create room");
  const menu = ann.page.getByRole("combobox", { name: "Map" });
  await expect(menu.getByRole("option")).toHaveText(["A new world", "Four corners"]);
  await ann.page.locator(".map-choice input").setInputFiles("examples/location-den.json");
  await ann.expectText("Ann pays the bear");
  await ann.startGame();
  await expect(ann.getLog()).toContainText("made a friend");
  await expect(ann.getButton("Play")).toBeVisible();
  await expect(ann.page.getByRole("note", { name: "About this map" })).toContainText("mauled to 75 health");
  await ann.expectNoAxeViolations();
});
