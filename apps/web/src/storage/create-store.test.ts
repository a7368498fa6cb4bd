import { beforeEach, expect, it } from "vitest";
import { FakeBrowser } from "./testing/fake-browser";

let browser: FakeBrowser;
beforeEach(() => void (browser = new FakeBrowser()));

const openTab = () =>
  browser.openTab(async () => {
    const { createPersistentStore, isString, isArrayOf } = await import("./create-store");
    const conflicts: string[] = [];
    const text = createPersistentStore("text", "", isString, {
      toFile: (value) => new File([value], "text.ts"),
      onConflict: (value) => conflicts.push(value),
    });
    const list = createPersistentStore("list", [], isArrayOf(isString));
    const failures = await import("./failed-writes");
    const getCauses = () => [...failures.failedWrites.get().values()].map(({ cause }) => cause);
    return { text, list, conflicts, getCauses, ...failures };
  });

it("reports a write over the quota, and offers the latest value as a file", async () => {
  const tab = await openTab();
  tab.text.set("a");
  browser.fillStorage();
  tab.text.set("ab");
  tab.text.set("abc");
  expect(tab.getCauses()).toEqual(["full"]);
  expect(await tab.getUnsavedFiles()[0].text()).toBe("abc");
  expect((await openTab()).text.get()).toBe("a");
});

it("reports blocked storage, and keeps the value in memory", async () => {
  Object.defineProperty(browser.window, "localStorage", {
    get() {
      throw new DOMException("Access is denied.", "SecurityError");
    },
  });
  const tab = await openTab();
  tab.list.update((items) => [...items, "a"]);
  tab.list.update((items) => [...items, "b"]);
  expect([tab.getCauses(), tab.list.get(), tab.getUnsavedFiles()]).toEqual([["blocked"], ["a", "b"], []]);
});

it("repeats a failed write when a removal frees space", async () => {
  const tab = await openTab();
  tab.list.set(["a long item that takes space"]);
  browser.fillStorage();
  tab.text.set("work");
  tab.list.remove();
  expect([tab.getCauses(), (await openTab()).text.get()]).toEqual([[], "work"]);
});

it("merges updates from two tabs, before the storage event and after a failed write", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.list.update((items) => [...items, "a"]);
  browser.fillStorage();
  second.list.update((items) => [...items, "b"]);
  browser.localStorage.quota = Infinity;
  first.list.update((items) => [...items, "c"]);
  second.retryFailedWrites();
  expect((await openTab()).list.get()).toEqual(["a", "c", "b"]);
});

it("keeps unsaved text when another tab writes, and passes that tab's text to onConflict", async () => {
  const [first, second] = [await openTab(), await openTab()];
  browser.fillStorage();
  first.text.set("first");
  browser.localStorage.quota = Infinity;
  second.text.set("second");
  browser.dispatchStorageEvents();
  expect(first.text.get()).toBe("first");
  first.retryFailedWrites();
  expect(first.conflicts).toEqual(["second"]);
});

it("reports no conflict for a write that it has read, also after the back/forward cache", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.text.set("a");
  browser.window.dispatchEvent(new Event("pageshow"));
  second.text.set(`${second.text.get()}b`);
  browser.dispatchStorageEvents();
  expect([first.text.get(), first.conflicts, second.conflicts]).toEqual(["ab", [], []]);
});

it("reports work as unsaved when another tab clears the storage", async () => {
  const tab = await openTab();
  tab.text.set("work");
  browser.localStorage.items.clear();
  browser.dispatchStorageEvents([null]);
  expect([tab.getCauses(), tab.text.get()]).toEqual([["cleared"], "work"]);
});
