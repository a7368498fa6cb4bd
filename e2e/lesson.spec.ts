import { expect, test } from "./support/fixtures";

test.use({ isNewVisitor: true });

test("a new visitor's lesson survives a reload, and leads to a real game", async ({ openPage }) => {
  const ann = await openPage();
  const step = ann.page.getByRole("status", { name: "Lesson" });
  await ann.clickButton("Play as Hunter");
  await expect(step).toContainText("walk right with the arrow keys");
  await expect(ann.page.getByRole("timer")).toBeHidden();
  await ann.page.keyboard.press("ArrowRight");
  await ann.page.keyboard.press("ArrowRight");
  await expect(step).toContainText("Pick the peaches: press Space.");
  await ann.page.keyboard.press("Space");
  await expect(step).toContainText("Step 3 of 4");
  await ann.page.reload();
  await expect(step).toContainText("Step 3 of 4");
  await ann.page.getByRole("group", { name: "Where to go" }).getByRole("button", { name: "Home" }).click();
  await expect(step).toContainText("Step 4 of 4");
  await ann.page.keyboard.press("Space");
  await ann.clickButton("Play a real game");
  await expect(ann.page.getByRole("timer", { name: "Time left" })).toBeVisible();
  await expect(ann.page.getByRole("heading", { name: "You are the Hunter" })).toBeVisible();
});
