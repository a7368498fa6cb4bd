import { getRoomFacts } from "../apps/server/src/room/room-facts";
import { expect, PHONE, test } from "./support/fixtures";
import { User } from "./support/user";
import { MAP_SIZE, createSmallWorld } from "./support/worlds";

test("a friend joins by link, a third watches, and the game is played to its end and again", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld();
  const ann = await openPage();
  await ann.setName("Ann");
  await ann.hostRoom({ Hunter: 1, Helper: 1 });
  const link = await ann.page.getByLabel("Invite link").inputValue();
  const bob = await openPage(link);
  await bob.setName("Bob");
  await bob.takeSeat("Helper");
  await bob.clickButton("I’m ready");
  await ann.expectText("Everyone is ready.");
  const cat = await openPage(link);
  await ann.startGame();

  await cat.expectText("You see what the team knows");
  await expect(bob.board).toBeVisible();
  await ann.walk("right", "right");
  await ann.clickButton("Pick 34");
  await expect(cat.getLog()).toContainText("Ann picked up 34 peaches.");
  await ann.walk("left", "left");
  await expect(ann.getButton("Deposit 34")).toBeVisible();
  await ann.pressKey("Space");

  for (const user of [ann, bob, cat]) await expect(user.getRegion("Results")).toContainText("The team wins!");
  await expect(ann.page.getByRole("row", { name: "Ann Hunter (you) 34" })).toBeVisible();
  await expect(bob.page.getByRole("row", { name: "Ann won 1 of 1 game 34" })).toBeVisible();
  await expect(bob.page.getByRole("list", { name: "Awards" })).toContainText("Ann: 34 peaches carried Home");

  await ann.clickButton("Rotate roles");
  await bob.expectText("The next game starts in");
  await ann.clickButton("Start now");
  await expect(ann.getRegion("Your role")).toContainText("Helper");
  await expect(bob.getRegion("Your role")).toContainText("Hunter");
  expect(bob.link).toBe(link);
});

test("the start page seats a Hunter among bots, and holds the clock until the first move", async ({
  openPage,
  backend,
}) => {
  const ann = await openPage();
  await ann.clickButton("Play as Hunter");
  await ann.expectText("You are the Hunter");
  await ann.getPosition();
  const [controller] = backend.server.openRooms.values();
  expect(getRoomFacts(controller)).toMatchObject({ hold: "firstMove", round: 0 });

  await ann.walk("up");
  await expect.poll(() => getRoomFacts(controller).round).toBeGreaterThan(2);
  await expect(ann.page.getByText("You are the Hunter")).toBeHidden();
});

test("Play now seats the Helper, whose world can be retried and shared without showing the seed", async ({
  openPage,
  backend,
}) => {
  const ann = await openPage();
  await ann.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await ann.clickButton("Play now");
  await expect(ann.board).toBeVisible();
  const [controller] = backend.server.openRooms.values();
  const { seed, game } = controller.match;
  // Closing rounds without the bots' turns reaches the round limit quickly.
  while (!game.ending) controller.match.runner.closeRound();
  controller.reconcileState();
  await expect(ann.getRegion("Results")).toContainText(/Night fell.*and was \d+ short/);
  await expect(ann.page.getByRole("img", { name: "0 of 3 stars" })).toBeVisible();
  await expect(ann.getRegion("Results")).not.toContainText(seed);

  await ann.clickButton("Share this world");
  await ann.expectText("Copied");
  const bob = await openPage(await ann.page.evaluate(() => navigator.clipboard.readText()));
  await bob.clickButton("Play as Thief");
  await bob.getPosition();
  await ann.clickButton("Retry this world");
  await expect(ann.getRegion("Results")).toBeHidden();
  expect([...backend.server.openRooms.values()].map(({ match }) => match.seed)).toEqual([seed, seed]);
});

test("a Helper alone in Classic is warned, and is one click from Adventure", async ({ openPage }) => {
  const ann = await openPage();
  await ann.clickButton("Create room");
  await ann.takeSeat("Helper");
  await ann.selectOption("Classic");
  await ann.expectText("seldom call a Helper");
  await ann.clickButton("Play Adventure");
  await ann.expectText("peaches Home by nightfall");
  await expect(ann.page.getByRole("radio", { name: "Live" })).toBeChecked();
});

test("two tabs of one browser are two people, and a reload keeps the seat", async ({ openPage, backend }) => {
  const first = await openPage();
  await first.hostRoom({ Hunter: 1, Helper: 1 });
  const second = new User(await first.page.context().newPage(), backend.server.url);
  await second.page.goto(backend.server.url);
  await second.page.getByLabel("Room code").fill(` ${first.link.slice(-5).toLowerCase()} `);
  await second.clickButton("Join");
  await second.takeSeat("Helper");
  await first.startGame();

  await first.page.reload();
  await expect(first.getRegion("Your role")).toContainText("Hunter");
  await expect(second.getRegion("Your role")).toContainText("Helper");
  expect(second.errors).toEqual([]);
});

test("chat is escaped, typing moves nobody, and only the team gets a ping", async ({ openPage, backend }) => {
  backend.world = createSmallWorld({ "thief-1": { at: [0, 0] } });
  const ann = await openPage();
  await ann.setName("<b>Ann</b> 👩‍🌾 مها");
  await ann.hostRoom({ Hunter: 2, Thief: 1 });
  const [bob, thief] = [await openPage(ann.link), await openPage(ann.link)];
  await bob.takeSeat("Hunter");
  await thief.takeSeat("Thief");
  await ann.startGame();

  await ann.clickOnMap([2, 5], MAP_SIZE, "right");
  await expect(bob.getLog("Announcements")).toContainText("pinged 2 up and 1 right");
  await ann.pressKey("Escape");
  await ann.pressKey("Enter");
  await ann.page.keyboard.type("<i>wasd</i> dad");
  await ann.pressKey("Enter");
  await thief.expectText("<b>Ann</b> 👩‍🌾 مها: <i>wasd</i> dad");
  expect(await thief.getLog("Announcements").textContent()).not.toContain("pinged");
  await ann.walk("right");
  await ann.expectPosition([4, 5]);
});

test("the host lists, pauses, silences, locks and removes", async ({ openPage }) => {
  const ann = await openPage();
  await ann.setName("Ann");
  await ann.hostRoom({ Hunter: 2 });
  const toggle = (name: string) => ann.page.getByRole("switch", { name }).click();
  const bob = await openPage();
  expect(await (await bob.page.request.get(`${bob.link}api/rooms`)).json()).toEqual([]);
  await ann.page.getByText("More settings").click();
  await toggle("List the room");
  await bob.setName("Bob");
  await bob.clickLink("Ann’s peach hunt");
  await bob.takeSeat("Hunter");
  await ann.startGame();

  await ann.clickButton("Menu");
  await ann.clickButton("Pause");
  await bob.expectText("The host has paused the game");
  await ann.clickButton("Menu");
  await toggle("Allow chat");
  await expect(bob.getButton("Chat")).toBeHidden();
  await toggle("Lock the room");
  await ann.clickButton("Remove Bob");
  await bob.expectText("The host removed you");
  await (await openPage(ann.link)).expectText("This room is locked");
});

test("the invite says when it works only here, and copies without the clipboard API", async ({
  openPage,
}) => {
  const ann = await openPage();
  // An insecure origin has no clipboard API.
  await ann.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await ann.clickButton("Create room");
  await ann.expectText("--host 0.0.0.0");
  await expect(ann.page.getByRole("img", { name: "QR code of the invite link" })).toBeVisible();
  await ann.clickButton("Copy link");
  await ann.expectText("Copied");
  await ann.page.getByLabel("Chat message", { exact: true }).press("ControlOrMeta+v");
  await expect(ann.page.getByLabel("Chat message", { exact: true })).toHaveValue(ann.link);
});

test("a host is told how to reach a friend elsewhere, and the invite takes a tunnel's address", async ({
  openPage,
}) => {
  const ann = await openPage("/", PHONE);
  await ann.clickButton("Create room");
  await ann.page.getByText("A friend in another town?").click();
  const { origin, pathname } = new URL(ann.link);
  await ann.expectText(`cloudflared tunnel --url ${origin}`);
  const [address, link] = [ann.page.getByLabel("Public address"), ann.page.getByLabel("Invite link")];
  await address.fill("192.168.1.20");
  await ann.expectText("192.168.1.20 cannot be reached from the internet.");
  await expect(link).toHaveValue(ann.link);

  await address.fill("games.example.org");
  await expect(link).toHaveValue(`https://games.example.org${pathname}`);
  await expect(ann.page.getByText("works only on this computer")).toBeHidden();
  await ann.expectNoAxeViolations();
  await ann.page.reload();
  await expect(link).toHaveValue(`https://games.example.org${pathname}`);
});

test("an unknown room code shows an error", async ({ openPage }) => {
  await (await openPage("/r/zzzzz")).expectText("There is no room ZZZZZ");
});
