import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "./support/fixtures";
import { expectLayoutToFit } from "./support/layout";
import type { User } from "./support/user";

const getMap = ({ page }: User) => page.getByRole("application", { name: /^The map/ });

/** The first map has nine columns. */
async function getCellCenter(user: User, row: number, col: number) {
  await getMap(user).scrollIntoViewIfNeeded();
  const { x, y, width } = await getMap(user).boundingBox();
  return [x + ((col + 0.5) * width) / 9, y + ((row + 0.5) * width) / 9] as const;
}

async function downloadText(user: User) {
  const download = user.page.waitForEvent("download");
  await user.clickLink("Save the file");
  return readFileSync(await (await download).path(), "utf8");
}

async function openDraft(user: User, title: string) {
  await user.clickButton(/^My maps/);
  await expectLayoutToFit(user.page);
  await user.page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${title}`) })
    .click();
}

const downloadRows = async (user: User) => JSON.parse(await downloadText(user)).map;

test("an author draws a map, has it tried and solved, keeps it, and sends it to a friend who hosts it", async ({
  openPage,
}) => {
  const ann = await openPage("/", { permissions: ["clipboard-read", "clipboard-write"] });
  await ann.clickLink("Map editor");
  await ann.clickButton("Erase");
  await ann.page.mouse.click(...(await getCellCenter(ann, 1, 7)));
  await ann.expectText("It holds 20 peaches, and the team needs 30.");
  await ann.expectNoAxeViolations();

  await ann.clickButton("Pit");
  await ann.page.mouse.move(...(await getCellCenter(ann, 6, 0)));
  await ann.page.mouse.down();
  await ann.page.mouse.move(...(await getCellCenter(ann, 6, 3)));
  await ann.page.mouse.up();
  expect((await downloadRows(ann))[6]).toBe("PPPP.....");
  await ann.pressKey("Control+z");
  expect((await downloadRows(ann))[6]).toBe(".........");

  await ann.clickButton("Grove");
  await ann.page.getByLabel("Peaches in each").fill("30");
  await getMap(ann).focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "Space"]) await ann.pressKey(key);
  await ann.expectText("Ready to play.");
  await ann.clickButton("Let the bots try");
  await ann.expectText(/The bots won in \d+ rounds/);
  await ann.clickButton("Solve for par");
  await ann.expectText("Par is 4 turns.");
  await ann.clickButton("Play it as a puzzle");
  await ann.expectText("Turns: 0 · Par 4");

  await ann.page.reload();
  expect(JSON.parse(await downloadText(ann))).toMatchObject({
    par: 4,
    map: expect.arrayContaining(["..HG....."]),
  });
  await ann.clickButton("Copy a link");
  const link = await ann.page.evaluate(() => navigator.clipboard.readText());
  const bo = await openPage(link);
  expect(await downloadText(bo)).toBe(await downloadText(ann));
  await bo.clickButton("Host it");
  await expect(bo.getButton("Start game")).toBeVisible();
  await expect(bo.page.getByRole("combobox", { name: "Map" })).toHaveValue("my-map.json");

  await ann.clickButton("Play it");
  await ann.expectPosition([3, 2]);
  await ann.walk("right");
});

test("on a phone, a file opens and saves unchanged, and an invalid link or file preserves the draft", async ({
  openPage,
}) => {
  const cy = await openPage("/editor", PHONE);
  await cy.getButton("Bear").tap();
  await cy.page.touchscreen.tap(...(await getCellCenter(cy, 0, 0)));
  await expectLayoutToFit(cy.page);
  const draft = await downloadText(cy);
  expect(draft).toContain('"B........"');

  const uploadFile = (name: string, text: string) =>
    cy.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
  await uploadFile("<b>bad</b>.json", '{ "map": ["H.", "..", ".."] }');
  await cy.expectText("<b>bad</b>.json, line 1");
  await cy.page.goto(`${cy.link}#map=H4sIAAAA`);
  await cy.expectText("This link is cut short.");
  expect(await downloadText(cy)).toBe(draft);

  const exampleText = `// Mine\r\n${readFileSync("examples/adventure-rescue.json", "utf8")}`;
  await uploadFile("rescue.json", exampleText);
  await expect(cy.getButton("Place Hal")).toBeVisible();
  expect(await downloadText(cy)).toBe(exampleText);
  await cy.page.reload();
  await openDraft(cy, "My map");
  expect(await downloadText(cy)).toBe(draft);

  // A link is generated on request, so its length is checked only then.
  await uploadFile("wordy.json", `// ${randomBytes(20_000).toString("hex")}\n${exampleText}`);
  await expect(cy.getButton("Place Hal")).toBeVisible();
  await cy.getButton("Copy a link").tap();
  await cy.expectText("Share a larger one as a file.");
  await openDraft(cy, "My map");
  await expect(cy.getButton("Copy a link")).toBeVisible();
});

test("a typed number applies to the next press, and a drag of Home and a resize lose nothing", async ({
  openPage,
}) => {
  const ann = await openPage("/editor");
  const typeInto = async (label: string, text: string) => {
    await ann.page.getByLabel(label).selectText();
    await ann.page.keyboard.type(text);
  };
  await typeInto("Peaches in each", "35");
  await ann.page.mouse.click(...(await getCellCenter(ann, 0, 0)));
  expect(JSON.parse(await downloadText(ann)).places).toContainEqual({ at: [0, 0], peaches: 35 });

  await ann.clickButton("Home");
  await ann.page.mouse.move(...(await getCellCenter(ann, 2, 4)));
  await ann.page.mouse.down();
  await ann.page.mouse.move(...(await getCellCenter(ann, 2, 7)));
  await ann.page.mouse.up();
  expect((await downloadRows(ann))[2]).toBe(".....P.H.");
  await getMap(ann).focus();
  await ann.page.keyboard.press("Shift+ArrowLeft+ArrowLeft+ArrowLeft");
  const expectedText = await downloadText(ann);
  expect(JSON.parse(expectedText).map[2]).toBe("....HP...");

  // The focus stays in the field, where the browser has an undo of its own.
  await typeInto("Rows", "3");
  await ann.pressKey("Enter");
  await expect(getMap(ann)).toHaveAttribute("viewBox", "0 0 9 3");
  await ann.pressKey("Control+z");
  await expect(ann.page.getByLabel("Rows")).toHaveValue("7");
  expect(await downloadText(ann)).toBe(expectedText);

  // The press that commits a resize paints nothing.
  await ann.clickButton("Pit");
  await typeInto("Columns", "12");
  await ann.page.mouse.click(...(await getCellCenter(ann, 3, 1)));
  await ann.pressKey("Control+z");
  expect(await downloadText(ann)).toBe(expectedText);
});
