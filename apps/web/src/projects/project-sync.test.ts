import {
  type Credentials,
  PROJECT_LIMITS,
  type ProjectState,
  type RevisionInfo,
} from "@peaches/protocol/projects";
import { Random } from "@peaches/rules";
import { ServerProcess } from "@peaches/server/testing/server-process";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { MemoryStorage } from "../storage/testing/fake-browser";
import type { RequestOptions } from "./api";
import { isRefused } from "./outbox";
import { type Fault, requestProjects, TestTab } from "./testing/test-tab";

let server: ServerProcess;
let secret: string;
let storage: MemoryStorage;
let tab: TestTab;

beforeAll(async () => {
  server = await ServerProcess.start();
});
afterAll(() => server.dispose());
beforeEach(async () => {
  const body = { name: "Orchard", memberName: "Ann", locationClass: "home", playerClass: "helper" };
  ({ secret } = await requestProjects<Credentials>(server.url, "", { method: "POST", body }));
  storage = new MemoryStorage();
  tab = await openTab();
});

const request = <Body>(path: string, options?: RequestOptions) =>
  requestProjects<Body>(server.url, `/current${path}`, { ...options, secret });

async function openTab(tabStorage = storage) {
  const newTab = new TestTab(server.url, secret, tabStorage);
  await newTab.sync.poll();
  return newTab;
}

async function readServerText(name = "home.ts") {
  return (await request<ProjectState>("")).files.find((file) => file.name === name)?.text;
}

async function readHistory({ includesConflicts = true } = {}) {
  const path = `/files/${tab.getFile().id}/revisions`;
  const revisions = (await request<RevisionInfo[]>(path)).filter(
    ({ isConflict }) => includesConflicts || !isConflict,
  );
  return Promise.all(
    revisions.map(async ({ revision }) => (await request<{ text: string }>(`${path}/${revision}`)).text),
  );
}

/** Starts `task`, and returns once the server has answered it. The returned function delivers the response. */
async function delayResponse(task: () => Promise<unknown>) {
  let openGate = () => {};
  const { responseCount } = tab;
  tab.responseGate = new Promise<void>((resolve) => (openGate = resolve));
  const completion = task();
  await expect.poll(() => tab.responseCount).toBeGreaterThan(responseCount);
  tab.responseGate = undefined;
  return () => (openGate(), completion);
}

it("an edit shown as saved survives kill -9, and one made while the server is down is sent later", async () => {
  tab.setText("saved");
  expect(tab.isSaved).toBe(false);
  expect(await tab.sync.flush()).toBe(true);
  await server.kill();
  tab.setText("offline");
  expect(await tab.sync.flush()).toBe(false);
  expect(tab.sync.state.get().saveError?.code).toBe("network");
  await server.restart();
  expect(await readServerText()).toBe("saved");

  const reloadedTab = await openTab();
  expect(reloadedTab.getFile().text).toBe("offline");
  expect(await reloadedTab.sync.flush()).toBe(true);
  expect(await readServerText()).toBe("offline");
  expect(storage.length).toBe(0);
});

it.each([false, true])("an edit after a lost response is no conflict (reload: %s)", async (reloads) => {
  tab.setText("first");
  tab.getFault = () => "responseLost";
  await tab.sync.flush();
  tab.getFault = () => undefined;
  tab.setText("second");
  expect(await (reloads ? await openTab() : tab).sync.flush()).toBe(true);
  expect((await readHistory()).slice(0, 2)).toEqual(["second", "first"]);
});

it("an edit made during a save stays unsaved until its own response", async () => {
  tab.setText("first");
  const deliverResponse = await delayResponse(() => tab.sync.flush());
  tab.setText("second");
  expect(await deliverResponse()).toBe(false);
  expect(await tab.sync.flush()).toBe(true);
  expect(await readServerText()).toBe("second");
});

it("a poll that was answered before a save does not undo it", async () => {
  const deliverResponse = await delayResponse(() => tab.sync.poll());
  tab.setText("newer");
  tab.sync.createFile("shared.ts", "new");
  await tab.sync.flush();
  await deliverResponse();
  expect([tab.getFile().text, tab.getFile("shared.ts").text]).toEqual(["newer", "new"]);
});

it.each([
  ["keepDraft", "second, continued"],
  ["discardDraft", "first"],
] as const)("after a conflict, %s leaves %j and the history has both texts", async (method, expectedText) => {
  const otherTab = await openTab();
  tab.setText("first");
  otherTab.setText("second");
  await tab.sync.flush();
  expect(await otherTab.sync.flush()).toBe(false);
  expect(otherTab.sync.state.get().drafts[0]?.refusal?.error.code).toBe("conflict");
  otherTab.setText("second, continued");
  // The latest text is not in the history yet, so this does nothing.
  otherTab.sync[method](tab.getFile().id);
  expect(await otherTab.sync.flush()).toBe(false);
  expect(await readServerText()).toBe("first");

  otherTab.sync[method](tab.getFile().id);
  expect(await otherTab.sync.flush()).toBe(true);
  expect([otherTab.getFile().text, await readServerText()]).toEqual([expectedText, expectedText]);
  expect(await readHistory()).toEqual(expect.arrayContaining(["first", "second, continued"]));
});

it("with full browser storage, a draft is marked as not stored and is still saved on the server", async () => {
  storage.quota = 0;
  tab.setText("in memory");
  expect(tab.sync.state.get().drafts.map(({ storedEditId }) => storedEditId)).toEqual([undefined]);
  expect(await tab.sync.flush()).toBe(true);
  expect(await readServerText()).toBe("in memory");
});

it("a refused file stays unsaved with its reason, and does not block another", async () => {
  tab.setText("x".repeat(PROJECT_LIMITS.fileBytes + 1));
  tab.setText("small", "helper.ts");
  expect(await tab.sync.flush()).toBe(false);
  expect(tab.sync.state.get().drafts.map(({ refusal }) => refusal?.error.message)).toEqual([
    "A file has at most 64 KB.",
  ]);
  expect(await readServerText("helper.ts")).toBe("small");
  tab.setText("shorter");
  expect(await tab.sync.flush()).toBe(true);
});

it("edits that a replaced link could not send are sent with the new link", async () => {
  tab.setText("unsent");
  const { memberId } = await request<ProjectState>("");
  ({ secret } = await request<Credentials>(`/members/${memberId}/key`, { method: "POST" }));
  expect(await tab.sync.flush()).toBe(false);
  expect(tab.sync.state.get().saveError?.code).toBe("unauthorized");
  expect(await (await openTab()).sync.flush()).toBe(true);
  expect(await readServerText()).toBe("unsent");
});

const FAULTS: readonly (Fault | undefined)[] = [
  "requestLost",
  "responseLost",
  "diskFull",
  ...Array<undefined>(5),
];

/** "flush" and "poll" start a request without waiting for it. */
const ACTIONS = [
  "edit",
  "edit",
  "edit",
  "flush",
  "poll",
  "save",
  "save",
  "keepDraft",
  "discardDraft",
  "reload",
] as const;

// Each edit appends a unique line, so a line that is missing from a text shows which edit was lost.
it.each(["a", "b", "c", "d"])(
  "random edits, faults and reloads in three tabs lose no edit (seed %s)",
  async (seed) => {
    const random = Random.fromSeed(seed);
    const storages = [storage, storage, new MemoryStorage()];
    const tabs = await Promise.all(storages.map((tabStorage) => openTab(tabStorage)));
    const requests = new Map<TestTab, Promise<unknown>[]>();
    const typedLines: string[] = [];
    const savedTexts = new Set<string>();
    /** The texts that the user chose over another tab's. */
    const keptTexts: string[] = [];
    for (let step = 0; step < 120; step++) {
      const index = random.pick([0, 0, 1, 2]);
      const current = tabs[index] as TestTab;
      const { id, text } = current.getFile();
      const faults = Array.from({ length: 4 }, () => random.pick(FAULTS));
      current.getFault = () => faults.pop();
      const action = random.pick(ACTIONS);
      if (action === "edit") {
        typedLines.push(`// step ${step}.`);
        current.setText(`${text}\n// step ${step}.`);
      } else if (action === "flush" || action === "poll")
        requests.set(current, [...(requests.get(current) ?? []), current.sync[action]()]);
      else {
        await Promise.all(requests.get(current) ?? []);
        if (action === "reload") tabs[index] = await openTab(storages[index]);
        else if (!(await current.sync.flush()) && action !== "save") {
          if (action === "keepDraft" && current.sync.state.get().drafts.some(isRefused))
            keptTexts.push(current.getFile().text);
          current.sync[action](id);
        }
      }
      for (const each of tabs) if (each.isSaved) savedTexts.add(each.getFile().text);
    }
    await Promise.all([...requests.values()].flat());
    // The tab that is opened last adopts whatever the others left in the storage.
    for (const tabStorage of [undefined, ...storages]) {
      if (tabStorage) tabs.push(await openTab(tabStorage));
      for (const each of tabs) {
        each.getFault = () => undefined;
        while (!(await each.sync.flush())) {
          expect(each.sync.state.get().drafts.filter(isRefused)).not.toEqual([]);
          each.sync.discardDraft(each.getFile().id);
        }
      }
    }

    const history = await readHistory();
    expect(typedLines.filter((line) => !history.some((text) => text.includes(line)))).toEqual([]);
    expect(history).toEqual(expect.arrayContaining([...savedTexts]));
    const revisions = await readHistory({ includesConflicts: false });
    const overwrites = revisions.filter((text, index) => !text.startsWith(revisions[index + 1] ?? ""));
    expect(overwrites.filter((text) => !keptTexts.some((kept) => text.startsWith(kept)))).toEqual([]);
    expect(savedTexts.size).toBeGreaterThan(1);
    await Promise.all(tabs.map(({ sync }) => sync.poll()));
    expect(new Set(tabs.map((each) => each.getFile().text))).toEqual(new Set([await readServerText()]));
    expect(storages.map(({ length }) => length)).toEqual([0, 0, 0]);
  },
);
