import { expect, test } from "vitest";
import { FakeBrowser } from "./testing/fake-browser";

const importModules = async () => ({ ...(await import("./experience")), ...(await import("./identity")) });

test("a new browser gets each role's lesson once, until it finishes a game", async () => {
  const browser = new FakeBrowser();
  (await browser.openTab(importModules)).getBrowserId();
  expect((await browser.openTab(importModules)).claimLesson("helper")).toBe(true);
  const { claimLesson, isBeginner, hasFinishedGame } = await browser.openTab(importModules);
  expect([claimLesson("helper"), claimLesson("thief"), isBeginner()]).toEqual([false, true, true]);
  hasFinishedGame.set(true);
  expect([claimLesson("hunter"), isBeginner()]).toEqual([false, false]);
});

test("a new browser is a beginner before it has stored anything", async () => {
  expect((await new FakeBrowser().openTab(importModules)).isBeginner()).toBe(true);
});

test("a browser that played an earlier release is not a beginner", async () => {
  const browser = new FakeBrowser();
  browser.localStorage.setItem("peaches.recentGames", "[]");
  const { claimLesson, isBeginner } = await browser.openTab(importModules);
  expect([claimLesson("helper"), isBeginner()]).toEqual([false, false]);
});

test("a browser that cannot store its progress gets no lesson, and every feature", async () => {
  const browser = new FakeBrowser();
  browser.fillStorage();
  const { claimLesson, isBeginner } = await browser.openTab(importModules);
  expect([claimLesson("helper"), isBeginner()]).toEqual([false, false]);
});
