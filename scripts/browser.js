// Finds the browsers that tests, benchmarks and screenshots use.
import { existsSync, globSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell has no browser UI to start with each page, and so takes a third less processor time. */
const CHROMIUM_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

export function findOnPath(name) {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((directory) => join(directory, name));
  return candidates.find((path) => existsSync(path));
}

/** `CHROMIUM`, else one on the PATH, else undefined, which means Playwright's own. */
export function findBrowser() {
  return process.env.CHROMIUM || CHROMIUM_NAMES.map(findOnPath).find(Boolean);
}

export function findFirefox() {
  return process.env.FIREFOX || findOnPath("firefox-esr") || findOnPath("firefox");
}

/** WebKitGTK's own browser, which Debian keeps in a directory named after the architecture. */
export function findMiniBrowser() {
  return process.env.MINIBROWSER || globSync("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")[0];
}

export function launchOptions(...extraArgs) {
  // Chromium refuses to run as root with its sandbox on, and it opens only our own pages.
  const args = ["--no-sandbox", "--disable-background-networking", "--disable-component-update"];
  // Nobody hears the sound, and with the default buffer it wakes two threads every few milliseconds.
  return { executablePath: findBrowser(), args: [...args, "--audio-buffer-size=8192", ...extraArgs] };
}
