import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { DESKTOP, expect, PHONE, test } from "./support/fixtures";
import { User } from "./support/user";
import { startTlsProxy } from "./support/proxy";
import {
  createBotSource,
  chooseRole,
  getEditor,
  getProblems,
  runCatcherBot,
  runBot,
  writeCode,
} from "./support/workshop";
import { createSmallWorld } from "./support/worlds";

async function expectAccessibleLayout(user: User) {
  await user.expectNoAxeViolations();
  const width = await user.page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(user.page.viewportSize()?.width);
}

test("on a desktop, the starter plays in the theatre with its reasons, and the screen fits and passes axe", async ({
  openPage,
}) => {
  const ann = await openPage("/workshop", { ...DESKTOP, reducedMotion: "reduce" });
  await expect(getEditor(ann)).toContainText("class MyHunter");
  await runBot(ann);
  await expect(ann.getRegion("Selected player")).toContainText("Your bot");
  await expect(ann.page.getByTestId("goal")).toContainText(/Exploring|grove/);
  await ann.clickButton("Pause");
  await expectAccessibleLayout(ann);
});

test("the reference loads on demand, starts with the exercise's classes, and is searchable", async ({
  openPage,
}) => {
  const ann = await openPage("/workshop", DESKTOP);
  const request = ann.page.waitForRequest(/ReferencePanel.*\.js/);
  await ann.clickButton("Reference");
  await request;
  const reference = ann.getRegion("Reference");
  await expect(reference.locator("summary").first()).toHaveText(/^Location /);
  await ann.page.keyboard.type("player.sethealth");
  await expect(reference.getByRole("term").first()).toHaveText("setHealth(health: number): void");
  await expect(getEditor(ann)).toBeVisible();
  await ann.page.keyboard.press("Escape");
  await expect(reference).toBeHidden();
  await expect(ann.getButton("Reference")).toBeFocused();
});

test("on a phone, the reference, the room's workshop and its bar fit and pass axe", async ({
  openPage,
  backend,
}) => {
  backend.world = createSmallWorld();
  const ann = await openPage("/", { ...PHONE, reducedMotion: "reduce" });
  await ann.clickButton("Play as Hunter");
  await ann.clickButton("Menu");
  await ann.clickLink("Write a bot");
  await ann.clickButton("Reference");
  await ann.page.getByRole("searchbox").fill("view.tileAt");
  await expect(ann.getRegion("Reference")).toContainText("tileAt(at: Position): Tile | undefined");
  await expectAccessibleLayout(ann);
  await ann.clickButton("Close the reference");
  await writeCode(ann, createBotSource(`throw new Error("A worm");`));
  await expectAccessibleLayout(ann);
  await ann.clickButton("Use in this room");
  await expect(getProblems(ann)).toContainText(["Line 4 Error: A worm"]);
  await expectAccessibleLayout(ann);
});

test("the same seed gives the same game, and another seed another", async ({ openPage }) => {
  const ann = await openPage("/workshop");
  await chooseRole(ann, "Catcher");
  const outcomes = [];
  for (const seed of ["plum", "7", "plum"]) {
    await ann.page.getByLabel("Seed").fill(seed);
    await runBot(ann);
    outcomes.push(await ann.getRegion("Output").textContent());
  }
  expect(outcomes[2]).toBe(outcomes[0]);
  expect(outcomes[1]).not.toBe(outcomes[0]);
});

test("a bot that throws, loops, floods its log or returns an invalid intent loses those turns, and the game continues", async ({
  openPage,
}) => {
  const ann = await openPage("/workshop");
  await runCatcherBot(
    ann,
    createBotSource(`if (view.round === 1) memory.no.such = 1;
if (view.round === 2) throw "a tantrum";
if (view.round === 3) for (;;);
if (view.round === 4) for (;;) console.log("<b>more</b>");
if (view.round === 5) return { intent: { type: "fly" } };
if (view.round === 6) return { intent: { type: "move", direction: "up" } };
if (view.round === 7) console.log("still here", { round: view.round });`),
  );
  await expect(ann.getRegion("Output")).toContainText("It lost 6 turns.");
  await expect(getProblems(ann)).toHaveText([
    /Line 4 TypeError: .* Round 1/,
    /Line 5 It threw "a tantrum" Round 2/,
    /did not answer in 1 s.* Round 3/,
    /Line 7 It logged more than 20 lines in one turn. Round 4/,
    /intent.type is "fly".* Round 5/,
    /was refused.* Round 6/,
  ]);
  await ann.expectText("7 still here { round: 7 }");
  await expect(ann.page.getByText("<b>more</b>").and(ann.page.getByRole("listitem"))).toHaveCount(20);

  await ann.clickButton("Round 2");
  await expect(ann.page.getByRole("slider", { name: "Timeline" })).toHaveValue("2");
  await expect(ann.page.getByTestId("goal")).toHaveText("Lost its turn");
  await getEditor(ann).press("Control+Home");
  await ann.pressKey("Enter");
  await ann.clickButton("Line 6");
  await ann.page.keyboard.type(" // here");
  await expect(getEditor(ann)).toContainText(`throw "a tantrum"; // here`);
});

test("a bot that never returns does not block the run", async ({ openPage }) => {
  const ann = await openPage("/workshop");
  await runCatcherBot(ann, createBotSource("for (;;);"));
  await expect(getProblems(ann)).toHaveText([/did not answer.*3 times/, /its seat waited for the rest/]);
});

test("a file that holds no working bot is explained, with its line", async ({ openPage }) => {
  const ann = await openPage("/workshop");
  const files = [
    [createBotSource("const = 1;"), /Line 4 SyntaxError: Unexpected token/],
    [createBotSource("let a;\nlet a;"), /Line 5 SyntaxError: .*already been declared/],
    [`\nimport fs from "node:fs";\nfs.read();`, /Line 2 It imports "node:fs"/],
    [`import { Bott } from "peaches-adventure";\nclass A extends Bott {}`, /Line 1 .* nothing named Bott/],
    ["export const a = 1;", /It exports no bot/],
    ["for (;;);", /endless loop outside decide/],
  ] as const;
  for (const [code, problem] of files) {
    await writeCode(ann, code);
    await ann.pressKey("Control+Enter");
    await expect(getProblems(ann)).toHaveText([problem], { timeout: 15_000 });
    await ann.expectText("Your bot could not play.");
  }
});

test("the code can reach neither the page, its storage nor the network", async ({ openPage, backend }) => {
  backend.world = createSmallWorld();
  const ann = await openPage();
  // Unlike the game's server, this one allows every origin, so only the sandbox can block a request.
  const requestedUrls: unknown[] = [];
  const host = createServer((request, response) => {
    requestedUrls.push(request.url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", Connection: "close" }).end();
  });
  await once(host.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(host.address() as AddressInfo).port}/`;
  await ann.clickButton("Play as Hunter");
  await ann.clickButton("Menu");
  await ann.clickLink("Write a bot");
  await writeCode(
    ann,
    `const probes = {
  page: () => document.title,
  parent: () => parent.location.href,
  localStorage: () => localStorage.length,
  indexedDB: () => indexedDB.open("peaches"),
  caches: () => caches.open("peaches"),
  fetch: () => fetch("${url}"),
  script: () => importScripts("${url}"),
  module: () => Function("url", "return import(url)")("${url}"),
  socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${url.replace("http", "ws")}"), { onopen, onerror })),
  request: () => { const request = new XMLHttpRequest(); request.open("GET", "${url}", false); request.send(); },
  arithmetic: () => 1 + 1,
};
let open;
Promise.allSettled(Object.entries(probes).map(async ([name, probe]) => (await probe(), name)))
  .then((tries) => (open = tries.flatMap(({ value }) => value ?? [])));
${createBotSource("if (open) throw `only ${open} from the origin ${origin}`;")}`,
  );
  await ann.clickButton("Use in this room");
  await expect(getProblems(ann)).toContainText(['It threw "only arithmetic from the origin null"']);
  expect(requestedUrls).toEqual([]);
  host.close();
  // The browser itself logs each request that the policy stops.
  await ann.page.close();
  expect(ann.errors.splice(0).filter((error) => !error.includes(new URL(url).host))).toEqual([]);
});

test("drafts survive a reload and an upgrade, one per role, and a reset can be undone", async ({
  openPage,
}) => {
  const ann = await openPage("/");
  // As release 0.1.0 stored it.
  await ann.page.evaluate(() => localStorage.setItem("peaches.draft.hunter", '"// my hunter"'));
  await ann.clickLink("Write a bot");
  await expect(getEditor(ann)).toHaveText("// my hunter");
  await chooseRole(ann, "Thief");
  await expect(getEditor(ann)).toContainText("class MyThief");
  await writeCode(ann, "// my thief");
  await ann.page.reload();
  await expect(getEditor(ann)).toHaveText("// my thief");

  await ann.clickButton("Reset");
  await ann.clickButton("Reset to the starter");
  await expect(getEditor(ann)).toContainText("class MyThief");
  await ann.page.reload();
  await ann.clickButton("Reset");
  await ann.clickButton("Bring my draft back");
  await expect(getEditor(ann)).toHaveText("// my thief");

  await chooseRole(ann, "Hunter");
  const [download] = await Promise.all([ann.page.waitForEvent("download"), ann.clickButton("Download")]);
  expect(download.suggestedFilename()).toBe("hunter.ts");
  expect(await readFile(await download.path(), "utf8")).toBe("// my hunter");

  await test.step("Tab goes into the editor and out again", async () => {
    await ann.getButton("Download").press("Tab");
    await expect(getEditor(ann)).toBeFocused();
    await ann.pressKey("Tab");
    await expect(ann.getButton("Run")).toBeFocused();
  });
});

test("a second, idle tab follows what is typed in the first, and never writes it back", async ({
  openPage,
}) => {
  const ann = await openPage("/workshop");
  const idle = new User(await ann.page.context().newPage(), new URL(ann.link).origin);
  await idle.page.goto(ann.link);
  await expect(getEditor(idle)).toContainText("class MyHunter");
  // A write from the idle tab loses characters only in a race, so any write fails the test.
  const writes = await idle.page.evaluateHandle(() => {
    const keys: string[] = [];
    Storage.prototype.setItem = new Proxy(Storage.prototype.setItem, {
      apply: (setItem, storage, args) => keys.push(args[0]) && Reflect.apply(setItem, storage, args),
    });
    return keys;
  });

  const line = "// the quick brown fox jumps over the lazy dog";
  await writeCode(ann, "//");
  await ann.page.keyboard.type(line.slice(2));
  await ann.page.getByLabel("Seed").fill("plum");
  await expect(idle.page.getByLabel("Seed")).toHaveValue("plum");
  for (const tab of [ann, idle]) await expect(getEditor(tab)).toHaveText(line);
  expect(await writes.jsonValue()).toEqual([]);
});

test("it works behind TLS and under a path", async ({ openPage, backend }) => {
  const proxy = await startTlsProxy(backend.server.url, "/peaches");
  try {
    const ann = await openPage(`${proxy.url}workshop`, { ...DESKTOP, ignoreHTTPSErrors: true });
    await runCatcherBot(ann, createBotSource(""));
    await expect(ann.page.getByTestId("goal")).toHaveText("Resting");
    expect(proxy.unprefixedUrls).toEqual([]);
    await ann.page.close();
  } finally {
    proxy.stop();
  }
});
