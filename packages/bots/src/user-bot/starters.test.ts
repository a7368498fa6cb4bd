import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const DIRECTORY = new URL("../../../../examples/bots/", import.meta.url);

it("starter-sources.json matches the files in examples/bots", async () => {
  const sources = readdirSync(DIRECTORY).map((name) => [
    name.replace(/\.ts$/, ""),
    readFileSync(new URL(name, DIRECTORY), "utf8"),
  ]);
  const json = JSON.stringify(Object.fromEntries(sources), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot("starter-sources.json");
});
