import { expect, it } from "vitest";
import { Plugin } from "../engine/plugin";
import { SETTINGS } from "../settings";
import { hunter, TestGame } from "../testing/test-game";
import { PLUGIN_CLASSES } from "./create-plugins";
import { RevivalPlugin } from "./revival";

it("lists every plugin class in this directory", () => {
  const modules = import.meta.glob(["./*.ts", "!./*.test.ts"], { eager: true });
  const classes = Object.values(modules)
    .flatMap((module) => Object.values(module))
    .filter((value) => value.prototype instanceof Plugin);
  expect(new Set(PLUGIN_CLASSES)).toEqual(new Set(classes));
});

it("enables in Classic no plugin that declares a setting", () => {
  const { plugins } = new TestGame({ players: [hunter()] }).game.world;
  expect(plugins.filter(({ constructor }) => constructor.setting in SETTINGS)).toEqual([]);
});

it("treats a setting of 0 as enabled", () => {
  const { world } = new TestGame({ rules: { reviveAfter: 0 }, players: [hunter()] }).game;
  expect(world.findPlugin(RevivalPlugin)).toBeDefined();
});
