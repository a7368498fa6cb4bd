import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, it, vi } from "vitest";
import { useHint } from "./use-hint";
import { useSolver } from "./use-solver";

vi.mock("./use-solver");

it.each([
  ["noSolution", "Par is out of reach from here. Undo, or retry."],
  ["tooLarge", "The search reached its limit. Play a few moves, and ask again."],
])("describes the solver result %s", (kind, expected) => {
  vi.mocked(useSolver).mockReturnValue([{ result: { kind } }, () => {}]);
  const HintText = () => useHint({ par: 6 }, { intents: [] }).text;
  expect(renderToStaticMarkup(createElement(HintText))).toBe(expected);
});
