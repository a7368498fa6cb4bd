// Makes sure that there is a Chromium to test in: Debian's where we may install it, and otherwise Playwright's own.
// `--all` adds Firefox and WebKit, which come only from Debian. If they cannot, the tests say what is missing.
import { findBrowser, findFirefox, findOnPath } from "./browser.js";
import { run } from "./run.js";

const CHROMIUM = ["chromium-headless-shell", "fonts-noto-color-emoji"];
const FIREFOX = ["firefox-esr"];
const WEBKIT = ["webkit2gtk-driver", "xvfb", "gstreamer1.0-plugins-base", "gstreamer1.0-plugins-good"];

const missing = findBrowser() ? [] : [...CHROMIUM];
if (process.argv.includes("--all")) {
  if (!findFirefox()) missing.push(...FIREFOX);
  if (!findOnPath("WebKitWebDriver") || !findOnPath("Xvfb")) missing.push(...WEBKIT);
}

if (missing.length > 0 && process.getuid?.() === 0 && findOnPath("apt-get")) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  run("apt-get", ["update", "-qq"], options);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing], options);
} else if (!findBrowser()) {
  run("npx", ["playwright", "install", "--only-shell", "chromium"]);
}
