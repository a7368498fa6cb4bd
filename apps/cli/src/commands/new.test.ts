import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SKELETONS } from "@peaches/checker";
import { expect, it } from "vitest";
import { useCliFixture } from "../testing/cli-fixture";

const cli = useCliFixture();

it.each([
  ["exec", "npx peaches"],
  ["", "peaches"],
])("suggests a next step that works where it was run (npm_command=%s)", async (npm_command, peaches) => {
  const file = `${npm_command}mud.ts`;
  const { out } = await cli.run(`new location ${file}`, { npm_command }).exited;
  expect(out).toBe(`Wrote ${file}. Try it with: ${peaches} serve --mod ${file}\n`);
});

it("gives starters in one directory distinct letters, and lets starters from two directories share a world", async () => {
  for (const file of ["a/mud.ts", "a/moat.ts", "b/marsh.ts"]) await cli.run(`new location ${file}`).exited;
  expect(readFileSync(join(cli.directory, "a/moat.ts"), "utf8")).toContain('letter: "O"');
  cli.writeFile("map.json", JSON.stringify({ map: ["HMO", "A..", "..."], rounds: 1 }));
  const { out, err } = await cli.run("run map.json --json --mod a --mod b").exited;
  expect(err).toBe("");
  expect(JSON.parse(out).places.map(({ kind }) => kind)).toEqual(["home", "mud", "moat", "marsh"]);
});

it("writes a skeleton, and says how to check it", async () => {
  const { out } = await cli.run("new HOME home.ts", { npm_command: "" }).exited;
  expect(out).toBe("Wrote home.ts. Fill in each TODO, and try it with: peaches check home.ts\n");
  expect(readFileSync(join(cli.directory, "home.ts"), "utf8")).toBe(SKELETONS.home);
});
