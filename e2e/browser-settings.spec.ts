import { expect, PHONE, PHONE_LANDSCAPE, test } from "./support/fixtures";
import { expectLayoutToFit } from "./support/layout";
import type { User } from "./support/user";
import { createBotSource, chooseRole, runBot, writeCode } from "./support/workshop";
import { createSmallWorld } from "./support/worlds";

const WIDEST_NAME = "W".repeat(24);

test.beforeEach(({ backend }) => {
  backend.world = createSmallWorld();
});

async function expectFitInBothOrientations({ page }: User) {
  for (const { viewport } of [PHONE_LANDSCAPE, PHONE]) {
    await page.setViewportSize(viewport);
    await expectLayoutToFit(page);
  }
}

test("with the widest names, every screen fits a phone and every control meets the minimum touch size", async ({
  openPage,
}) => {
  const host = await openPage("/", PHONE);
  await host.setName(WIDEST_NAME);
  await host.hostRoom({ Hunter: 1, Helper: 1 });
  await host.openMoreSettings();
  const guest = await openPage(host.link, PHONE);
  await guest.setName("M".repeat(24));
  await guest.takeSeat("Helper");
  await guest.page.getByRole("textbox", { name: "Chat message" }).fill(WIDEST_NAME.repeat(3));
  await guest.clickButton("Send");
  await expect(guest.getButton("I’m ready")).toBeInViewport({ ratio: 1 });
  for (const user of [host, guest]) await expectFitInBothOrientations(user);

  await host.startGame(guest);
  for (const user of [host, guest]) await expectFitInBothOrientations(user);
  for (const opener of ["Details", "Menu", "Chat"]) {
    await host.clickButton(opener);
    await expectFitInBothOrientations(host);
    await host.pressKey("Escape");
  }
  await host.walk("right", "right");
  await host.clickButton("Pick 34");
  await host.walk("left", "left");
  await host.clickButton("Deposit 34");
  await guest.expectText("The team wins!");
  for (const user of [host, guest]) await expectFitInBothOrientations(user);

  const replay = await guest.page.getByRole("link", { name: "Replay" }).getAttribute("href");
  await guest.page.goto(String(replay));
  for (const tab of ["Players", "Log", "Home"]) {
    await guest.selectOption(tab);
    await expectFitInBothOrientations(guest);
  }
  await host.clickButton("Leave");
  await expect(host.getRegion("Your recent games")).toBeVisible();
  await expectFitInBothOrientations(host);

  await host.clickLink("Write a bot");
  await chooseRole(host, "Catcher");
  await writeCode(host, createBotSource(`if (view.turnsLeft === 100) throw new Error("Oops");`));
  await expectFitInBothOrientations(host);
  await runBot(host);
  await expectFitInBothOrientations(host);
});

test("a game is played with forced colours, a doubled font, no web font and no storage", async ({
  openPage,
}) => {
  const ann = await openPage("/", { forcedColors: "active", colorScheme: "dark" });
  const { page } = ann;
  ann.allowsNetworkErrors = true;
  await page.route("**/*.woff2", (route) => route.abort());
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  const settings = await page.context().newCDPSession(page);
  await settings.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");

  await ann.hostRoom({ Hunter: 1 });
  await ann.selectOption("Turns");
  const getRadioLabel = (name: string) => page.getByRole("radio", { name, exact: true }).locator("+ span");
  await expect(getRadioLabel("Turns")).toHaveCSS("outline-style", "solid");
  await expect(getRadioLabel("Live")).toHaveCSS("outline-style", "none");
  await expectLayoutToFit(page);

  await ann.startGame();
  await ann.walk("right", "right");
  await ann.clickButton("Pick 34");
  await expect(ann.getMeter("Health").locator(".meter-fill")).toHaveCSS(
    "background-color",
    "rgb(150, 214, 114)",
  );
  await expect(ann.getButton("Details")).toBeVisible();
  await expectLayoutToFit(page);
});
