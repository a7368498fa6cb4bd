import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { toJson } from "./output";
import { useCliFixture } from "./testing/cli-fixture";

const cli = useCliFixture();
const RAW = "x\x1b[2J\x9b\u202ey";
const CONTROL = /(?!\r?\n)[\p{Cc}\p{Bidi_Control}]/u;

it("toJson escapes every control character, and parses to the same value", () => {
  expect(toJson({ RAW })).not.toMatch(CONTROL);
  expect(JSON.parse(toJson({ RAW }))).toEqual({ RAW });
});

it.each([
  "check class",
  "check class --csv",
  "check class --json",
  "tournament class --role catcher",
  "tournament class --role catcher --csv",
  "tournament class --role catcher --json",
  `check --${RAW}`,
])("%j escapes a file's name", async (commandLine) => {
  mkdirSync(join(cli.directory, "class"), { recursive: true });
  cli.writeFile(join("class", `${RAW}.ts`), "export class {");
  const { out, err } = await cli.run(commandLine).exited;
  expect(out + err).toContain("x\\u001b[2J\\u009b\\u202ey");
  expect(out + err).not.toMatch(CONTROL);
});

it("run prints no control character from a mod's narration or log", async () => {
  cli.writeFile(
    "noisy.ts",
    `import { PeachGrove } from "peaches-adventure";
    const text = ${JSON.stringify(RAW)};
    export class Noisy extends PeachGrove {
      enter(player) {
        super.enter(player);
        player.narrate(text);
        console.log(text);
        process.stdout.write(text);
        process.stderr.write(Buffer.from(text));
      }
    }`,
  );
  const players = [{ id: "ann", role: "hunter", script: ["right"] }];
  cli.writeFile("case.json", JSON.stringify({ map: ["HG.", "...", "..."], players }));
  const { out, err } = await cli.run("run case.json --mod noisy.ts").exited;
  expect(out).toContain("ann x\uFFFD[2J\uFFFD\uFFFDy");
  expect(err.match(/x\\u001b/g)).toHaveLength(3);
  expect(out + err).not.toMatch(CONTROL);
});
