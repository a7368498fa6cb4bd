import { expect, test } from "./support/fixtures";
import type { User } from "./support/user";
import { getEditor, openFile, writeCode } from "./support/workshop";

const getSaveStatus = ({ page }: User) => page.locator(".save-status");
const readLink = ({ page }: User, name: string) => page.getByRole("textbox", { name }).inputValue();

/** Submits the form that creates or joins a project, and returns the personal link. */
async function submitMemberForm(user: User, name: string, button: string) {
  await user.setName(name);
  await user.clickButton(button);
  const link = await readLink(user, "Your personal link");
  await user.clickButton("I have kept it");
  return link;
}

async function createProject(user: User) {
  await user.page.getByLabel("Project name").fill("Orchard");
  return submitMemberForm(user, "Ann", "Create the project");
}

test("an invited member takes free classes, and reads a group-mate's file and its error", async ({
  openPage,
}) => {
  const ann = await openPage("/projects");
  await createProject(ann);
  await writeCode(ann, "// By Ann\nconst = 1;");
  await ann.clickButton("Invite");

  const bo = await openPage(await readLink(ann, "Invitation link"));
  await expect(bo.page.getByRole("radio", { name: "Home Taken by Ann" })).not.toBeChecked();
  expect(bo.link).not.toContain("#");
  await submitMemberForm(bo, "Bo", "Join the project");
  await expect(getEditor(bo)).toContainText("class PeachGrove");
  await expect(bo.getRegion("Group").getByRole("listitem").filter({ hasText: "Ann" })).toContainText(
    /online.*Line 2/,
  );
  await openFile(bo, "home.ts");
  await expect(getEditor(bo)).toContainText("// By Ann");
  await expect(getEditor(bo)).toHaveAttribute("aria-readonly", "true");
  await bo.expectNoAxeViolations();
});

test("an offline edit survives a reload, reaches another computer, and can be undone from the history", async ({
  openPage,
}) => {
  const ann = await openPage("/projects");
  ann.allowsNetworkErrors = true;
  const link = await createProject(ann);
  await ann.page.route("**/current/files/*", (route) => route.abort());
  await writeCode(ann, "// Written offline");
  await expect(getSaveStatus(ann)).toHaveText("Not saved");
  ann.page.once("dialog", (dialog) => void dialog.accept());
  await ann.page.reload();
  await expect(getEditor(ann)).toHaveText("// Written offline");
  await ann.page.unroute("**/current/files/*");
  await expect(getSaveStatus(ann)).toHaveText("Saved");

  const annAtHome = await openPage(link);
  await expect(getEditor(annAtHome)).toHaveText("// Written offline");
  await annAtHome.clickButton("History");
  await annAtHome.page.getByRole("combobox", { name: "Version" }).selectOption("1");
  await annAtHome.clickButton("Restore this version");
  await expect(getEditor(ann)).toContainText("class Home");
});
