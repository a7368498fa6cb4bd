import { expect, PHONE, test } from "./support/fixtures";
import { expectLayoutToFit } from "./support/layout";
import type { User } from "./support/user";
import { addFile, getEditor, openFile, getProblems, writeCode } from "./support/workshop";

const createHomeSource = (members: string) => `import { Home } from "peaches-adventure";
import { bump } from "./shared";
export default class MyHome extends Home {
${members}
}`;
const SHARED = `export function bump(count: number) {
  if (count > 0) throw new Error(\`Bump \${count}\`);
}`;
const getRuleResults = (user: User) => user.getRegion("Rules").getByRole("listitem");

test("types are checked across files and names completed, with nothing fetched until the editor is entered", async ({
  openPage,
}) => {
  const ann = await openPage("/");
  const requestedUrls: string[] = [];
  ann.page.on("request", (request) => requestedUrls.push(request.url()));
  await ann.clickLink("Write a bot");
  await addFile(ann, "A file to import");
  await addFile(ann, "Home");
  expect(requestedUrls.filter((url) => /worker/.test(url))).toEqual([]);

  const typeErrors = ann.page.getByRole("list", { name: "Type errors" }).getByRole("listitem");
  await getEditor(ann).press("Control+a");
  await ann.page.keyboard.insertText(`import { STING } from "./shared";\nconst a: string = STING;\n`);
  await expect(typeErrors).toHaveText([/Line 2 Type 'number' is not assignable/], { timeout: 30_000 });
  await ann.page.keyboard.type("PeachGro");
  await ann.page.getByRole("option", { name: "PeachGrove" }).click();
  await expect(getEditor(ann)).toContainText(`import { PeachGrove } from "peaches-adventure";`);
  await ann.page.keyboard.type(".kind.");
  await expect(ann.page.getByRole("option", { name: "letter" })).toBeVisible();
});

test("on a phone, a skeleton is checked, and a broken rule is watched", async ({ openPage }) => {
  const ann = await openPage("/workshop", { ...PHONE, reducedMotion: "reduce" });
  await addFile(ann, "Home");
  await expectLayoutToFit(ann.page);
  await ann.clickButton("Check");
  await expect(ann.getRegion("Rules")).toContainText(/my-home.ts: 0 of \d rules passed/);
  await expect(getRuleResults(ann).filter({ hasText: "H2" })).toContainText(/failed.*Got:/);
  await ann.expectNoAxeViolations();
  await ann.clickButton("Watch H2");
  await expect(ann.page.getByRole("slider", { name: "Timeline" })).toBeVisible();
  await expect(ann.getRegion("Inspector")).toContainText("H2 broke here");
  await expect(ann.getRegion("Fields")).toContainText('description: "Home"');
  await expectLayoutToFit(ann.page);
  await ann.expectNoAxeViolations();
  await ann.clickButton("Reference for Location");
  await expect(ann.page.getByRole("heading", { name: "From the exercise" })).toBeInViewport();
});

test("a game is played with all the classes, and an error is traced to its file", async ({ openPage }) => {
  const ann = await openPage("/workshop");
  await addFile(ann, "A file to import", SHARED);
  await addFile(
    ann,
    "Home",
    createHomeSource(
      "entries = 0;\nenter(player) { super.enter(player); if (this.world.round > 1) bump(++this.entries); }",
    ),
  );
  await addFile(ann, "medic.ts");
  await ann.clickButton("Run");
  await expect(ann.getRegion("Output")).toContainText(
    "Played with medic.ts, my-home.ts. Your player scored",
    {
      timeout: 60_000,
    },
  );
  await expect(ann.getRegion("Selected player")).toContainText("Medic");
  await expect(getProblems(ann)).toHaveText([
    /shared.ts, line 2 Error: Bump 1 Round \d+ \(\d+ times, the last: Error: Bump/,
  ]);
  await ann.page.getByRole("combobox", { name: "Object to inspect" }).selectOption({ index: 1 });
  await ann.page.getByRole("slider", { name: "Timeline" }).press("End");
  await expect(ann.page.getByRole("list", { name: "Your fields" })).toContainText(/entries: [1-9]/);
  await ann.getRegion("Calls").getByRole("button", { name: "my-home.ts, line 5" }).first().click();
  await expect(getEditor(ann)).toContainText("entries = 0");
  await ann.clickButton("shared.ts, line 2");
  await ann.page.keyboard.type(" // here");
  await expect(getEditor(ann)).toContainText("${count}`); // here");

  await openFile(ann, "my-home.ts");
  await writeCode(ann, createHomeSource("rest() {}\nenter() { for (;;) this.rest(); }"));
  await ann.clickButton("Run");
  await expect(getProblems(ann)).toHaveText([/my-home.ts: MyHome.enter was still running after 2 s/]);
});

test("a Player's own play() drives its seats in Classic, and the theatre and the log name each", async ({
  openPage,
}) => {
  const ann = await openPage("/workshop");
  const hunter = `import { Directions, Player } from "peaches-adventure";
export class PeachHunter extends Player {
  play() { if (this.move(Directions.DOWN)) console.log("Going south"); }
}`;
  await addFile(ann, "Hunter", hunter);
  await expect(ann.page.getByRole("combobox", { name: "Rules to run with" })).toHaveValue("classic");
  await ann.clickButton("Run");
  await expect(ann.getRegion("Output")).toContainText("Played with my-hunter.ts.", { timeout: 60_000 });
  await expect(ann.getRegion("Output")).toContainText("Damson: Going south");
  await expect(ann.getRegion("Selected player")).toContainText("Logged: Going south");
});

test("one click hosts a room with the classes, and a guest offers theirs from the workshop", async ({
  openPage,
}) => {
  const ann = await openPage("/");
  await ann.clickLink("Write your own classes");
  await ann.clickButton("Home");
  await writeCode(ann, createHomeSource("rest = bump(0);"));
  await addFile(ann, "A file to import", SHARED);
  await ann.clickButton("Host a room");
  await ann.page.waitForURL(/\/r\//);
  await ann.expectText("my-home.ts");
  await ann.expectText("Classic has the plain rules");

  const bob = await openPage(ann.link);
  await bob.clickLink("Write a bot");
  await addFile(
    bob,
    "Pit",
    `import { PeachPit } from "peaches-adventure";\nexport class MyPit extends PeachPit { a = b; }`,
  );
  await bob.clickButton("Offer to this room");
  await expect(bob.getRegion("Bench")).toContainText(/my-pit.ts.*line 2/i);
  await writeCode(
    bob,
    `import { PeachPit } from "peaches-adventure";\nexport class MyPit extends PeachPit {}`,
  );
  await bob.clickButton("Offer to this room");
  await bob.expectText("Offered. The host has yet to accept it.");
  await ann.expectText("my-pit.ts");

  await writeCode(bob, "// Not sent");
  await bob.clickLink("Back to the room");
  await bob.page.goto(`${ann.link}?workshop&file=my-pit.ts&line=1`);
  await bob.expectText("Offer it again to send your changes.");
  await expect(bob.page.locator(".cm-content")).toBeFocused();
});
