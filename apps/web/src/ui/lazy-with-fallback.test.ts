import { createElement } from "react";
import { prerender } from "react-dom/static";
import { expect, it, vi } from "vitest";
import { lazyWithFallback } from "./lazy-with-fallback";

// It listens on `window` as it loads.
vi.mock("./double-click-guard", () => ({}));

it("replaces only the part whose download failed", async () => {
  const Part = lazyWithFallback(() => Promise.reject(new Error("Failed to fetch the module.")));
  const { prelude } = await prerender(createElement("main", null, "Scores", createElement(Part)));
  expect(await new Response(prelude).text()).toMatch(/Scores.*This part could not be downloaded/);
});
