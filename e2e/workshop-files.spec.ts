import { readFile } from "node:fs/promises";
import { expect, PHONE, test } from "./support/fixtures";
import { expectLayoutToFit } from "./support/layout";
import { addFile, chooseRole, getEditor, openFile, writeCode } from "./support/workshop";

const HOME = 'import { Helper } from "./helper.js";';

/** Runs in the page. Fills localStorage to the browser's real quota. */
function fillStorage() {
  let padding = "";
  for (let length = 2 ** 23; length >= 1; length /= 2) {
    try {
      localStorage.setItem("padding", padding + "x".repeat(length));
      padding += "x".repeat(length);
    } catch {
      // Over the quota: the next iteration tries half the length.
    }
  }
}

test("on a phone, uploads keep their imports, and edits and deletions can be undone", async ({
  openPage,
}) => {
  const ann = await openPage("/workshop", PHONE);
  await ann.clickButton("New");
  await ann.page.locator("dialog input[type=file]").setInputFiles(
    Object.entries({ "helper.ts": "export class Helper {}", "home.ts": HOME }).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await expect(getEditor(ann)).toHaveText(HOME);
  await writeCode(ann, "// oops");
  await openFile(ann, "helper.ts");
  await openFile(ann, "home.ts");
  await ann.getButton("Undo").tap();
  await expect(getEditor(ann)).toHaveText(HOME);
  await ann.page.reload();
  await ann.getButton("Redo").tap();
  await expect(getEditor(ann)).toHaveText("// oops");
  await getEditor(ann).press("Control+z");
  await expectLayoutToFit(ann.page);

  await ann.clickButton("This file");
  await ann.clickButton("Delete…");
  await ann.clickButton("Yes, delete it");
  await addFile(ann, "home.ts");
  await expect(getEditor(ann)).toHaveText(HOME);
});

test("with full storage, an edit is reported, downloaded, and saved once there is space", async ({
  openPage,
}) => {
  const ann = await openPage("/workshop", PHONE);
  await addFile(ann, "Home");
  await ann.page.evaluate(fillStorage);
  await chooseRole(ann, "Thief");
  await writeCode(ann, "// my thief");
  await ann.expectText("Your work is not saved. Storage is full.");
  await expectLayoutToFit(ann.page);
  await ann.expectNoAxeViolations();
  await ann.clickButton("Keep my work");
  const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.clickButton("thief.ts")]);
  expect(await readFile(await download.path(), "utf8")).toBe("// my thief");
  await ann.clickButton("Close");

  await openFile(ann, "my-home.ts");
  await ann.clickButton("This file");
  await ann.clickButton("Delete…");
  await ann.clickButton("Yes, delete it");
  await expect(ann.getButton("Keep my work")).toBeHidden();
  await ann.page.reload();
  await chooseRole(ann, "Thief");
  await expect(getEditor(ann)).toHaveText("// my thief");
});
