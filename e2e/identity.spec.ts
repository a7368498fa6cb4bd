import { expect, PHONE, test } from "./support/fixtures";
import type { User } from "./support/user";

const getListedNames = ({ page }: User) =>
  page.getByRole("list", { name: "People in the room" }).locator("span > bdi");

async function hostAnn(openPage: () => Promise<User>) {
  const ann = await openPage();
  await ann.setName("Ann");
  await ann.clickButton("Create room");
  await ann.expectText("Pick a role");
  return ann;
}

test("a reopened tab asks before it joins, and a removal holds for that browser", async ({ openPage }) => {
  const ann = await hostAnn(openPage);
  const closed = await openPage(`${ann.link}.`, PHONE);
  await closed.setName("Bob");
  await closed.takeSeat("Helper");
  const cy = await openPage(ann.link);
  await cy.setName("Cy");
  await closed.page.close();

  const bob = await closed.openTab(ann.link);
  await bob.expectText("Were you Bob? You were last here as Helper.");
  await bob.expectNoAxeViolations();
  await expect(getListedNames(ann)).toHaveText(["Ann", "Bob", "Cy"]);
  await bob.clickButton("Continue as Bob");
  await expect(bob.getButton("Stand up")).toBeVisible();

  await ann.getButton("Remove Bob").dblclick({ delay: 150 });
  await bob.expectText("The host removed you");
  await (await bob.openTab(ann.link)).expectText("The host removed you");
  await expect(getListedNames(ann)).toHaveText(["Ann", "Cy"]);
  await ann.clickButton("Lock the room");
  await ann.expectText("Bob was removed, and the room is locked.");
  await ann.openMoreSettings();
  await expect(ann.page.getByRole("switch", { name: "List the room" })).toBeDisabled();
});

test("a host who reopens the tab is host again, one who left is not, and the successor is notified", async ({
  openPage,
}) => {
  const closed = await hostAnn(openPage);
  const bob = await openPage(closed.link);
  await bob.expectText("Pick a role");
  await closed.page.close();
  await bob.expectText("You are the host now.");

  const ann = await closed.openTab(bob.link);
  await ann.clickButton("Continue as Ann");
  await bob.expectText("Ann is back, and is the host again.");
  await ann.clickButton("Leave");
  await expect(bob.getButton("Start game")).toBeVisible();
  await ann.page.goto(bob.link);
  await expect(getListedNames(bob)).toHaveCount(2);
  await expect(bob.getButton("Start game")).toBeVisible();
});

test("names are unique in a room, and an invalid name is reported or replaced", async ({ openPage }) => {
  const ann = await hostAnn(openPage);
  const bob = await openPage();
  await bob.setName("x".repeat(25));
  await bob.page.getByLabel("Room code").fill(`${ann.link}).`);
  await bob.clickButton("Join");
  await expect(bob.page.getByLabel("Your name")).toBeFocused();

  await bob.setName("Ann");
  await bob.pressKey("Tab");
  await bob.setName("\u200b");
  await bob.clickButton("Join");
  await bob.expectText("Somebody here is called Ann already, so you are Ann 2.");
  await bob.setName("ANN");
  await bob.expectText("Somebody here has that name.");
  await expect(getListedNames(ann)).toHaveText(["Ann", "Ann 2"]);

  await bob.page.evaluate(() => {
    localStorage.setItem("peaches.name", '"\u200b"');
    sessionStorage.setItem("peaches.tabName", '"\u200b"');
  });
  await bob.page.reload();
  await bob.expectText("Pick a role");
});
