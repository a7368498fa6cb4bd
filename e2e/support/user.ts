import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

type Cell = readonly [row: number, col: number];

const ARROW_KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const DIRECTION_OFFSETS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const NETWORK_ERROR = /^(Failed to load resource|WebSocket connection to)/;
const REFUSAL_STATUS = /^Failed to load resource: the server responded with a status of (4\d\d|503)/;
const ROLES = ["Hunter", "Pit Finder", "Helper", "SmartyPants", "Thief"];

/** Runs in the page, since a real click for each seat would cost more than most tests' own steps. */
async function removeSeats(seatCounts: (readonly [role: string, seatCount: number])[]) {
  for (const [role, expectedCount] of seatCounts) {
    const countSeats = () => document.querySelectorAll(`[aria-label="${role} seats"] > li`).length;
    for (let count = countSeats(); count > expectedCount; count--) {
      document.querySelector<HTMLElement>(`[aria-label="One ${role} seat fewer"]`)?.click();
      while (countSeats() !== count - 1) await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
}

/** Page object for one user's tab. It reads and operates only what the page shows. */
export class User {
  /** Console errors, uncaught exceptions and requests to other origins. */
  readonly errors: string[] = [];
  /** The browser itself logs an error for each connection that fails. */
  allowsNetworkErrors = false;

  constructor(
    readonly page: Page,
    origin: string,
    /** Ends the countdown of the room at `link`, if that room is on the test's own server. */
    private readonly skipCountdown?: (link: string) => void,
  ) {
    page.on("console", (message) => {
      // The browser logs the HTTP status of a refused join, which the page explains.
      const isRefusal = message.location().url.includes("/matchmake/") && REFUSAL_STATUS.test(message.text());
      const isExpected = isRefusal || (this.allowsNetworkErrors && NETWORK_ERROR.test(message.text()));
      if (message.type() === "error" && !isExpected) this.errors.push(message.text());
    });
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
    page.on("request", (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith("http") && url.origin !== origin)
        this.errors.push(`Cross-origin request: ${url}`);
    });
  }

  get link() {
    return this.page.url();
  }

  get canvas() {
    return this.page.locator(".stage canvas");
  }

  get nextStep() {
    return this.page.getByTestId("next-step");
  }

  get board() {
    return this.page.getByRole("group", { name: "Your Droppy board" });
  }

  getButton(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  getMeter(name: string) {
    return this.page.getByRole("meter", { name, exact: true });
  }

  getRegion(name: string) {
    return this.page.getByRole("region", { name, exact: true });
  }

  getLog(name = "Events") {
    return this.page.getByRole("log", { name });
  }

  clickButton(name: string | RegExp) {
    return this.getButton(name).click();
  }

  clickLink(name: string) {
    return this.page.getByRole("link", { name, exact: true }).click();
  }

  pressKey(key: string) {
    return this.page.keyboard.press(key);
  }

  /** Opens the lobby's disclosure, unless it is open. */
  async openMoreSettings() {
    await this.page.locator(".lobby-more").evaluate((details: HTMLDetailsElement) => (details.open = true));
  }

  async selectOption(option: string) {
    const label = this.page.locator(".choice-options label").getByText(option, { exact: true });
    await label.evaluate((element) => element.closest("details")?.setAttribute("open", ""));
    const radio = this.page.getByRole("radio", { name: option, exact: true });
    await radio.click();
    await expect(radio).toBeChecked();
  }

  expectText(text: string | RegExp) {
    return expect(this.page.getByText(text).first()).toBeVisible();
  }

  setName(name: string) {
    return this.page.getByLabel("Your name").fill(name);
  }

  /** Opens a link in another tab of the same browser. */
  async openTab(link: string) {
    const tab = new User(await this.page.context().newPage(), new URL(link).origin);
    await tab.page.goto(link);
    return tab;
  }

  /** Sets the preference behind the menu's Assist switch, for a test that follows the large button. */
  enableAssist() {
    return this.page.evaluate(() => {
      localStorage.setItem("peaches.assist", "true");
      dispatchEvent(new StorageEvent("storage", { key: "peaches.assist" }));
    });
  }

  /** Sets the preference behind the Details button, which opens a large screen's side panels. */
  showDetails() {
    return this.page.evaluate(() => {
      localStorage.setItem("peaches.showsDetails", "true");
      dispatchEvent(new StorageEvent("storage", { key: "peaches.showsDetails" }));
    });
  }

  async takeSeat(role: string) {
    // The start page has buttons of the same names, and stays visible while a room is being created.
    await expect(this.getButton("Create room")).toBeHidden();
    await this.clickButton(`Play as ${role}`);
    await expect(this.getButton(`Play as ${role}`)).toBeHidden();
  }

  /** Creates a room whose only seats are these, and takes the first. */
  async hostRoom(seats: Record<string, number>) {
    await this.clickButton("Create room");
    await this.takeSeat(Object.keys(seats)[0]);
    await this.page.evaluate(
      removeSeats,
      ROLES.map((role) => [role, seats[role] ?? 0] as const),
    );
  }

  /** Starts the game, and waits until the countdown is over here and for these guests. */
  async startGame(...guests: User[]) {
    await this.clickButton("Start game");
    await expect(this.page.locator(".screen")).toBeVisible();
    this.skipCountdown?.(this.link);
    for (const { page } of [this, ...guests]) {
      await expect(page.locator(".screen")).toBeVisible();
      await expect(page.getByRole("timer", { name: "Countdown" })).toBeHidden();
    }
  }

  /** Frames are throttled, so `data-you` can lag behind the rest of the page until the next one. */
  private waitForFrame() {
    return this.canvas.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  }

  /** The cell on which this user's player is drawn. */
  async getPosition(): Promise<Cell> {
    await this.waitForFrame();
    await expect(this.canvas).toHaveAttribute("data-you", /\.00,\d+\.00$/);
    const [row, col] = String(await this.canvas.getAttribute("data-you")).split(",");
    return [Math.round(Number(row)), Math.round(Number(col))];
  }

  async expectPosition([row, col]: Cell) {
    await this.waitForFrame();
    await expect(this.canvas).toHaveAttribute("data-you", `${row}.00,${col}.00`);
  }

  async walk(...directions: (keyof typeof ARROW_KEYS)[]) {
    for (const direction of directions) {
      const [row, col] = await this.getPosition();
      await this.pressKey(ARROW_KEYS[direction]);
      await this.expectPosition([
        row + DIRECTION_OFFSETS[direction][0],
        col + DIRECTION_OFFSETS[direction][1],
      ]);
    }
  }

  /** Clicks a cell of the enlarged map, whose coordinates do not depend on the camera. `mapSize` is in cells. */
  async clickOnMap([row, col]: Cell, mapSize: number, button: "left" | "right" = "left") {
    await this.clickButton("Map");
    const map = this.getButton("Map").locator("canvas");
    const width = await map.evaluate((canvas) => canvas.clientWidth);
    await map.click({
      button,
      position: { x: ((col + 0.5) * width) / mapSize, y: ((row + 0.5) * width) / mapSize },
    });
  }

  /** Makes the page opaque during `action`, for checks that depend on its colours or on the compositor. */
  async runWithPainting<Result>(action: () => Promise<Result>): Promise<Result> {
    const setPainted = (isPainted: boolean) =>
      this.page.evaluate(
        (force) => document.documentElement.toggleAttribute("data-painted", force),
        isPainted,
      );
    await setPainted(true);
    const result = await action();
    await setPainted(false);
    return result;
  }

  async expectNoAxeViolations() {
    // An element has its final size and position only after its animations.
    await this.page.evaluate(() =>
      document
        .getAnimations()
        .forEach(
          (animation) => Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.finish(),
        ),
    );
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const violations = await this.runWithPainting(() =>
      this.page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations),
    );
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
}
