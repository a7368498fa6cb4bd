import { expect, PHONE, test } from "./support/fixtures";
import { createPeaches, MAP_SIZE, createSmallWorld } from "./support/worlds";

test("a Helper plays Droppy, answers the alarm, delivers, walks Home and is on standby again", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld({ "hunter-1": { at: [7, 7], health: 8 } }, { dispatchRounds: null });
  const helper = await openPage();
  await helper.setName("Hal");
  await helper.hostRoom({ Helper: 1, Hunter: 1 });
  const hunter = await openPage(helper.link);
  await hunter.setName("Ann");
  await hunter.takeSeat("Hunter");
  await hunter.showDetails();
  await helper.startGame();

  await expect(helper.getMeter("Ann's health")).toHaveText("8");
  // This key is still down at the alarm, and the pit lies that way.
  await helper.page.keyboard.down("ArrowLeft");
  await expect(helper.board).toHaveAttribute("data-column", "0");
  await hunter.clickButton("Call for help");
  await helper.expectText("Ann needs you!");
  await expect(hunter.nextStep).toContainText("Hal is coming: 6 steps north-west");
  await expect(hunter.getRegion("Home")).toContainText("Calling! Hal is 6 steps away");
  await expect(helper.page.getByText("Ann needs you!")).toBeHidden();
  await helper.expectPosition([4, 4]);
  await helper.page.keyboard.up("ArrowLeft");

  await expect(helper.nextStep).toContainText("Run to Ann: 6 steps south-east");
  await helper.walk("right", "down", "down", "down");
  await helper.clickButton(/^1 Ann a rescue/);
  await Promise.all([helper.expectText("You rescued Ann!"), hunter.expectText("Hal rescued you!")]);
  await expect(hunter.getMeter("Peaches carried")).toHaveText("5 / 25");
  await expect(helper.nextStep).toContainText("Walk back Home");

  await helper.walk("left", "left", "up", "up");
  await helper.clickButton(/^\d Home next call/);
  await helper.expectText("On standby");
  expect(Number(await helper.page.getByTestId("score").textContent())).toBeGreaterThanOrEqual(20);
});

test("a Hunter walks by pointer, sees what each grove holds and risks, and eats", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld({ "hunter-1": { health: 60 } }, { target: 100 });
  const ann = await openPage();
  await ann.hostRoom({ Hunter: 1 });
  await ann.startGame();
  const notes = ann.getRegion("Your notes");
  await expect(notes).toBeHidden();
  await ann.clickButton("Details");
  await expect(notes).toContainText("122 steps north50% sting risk, up to −5");
  // This world has too few peaches, and that card is more urgent than a tip.
  await ann.clickButton("Play on");
  await ann.expectText("That grove has bees");

  await ann.clickOnMap([2, 4], MAP_SIZE);
  await ann.clickButton("Pick 12");
  await expect(ann.getMeter("Peaches carried")).toHaveText("12 / 100");
  const health = Number(await ann.getMeter("Health").textContent());
  await ann.clickButton("Eat +5");
  await expect(ann.getMeter("Health")).toHaveText(String(health + 5));
  await ann.pressKey("g");
  await expect(notes).toContainText("11right here75% sting risk, up to −10");

  await ann.page.reload();
  await ann.clickButton("Play on");
  await ann.walk("down");
  expect(await ann.page.getByText("That grove has bees").count()).toBe(0);
});

test("the large button chooses no destination until Assist is on, which marks the result", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld();
  const ann = await openPage();
  await ann.hostRoom({ Hunter: 1 });
  await ann.startGame();
  await expect(ann.getButton("1 Grove 34 peaches 2 steps looks safe")).toBeVisible();
  await expect(ann.getButton("Go to the grove")).toBeHidden();
  await ann.pressKey("1");
  await ann.clickButton("Pick 34");

  await ann.clickButton("Menu");
  await ann.page.getByRole("switch", { name: "Assist" }).click();
  await ann.clickButton("Close");
  await ann.clickButton("Go Home");
  await ann.clickButton("Deposit 34");
  await ann.expectText("Hunter (you), with Assist");
});

test("a Pit Finder feels a draught, flags the pit and reports it at Home", async ({ openPage, backend }) => {
  backend.world = createSmallWorld({}, { wrongFlagCost: 10, pitCounts: false, roughGround: false });
  const fay = await openPage();
  await fay.enableAssist();
  await fay.showDetails();
  await fay.hostRoom({ "Pit Finder": 1 });
  await fay.startGame();
  await fay.walk("left");
  await expect(fay.nextStep).toContainText("A draught! One of 3 cells");

  await fay.pressKey("Shift+ArrowUp");
  await expect(fay.getMeter("Health")).toHaveText("90");
  await expect(fay.nextStep).toContainText("One of 2 cells");
  await fay.clickButton("Flag");
  await fay.pressKey("ArrowLeft");
  await expect(fay.nextStep).toContainText("Report 1 pit at Home: 1 step east");
  await fay.walk("right");
  await expect(fay.getRegion("Home")).toContainText("1 pit reported");
});

test("SmartyPants offers advice, and one tap buys it", async ({ openPage, backend }) => {
  backend.world = createSmallWorld(
    {
      "hunter-1": { at: [0, 8], peaches: createPeaches(10) },
      "smarty-1": { at: [0, 6] },
    },
    { smartyCallsEvery: null },
  );
  const sam = await openPage();
  await sam.hostRoom({ SmartyPants: 1, Hunter: 1 });
  const ann = await openPage(sam.link);
  await ann.setName("Ann");
  await ann.takeSeat("Hunter");
  // The offer lasts a few rounds, which in this pace wait for both of them.
  await sam.selectOption("Turns");
  await sam.showDetails();
  await sam.startGame();

  await expect(sam.nextStep).toContainText("Bump into Ann to make a sale: 2 steps east");
  await sam.walk("right");
  await sam.expectText("Waiting for the others");
  await ann.walk("left");
  await ann.clickButton("Buy for 7 peaches");
  await expect(ann.getMeter("Peaches carried")).toHaveText("3 / 100");
  await expect(ann.getButton(/^\d Grove/)).toBeVisible();
  await expect(sam.getMeter("Your own goal")).toContainText("7 /");
  await expect(sam.getRegion("Your notes")).toContainText("Has bought 1");
});

test("the Thief robs a Hunter, must wait to rob again, and is warned of SmartyPants", async ({
  openPage,
  backend,
}) => {
  const players = {
    "hunter-1": { at: [0, 1], peaches: createPeaches(30) },
    "thief-1": { at: [0, 0], peaches: createPeaches(2) },
    "smarty-1": { at: [0, 4] },
  } as const;
  backend.world = createSmallWorld(players, { meetAgainAfter: 1000 });
  const tom = await openPage();
  await tom.hostRoom({ Thief: 1, Hunter: 1, SmartyPants: 1 });
  const [ann, sam] = [await openPage(tom.link), await openPage(tom.link)];
  await ann.setName("Ann");
  await ann.takeSeat("Hunter");
  await sam.takeSeat("SmartyPants");
  for (const user of [tom, ann]) await user.showDetails();
  await tom.startGame();

  await expect(tom.getRegion("Your notes")).toContainText("Annoff guard");
  await expect(tom.nextStep).toContainText("Bump into Ann, who carries 30");
  await tom.walk("right");
  await expect(ann.getLog()).toContainText(/stole \d+ peach|tried to rob Ann/);
  await expect(tom.getRegion("Your notes")).toContainText(/Annagain in \d+ s/);
  await tom.walk("right");
  await expect(tom.nextStep).toContainText("Watch out! SmartyPants is 2 steps east");
});

test("whoever is out plays Droppy during the wait, and is then revived", async ({ openPage, backend }) => {
  backend.world = createSmallWorld({ "hunter-1": { at: [5, 4], health: 20 } }, { reviveAfter: 24 });
  const ann = await openPage();
  await ann.hostRoom({ Hunter: 1 });
  await ann.startGame();
  await ann.getPosition();
  await ann.pressKey("ArrowDown");
  await expect(ann.board).toBeVisible();
  await expect(ann.getMeter("Wait")).toContainText("Waking in");
  await ann.expectText("You are back!");
  await ann.expectPosition([5, 4]);
});

test("a touch that is held for Droppy does not move the Helper", async ({ openPage, backend }) => {
  backend.world = createSmallWorld({ "hunter-1": { at: [7, 7], health: 8 } }, { dispatchRounds: null });
  const helper = await openPage("/", PHONE);
  await helper.hostRoom({ Helper: 1, Hunter: 1 });
  const hunter = await openPage(helper.link);
  await hunter.takeSeat("Hunter");
  await helper.startGame();

  const touch = await helper.page.context().newCDPSession(helper.page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 80, y: 610 }] });
  await expect(helper.board).toHaveAttribute("data-column", "0");
  await hunter.clickButton("Call for help");
  await helper.expectText("needs you!");
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 84, y: 612 }] });
  await expect(helper.page.getByText("needs you!")).toBeHidden();
  expect(await helper.getPosition()).toEqual([4, 4]);
});
