import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { disableCssAnimations, throttleFrames } from "../support/rendering";
import type { Driver } from "./driver";

const CONTROLS = "button, a, label";
const BLACK = 0x000000ff;
/** These browsers rasterise every frame, with no GPU. */
const FRAME_INTERVALS = { intervalMs: 400, idleIntervalMs: 800 };

/** Page object over a `Driver`, for any browser. `User` has more operations, but needs Playwright's Chromium. */
export class DriverUser {
  constructor(
    readonly driver: Driver,
    private readonly origin: string,
  ) {}

  /** Asserts that the current page has had no errors, and navigates to `path`. */
  async open(path: string) {
    await this.expectNoErrors();
    await this.driver.open(new URL(path, this.origin).href);
    await this.driver.evaluate(throttleFrames, FRAME_INTERVALS);
    await this.driver.evaluate(disableCssAnimations);
    await this.driver.evaluate(() => {
      const errors = (window.errors = []);
      console.error = (...values) => errors.push(values.join(" "));
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
      addEventListener("securitypolicyviolation", (event) => errors.push(`Blocked ${event.blockedURI}`));
    });
  }

  async expectNoErrors() {
    expect(await this.driver.evaluate(() => window.errors ?? [])).toEqual([]);
  }

  /** Returns the text of each element that matches `selector`. */
  getTexts(selector: string): Promise<string[]> {
    return this.driver.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].map((element) =>
          element.textContent.replace(/\s+/g, " ").trim(),
        ),
      selector,
    );
  }

  expectText(text: string) {
    return expect
      .poll(() => this.driver.evaluate(() => document.body.innerText), { timeout: 60_000 })
      .toContain(text);
  }

  /** Waits until a control with this name is enabled and uncovered, and clicks it. */
  async click(name: string) {
    let point;
    await expect
      .poll(
        async () => (point = await this.driver.evaluate(findClickPoint, CONTROLS, name)),
        `"${name}" can be clicked`,
      )
      .toBeTruthy();
    await this.driver.click(point.x, point.y);
  }

  selectOption(list: string, option: string) {
    return this.driver.evaluate(chooseOption, list, option);
  }

  /** Inserts `text` into the first field that matches `selector`. */
  async fillField(selector: string, text: string) {
    await this.driver.evaluate(
      (selector, text) => {
        document.querySelector(selector).focus();
        document.execCommand("insertText", false, text);
      },
      selector,
      text,
    );
  }

  /** Replaces what is in the workshop's editor. */
  async writeCode(code: string) {
    await this.driver.evaluate(() =>
      document.querySelector(".code-editor").shadowRoot.querySelector("[role=textbox]").focus(),
    );
    await this.driver.press("Control", "a");
    await this.driver.press("Backspace");
    await this.driver.evaluate((code) => document.execCommand("insertText", false, code), code);
  }

  /** Returns the cell on which this user's player is drawn. */
  getPosition() {
    return this.driver.evaluate(() => document.querySelector(".stage canvas")?.dataset.you);
  }

  /** Waits until the canvas is completely drawn. What is not drawn is black, and the art has none. */
  expectMapDrawn() {
    return expect(async () => {
      const pixels = await this.readCanvasPixels();
      expect(new Set(pixels).size, "colours on the stage").toBeGreaterThan(200);
      expect(pixels.filter((pixel) => pixel === BLACK).length / pixels.length, "black share").toBeLessThan(
        0.01,
      );
    }).toPass({ timeout: 30_000 });
  }

  private async readCanvasPixels(): Promise<number[]> {
    const box = await this.driver.evaluate(() =>
      document.querySelector(".stage canvas")?.getBoundingClientRect().toJSON(),
    );
    if (!box) return [];
    // Overlays would add their own colours.
    await this.driver.evaluate(showOnlyCanvas, true);
    const screen = PNG.sync.read(await this.driver.screenshot());
    await this.driver.evaluate(showOnlyCanvas, false);
    const pixels: number[] = [];
    for (let y = Math.ceil(box.top); y < Math.floor(box.bottom); y++) {
      for (let x = Math.ceil(box.left); x < Math.floor(box.right); x++)
        pixels.push(screen.data.readUInt32BE((y * screen.width + x) * 4));
    }
    return pixels;
  }
}

// These run in the page.

function findClickPoint(selector: string, name: string) {
  const control = [...document.querySelectorAll(selector)].find(
    (element) => (element.ariaLabel ?? element.textContent).trim() === name,
  );
  if (!control || control.disabled) return null;
  control.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function chooseOption(list: string, option: string) {
  const select = document.querySelector(`select[aria-label="${list}"]`);
  select.selectedIndex = [...select.options].findIndex(({ text }) => text === option);
  select.dispatchEvent(new Event("change", { bubbles: true }));
}

function showOnlyCanvas(isIsolated: boolean) {
  document.body.style.visibility = isIsolated ? "hidden" : "";
  document.querySelector(".stage").style.visibility = isIsolated ? "visible" : "";
}
