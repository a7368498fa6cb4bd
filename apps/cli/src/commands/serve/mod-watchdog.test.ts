import { createRoom, joinRoom } from "@peaches/client";
import { expect, it } from "vitest";
import { useCliFixture } from "../../testing/cli-fixture";

const cli = useCliFixture();
const ANN = { name: "Ann", token: "ann".repeat(8) };

const createSleeperSource = (body: string) => `import { Bot, PeachHunter } from "peaches-adventure";
class Doze extends Bot {
  decide() {
    ${body}
    return { intent: { type: "wait" } };
  }
}
export class Sleeper extends PeachHunter {
  static role = { ...PeachHunter.role, id: "sleeper", name: "Sleeper" };
  static bot = Doze;
}`;

async function startServer(mod: string) {
  const run = cli.run(`serve --port 0 --data data --log-level error --mod ${mod}`);
  await expect.poll(() => run.out, { timeout: 40_000 }).toContain("ready at");
  return { run, url: /http\S+/.exec(run.out)?.[0] ?? "" };
}

it("a mod that never returns stops the server and reports its line, and rooms are restored on restart", async () => {
  cli.writeFile("loads.ts", "\nfor (;;);");
  cli.writeFile("waits.ts", "await new Promise(() => {}); export {};");
  const [loads, waits] = ["loads", "waits"].map((name) =>
    cli.run(`serve --port 0 --data ${name} --mod ${name}.ts`),
  );

  cli.writeFile("sleeper.ts", createSleeperSource("for (;;);"));
  const first = await startServer("sleeper.ts");
  const room = await createRoom(first.url, ANN);
  room.send("start");
  expect(await first.run.exited).toMatchObject({
    code: 1,
    err: expect.stringMatching(
      /^sleeper\.ts, line 4: It has run for 5 seconds.*\nThe server has stopped.*\n$/,
    ),
  });
  expect(await loads.exited).toMatchObject({
    code: 1,
    err: expect.stringContaining("loads.ts, line 2: It has run"),
  });
  expect(await waits.exited).toMatchObject({
    code: 1,
    err: expect.stringContaining("waits.ts: It took more than"),
  });

  cli.writeFile("sleeper.ts", createSleeperSource(""));
  const again = await joinRoom((await startServer("sleeper.ts")).url, room.roomId, ANN);
  expect(again.roomId).toBe(room.roomId);
  await again.leave();
}, 90_000);
