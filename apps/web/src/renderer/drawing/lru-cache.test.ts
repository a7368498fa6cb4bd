import { expect, test } from "vitest";
import { LruCache } from "./lru-cache";

test("`trim` evicts the least recently used values, and a hit counts as a use", () => {
  const cache = new LruCache<string>();
  ["a", "b", "c", "a"].forEach((key, index) => cache.getOrCreate(key, () => `${key}${index}`));
  expect([...cache.values()]).toEqual(["b1", "c2", "a0"]);
  cache.trim(1);
  expect([...cache.values()]).toEqual(["a0"]);
});
