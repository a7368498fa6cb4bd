import { beforeEach, expect, it, vi } from "vitest";
import { FakeBrowser } from "../storage/testing/fake-browser";

vi.mock("../urls", () => ({ resolveUrl: (path) => path }));

let browser: FakeBrowser;
let reachableCode: string | undefined;

beforeEach(() => {
  browser = new FakeBrowser();
  reachableCode = undefined;
  vi.useFakeTimers();
  vi.stubGlobal("fetch", (url) =>
    url === `/matchmake/leave/${reachableCode}`
      ? Promise.resolve(Response.json({}))
      : Promise.reject(new TypeError("Failed to fetch")),
  );
});

const openTab = () => browser.openTab(() => import("./leave-requests"));
const readStoredCodes = () =>
  JSON.parse(browser.localStorage.getItem("peaches.departures")).map(({ code }) => code);

it("keeps the leave requests of two offline tabs", async () => {
  const [first, second] = [await openTab(), await openTab()];
  await first.requestLeave("AAAA");
  await second.requestLeave("BBBB");
  expect(readStoredCodes()).toEqual(["AAAA", "BBBB"]);
});

it("removes a delivered request, and keeps one that another tab has added since", async () => {
  const first = await openTab();
  await first.requestLeave("AAAA");
  await (await openTab()).requestLeave("BBBB");
  reachableCode = "AAAA";
  await first.flushLeaveRequests();
  expect(readStoredCodes()).toEqual(["BBBB"]);
});
