import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures";
import { openFile, writeCode } from "./support/workshop";

test("a student joins by code and writes a class, which the teacher sees and marks", async ({ openPage }) => {
  const teacher = await openPage("/classroom");
  const { page } = teacher;
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Year 10");
  await page
    .getByRole("textbox", { name: "Students" })
    .fill("First name;Surname\nZoë;Lee\n\nBo;Ek\n<b>Cy;Ng");
  await expect(teacher.getRegion("Preview")).toContainText("3 students in 1 group");
  await teacher.clickButton("Create the classroom");
  await page.getByRole("link", { name: "Next: print the cards" }).click();
  const card = page.getByRole("listitem").filter({ hasText: "Zoë Lee" });
  await expect(card).toContainText("You write Home and");
  const code = await card.getByText(/^[A-Z]{5}-[A-Z]{5}$/).innerText();
  await page.getByRole("link", { name: "Back to the classroom" }).click();

  const student = await openPage("/join");
  await student.page.getByLabel("Your code").fill(` ${code.toLowerCase().replace("-", " ")}`);
  await student.clickButton("Open my project");
  await openFile(student, "home.ts");
  await writeCode(student, await readFile(new URL("../solutions/home.ts", import.meta.url), "utf8"));
  await expect(page.getByRole("button", { name: /^Online Zoë Lee/ })).toContainText(/Home (\d)\/\1/);
  await expect(page.getByRole("button", { name: /^Offline <b>Cy Ng/ })).toContainText("Has not joined yet");
  // The next user of a shared computer must not inherit the link.
  expect(await student.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("secret");
  await student.page.close();

  await page.getByRole("radio", { name: "Marks" }).check();
  await teacher.clickButton("Freeze now");
  await teacher.clickButton("Freeze and mark");
  await expect(page.getByText("3 students marked.")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("row", { name: "Zoë Lee" })).toContainText(/Home (\d)\/\1/);
  await expect(page.getByRole("row", { name: "Bo Ek" }).getByRole("cell").nth(1)).toHaveText(/^0 of \d+$/);
  const [download] = await Promise.all([page.waitForEvent("download"), teacher.clickButton("Marks (CSV)")]);
  expect((await readFile(await download.path(), "utf8")).trim().split("\n")).toHaveLength(4);
});
