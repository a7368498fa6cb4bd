import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createBotSource, parseJsonLines, useCliFixture } from "../testing/cli-fixture";

const cli = useCliFixture();
const createMap = (...players: object[]) =>
  JSON.stringify({ map: ["HG.", "...", "..."], players, rules: { target: 500, roundLimit: 5 } });

it("a seat's bot overrides its role's bot, on a map", async () => {
  cli.writeFile("map.json", createMap({ id: "Ann", role: "hunter" }, { id: "bob", role: "hunter" }));
  for (const name of ["all", "one"])
    cli.writeFile(
      `${name}.ts`,
      createBotSource(`console.log("${name}", view.seat); return { intent: { type: "wait" } };`),
    );
  const flags = "--games 1 --json --map map.json --bot hunter=all.ts --bot Ann=one.ts";
  const { out, err } = await cli.run(`simulate ${flags}`).exited;
  expect(new Set(err.trim().split("\n"))).toEqual(new Set(["one Ann", "all bob"]));
  expect(JSON.parse(out)).toMatchObject({ rounds: 5, target: 500, stockpile: 0 });
});

it.each(["--jobs 1", "--jobs 2"])(
  "loads a directory of mods, whose output stays off stdout: %s",
  async (jobs) => {
    mkdirSync(join(cli.directory, "mods"), { recursive: true });
    cli.writeFile("mods/unused.ts", "export const UNUSED = 1;");
    cli.writeFile("mods/shared.ts", 'export const UP = { type: "move", direction: "up" };');
    cli.writeFile(
      "mods/climber.ts",
      `import { stdout } from "node:process";
    import { Bot, PeachHunter } from "peaches-adventure";
    import { UP } from "./shared";
    process.stdout.write("Loading\\n");
    class Climb extends Bot {
      decide() {
        stdout.write("Climbing\\n");
        return { intent: UP };
      }
    }
    export class Climber extends PeachHunter {
      static role = { ...PeachHunter.role, id: "climber", name: "Climber" };
      static bot = Climb;
    }`,
    );
    cli.writeFile("map.json", createMap({ id: "cy", role: "climber" }));
    const { code, out, err } = await cli.run(`simulate --games 20 --json --map map.json --mod mods ${jobs}`)
      .exited;
    expect(code, err).toBe(0);
    expect(parseJsonLines(out).map(({ rounds }) => rounds)).toEqual(Array(20).fill(5));
    expect(err).toContain("Loading\n");
    expect(err).toContain("Climbing\n");
    expect(err.match(/\w+\.ts(?= exports no location or role, so it is left out)/g)).toEqual(["unused.ts"]);
    expect(err.match(/climber\.ts: Climb: .*"up"} was refused/g)).toHaveLength(1);
  },
);
