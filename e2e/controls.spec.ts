import { expect, PHONE, PHONE_LANDSCAPE, test } from "./support/fixtures";
import { tapCell } from "./support/play-layout";
import { WebSocketProxy } from "./support/websocket-proxy";
import { createPeaches, createSmallWorld } from "./support/worlds";

test.beforeEach(({ backend }) => {
  backend.world = createSmallWorld();
});

test("with a 150 ms round trip, a step starts in the frame after the key press", async ({ openPage }) => {
  const ann = await openPage();
  await WebSocketProxy.install(ann.page, 150);
  await ann.hostRoom({ Hunter: 1 });
  await ann.startGame();
  await ann.expectPosition([4, 4]);

  await ann.canvas.evaluate((canvas) => {
    const recordNextFrame = () =>
      requestAnimationFrame(() => (canvas.dataset.nextFrame = canvas.dataset.you));
    addEventListener("keydown", recordNextFrame, { once: true });
  });
  await ann.walk("right");
  await expect(ann.canvas).toHaveAttribute("data-next-frame");
  const column = Number((await ann.canvas.getAttribute("data-next-frame"))?.split(",")[1]);
  expect(column).toBeGreaterThan(4);
  await ann.walk("right");
  await ann.clickButton("Pick 34");
  await expect(ann.getMeter("Peaches carried")).toHaveText("34 / 100");
});

test("a predicted step that the server refuses is rolled back", async ({ openPage }) => {
  const host = await openPage();
  await host.hostRoom({ Hunter: 2 });
  const ann = await openPage(host.link);
  const proxy = await WebSocketProxy.install(ann.page);
  await ann.takeSeat("Hunter");
  await host.startGame(ann);
  await ann.walk("right");

  // The proxy pauses as briefly as possible, since the client's heartbeat soon times out.
  await host.clickButton("Menu");
  proxy.pause();
  await host.clickButton("Pause");
  await host.expectText("Paused");
  await ann.walk("up");
  proxy.resume();
  await ann.expectPosition([4, 5]);
  await expect(ann.getLog("Announcements")).toContainText("The game is paused.");
});

test("keys are mapped by physical position, and a held key repeats until the map's edge", async ({
  openPage,
}) => {
  const ann = await openPage();
  await ann.hostRoom({ Hunter: 1 });
  await ann.startGame();
  await ann.expectPosition([4, 4]);
  // On AZERTY the key with code KeyW is Z.
  await ann.page.dispatchEvent("body", "keydown", { code: "KeyW", key: "z" });
  await ann.expectPosition([0, 4]);
  await ann.page.dispatchEvent("body", "keyup", { code: "KeyW", key: "z" });
  await ann.pressKey("ArrowUp");
  await expect(ann.getLog("Announcements")).toContainText("That is the edge of the world.");
});

test("the letter shown for Eat eats on Dvorak, and a Ctrl-click pings", async ({ openPage, backend }) => {
  backend.world = createSmallWorld({ "hunter-1": { health: 60, peaches: createPeaches(3) } });
  const ann = await openPage();
  await ann.hostRoom({ Hunter: 1 });
  await ann.startGame();
  await ann.expectPosition([4, 4]);
  await expect(ann.getButton(/^Eat/).locator("kbd")).toHaveText("E");
  // Dvorak has its E where QWERTY has D.
  await ann.page.dispatchEvent("body", "keydown", { code: "KeyD", key: "e" });
  await expect(ann.getLog("Announcements")).toContainText("ate a peach");

  await ann.canvas.click({ modifiers: ["Control"] });
  await expect(ann.getLog("Announcements")).toContainText("pinged");
});

test("Cmd and the context menu release held keys, and a keyup leaves another key of the same direction held", async ({
  openPage,
}) => {
  const ann = await openPage();
  await ann.hostRoom({ Hunter: 1 });
  await ann.startGame();
  await ann.expectPosition([4, 4]);
  const dispatchKeys = (...events: [type: string, init?: KeyboardEventInit][]) =>
    ann.page.evaluate(
      (all) => all.forEach(([type, init]) => dispatchEvent(new KeyboardEvent(type, init))),
      events,
    );
  const up = { code: "ArrowUp", key: "ArrowUp" };
  const down = { code: "ArrowDown", key: "ArrowDown" };
  const right = { code: "ArrowRight", key: "ArrowRight" };

  await dispatchKeys(["keydown", up], ["keydown", { code: "MetaLeft", key: "Meta", metaKey: true }]);
  await ann.expectPosition([3, 4]);
  await dispatchKeys(["keydown", right], ["keydown", { code: "Numpad6", key: "6" }], ["keyup", right]);
  await ann.expectPosition([3, 8]);
  await dispatchKeys(["keyup", { code: "Numpad6", key: "6" }], ["keydown", down], ["contextmenu"]);
  await ann.expectPosition([4, 8]);
  await ann.walk("left", "up", "left");
});

test("the Turns pace announces the surroundings to a screen reader", async ({ openPage }) => {
  const ann = await openPage();
  await ann.hostRoom({ Hunter: 1 });
  await ann.selectOption("Turns");
  await ann.startGame();
  await expect(ann.page.getByRole("application")).toBeFocused();
  await ann.walk("down");
  const announcements = ann.getLog("Announcements");
  await expect(announcements).toContainText(
    "Meadow, row 5, column 4. You hear snoring. down: perhaps a bear.",
  );
  await expect(announcements).toContainText(
    "Grove with 34 peaches, 1 up and 2 right. Home is 1 up. Health 100, carrying 0.",
  );
  await ann.walk("down");
  await expect(announcements).toContainText("was mauled by a bear and lost 25 health");
});

for (const [name, device] of Object.entries({ portrait: PHONE, landscape: PHONE_LANDSCAPE })) {
  test(`a phone in ${name} plays a whole game by touch, and never scrolls or zooms`, async ({ openPage }) => {
    const ann = await openPage("/", device);
    await ann.hostRoom({ Hunter: 1 });
    await ann.startGame();
    await ann.expectPosition([4, 4]);
    for (const column of [5, 6]) {
      await ann.getButton("Step right").tap();
      await ann.expectPosition([4, column]);
    }
    await ann.getButton("Pick 34").tap();
    await expect(ann.getMeter("Peaches carried")).toHaveText("34 / 100");

    const touch = await ann.page.context().newCDPSession(ann.page);
    const goal = await ann.getRegion("The team's goal").boundingBox();
    await ann.runWithPainting(async () => {
      await touch.send("Input.synthesizePinchGesture", {
        x: Number(goal?.x) + 90,
        y: 24,
        scaleFactor: 2,
        gestureSourceType: "touch",
      });
      await touch.send("Input.synthesizeScrollGesture", {
        x: 100,
        y: 60,
        yDistance: -50,
        gestureSourceType: "touch",
      });
    });
    expect(await ann.page.evaluate(() => [visualViewport?.scale, scrollX, scrollY])).toEqual([1, 0, 0]);

    await tapCell(ann, [4, 5]);
    await ann.expectPosition([4, 5]);
    await ann.clickOnMap([3, 4], 9);
    await ann.expectPosition([3, 4]);
    await ann.getButton("Step down").tap();
    await ann.getButton("Deposit 34").tap();
    await ann.expectText("The team wins!");
  });
}

test("mute persists across a reload", async ({ openPage }) => {
  const ann = await openPage();
  await ann.clickButton("Play as Hunter");
  await ann.clickButton("Turn sound off");
  await ann.page.reload();
  await expect(ann.getButton("Turn sound on")).toBeVisible();
});
