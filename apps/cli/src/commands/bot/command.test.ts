import { randomUUID } from "node:crypto";
import { STARTERS } from "@peaches/bots/user-bot";
import { type CreateOptions, readRoom, ROOM_NAME, RoomState } from "@peaches/protocol";
import { Client } from "colyseus.js";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { startTlsProxy } from "../../../../../e2e/support/proxy";
import { ServerProcess } from "../../../../server/src/testing/server-process";
import { TcpProxy } from "../../../../server/src/testing/tcp-proxy";
import { TestClient } from "../../../../server/src/testing/test-client";
import { createBotSource, useCliFixture } from "../../testing/cli-fixture";

const cli = useCliFixture();
const guests: TestClient[] = [];
let server: ServerProcess;

beforeAll(async () => void (server = await ServerProcess.start()));
afterEach(() => guests.splice(0).forEach((guest) => guest.isOpen && guest.room.connection.close()));
afterAll(() => server.dispose());

const createBotWithReason = (reason: string) =>
  createBotSource(`return { intent: { type: "wait" }, reason: ${reason} };`);
const poll = <Value>(getValue: () => Value) => expect.poll(getValue, { timeout: 40_000 });
const getThought = (host: TestClient, seat = "hunter-1") =>
  readRoom(host.room.state).viewSnapshot.thoughts[seat];
const pollReason = (host: TestClient, seat?: string) => poll(() => getThought(host, seat)?.reason);

/** The host is a spectator with full visibility. */
async function openRoom(options: Partial<CreateOptions> = {}) {
  const token = randomUUID();
  const roomOptions = { name: "Ann", token, roundMs: 50, seed: "1", pace: "turns", ...options };
  const host = new TestClient(
    await new Client(server.url).create(ROOM_NAME, roomOptions, RoomState),
    "Ann",
    token,
  );
  guests.push(host);
  await host.send("configure", { spectatorsSeeAll: true });
  return host;
}

function launchBot(host: TestClient, role: string, url = server.url) {
  return cli.run(`bot mine.ts --join ${url}/r/${host.room.roomId.toLowerCase()} --role ${role}`);
}

async function startGameWithBot(
  source: string,
  setup: Partial<CreateOptions> & { role?: string; url?: string } = {},
) {
  const { role = "hunter", url, ...options } = setup;
  const host = await openRoom(options);
  cli.writeFile("mine.ts", source);
  const bot = launchBot(host, role, url);
  await bot.waitForStderr("mine drives");
  await host.send("start");
  return { host, bot };
}

describe("peaches bot", () => {
  it("drives a seat as a bot, publishes its reason and path, and releases the seat on SIGINT", async () => {
    const { host, bot } = await startGameWithBot(STARTERS.hunter, { role: "Hunter" });
    await poll(() => getThought(host)).toMatchObject({
      reason: "Exploring",
      path: expect.arrayContaining([expect.anything()]),
    });
    await poll(() => host.state.round).toBeGreaterThan(10);
    expect(host.getSeat("hunter-1")).toMatchObject({ name: "mine", driver: "bot" });
    expect(host.view.players.find(({ id }) => id === "hunter-1")?.at).not.toEqual(host.view.home.at);

    bot.child.kill("SIGINT");
    const { code, out, err } = await bot.exited;
    expect({ code, out }).toEqual({ code: 0, out: "" });
    expect(err).toMatch(/^mine drives hunter-1 .*\nLeft room \w+\.\n$/);
    await poll(() => host.getSeat("hunter-1").owner).toBeUndefined();
  });

  it("reloads on an in-place save or a rename, and keeps the last working bot if the new one is broken", async () => {
    const { host, bot } = await startGameWithBot(createBotWithReason('"First"'));
    await pollReason(host).toBe("First");
    cli.writeFileByRename("mine.ts", createBotWithReason('"Second"'));
    await pollReason(host).toBe("Second");

    cli.writeFileByRename("mine.ts", createBotWithReason("}"));
    await bot.waitForStderr("Keeping the last bot that worked. mine.ts, line 4");
    cli.writeFile("mine.ts", 'throw new Error("Not yet");');
    await bot.waitForStderr("Keeping the last bot that worked. mine.ts, line 1: Error: Not yet");
    const { round } = host.state;
    await poll(() => host.state.round).toBeGreaterThan(round + 2);
    expect(getThought(host)?.reason).toBe("Second");

    cli.writeFile("mine.ts", `import { word } from "./words";\n${createBotWithReason("word")}`);
    await bot.waitForStderr('It imports "./words", but there is no');
    for (const word of ["Third", "Fourth"]) {
      cli.writeFile("words.ts", `export const word = "${word}";`);
      await pollReason(host).toBe(word);
    }
  });

  it("loses one turn for each kind of failure, reports the cause, and continues", async () => {
    const { host, bot } = await startGameWithBot(
      createBotSource(`if (view.round === 1) throw new Error("Oops");
      while (view.round === 2);
      while (view.round === 3) console.log("Again");
      if (view.round === 4) return "left";
      if (view.round === 5) return { intent: { type: "drop" } };
      if (view.round === 6) return { intent: { type: "stance" } };
      return { intent: { type: "wait" }, reason: view.round > 6 ? "Well again" : "Well" };`),
    );
    await pollReason(host).toBe("Well again");
    await bot.waitForStderr("Round 7");
    expect(bot.err.split("\n").filter((line) => line.startsWith("Round"))).toEqual([
      "Round 2: hunter-1 lost its turn. mine.ts, line 4: Error: Oops",
      expect.stringMatching(/^Round 3: .*loop for ever/),
      expect.stringMatching(/^Round 4: .*more than 20 lines/),
      expect.stringMatching(/^Round 5: .*decide returned "left"/),
      expect.stringMatching(/^Round 6: .*"drop"} was refused/),
      expect.stringMatching(/^Round 7: .*free intents/),
    ]);
    expect(bot.out).toBe("");
  });

  it("plays Droppy on standby", async () => {
    const source = createBotWithReason('"On a mission"').replace(
      "extends Bot {",
      '$& playDroppy(view) { return { intent: { type: "wait" }, reason: `${view.you.status} ${view.droppy.rows > 0}` }; }',
    );
    const { host } = await startGameWithBot(source, { role: "helper" });
    await pollReason(host, "helper-seat-1").toBe("standby true");
  });

  it("plays a race to its end, and the rematch with an empty memory", async () => {
    const source = createBotWithReason("`${(memory.first ??= Math.random())}`");
    const { host, bot } = await startGameWithBot(source, {
      role: "catcher",
      mode: "droppy",
      lineUp: { catcher: 1 },
    });
    await pollReason(host, "catcher-1").toMatch(/^0\./);
    const first = getThought(host, "catcher-1")?.reason;
    await bot.waitForStderr("Game 1 is over. catcher-1 scored");
    await host.send("start");
    await pollReason(host, "catcher-1").toMatch(/^0\./);
    expect(getThought(host, "catcher-1")?.reason).not.toBe(first);
  });

  it("returns to its role when the host rotates the seats", async () => {
    const { host } = await startGameWithBot(createBotWithReason("view.role"));
    await host.send("lobby");
    await host.send("start", { rotate: true });
    await pollReason(host).toBe("hunter");
  });

  it.each(["dropConnections", "silence"] as const)(
    "reconnects and keeps its memory after %s",
    async (failure) => {
      const tcpProxy = await TcpProxy.start(server.port);
      const { host, bot } = await startGameWithBot(
        createBotWithReason("`Since ${(memory.since ??= view.round)}`"),
        { url: tcpProxy.url },
      );
      await pollReason(host).toBe("Since 0");
      tcpProxy[failure]();
      await bot.waitForStderr("Back in room");
      const { round } = host.state;
      await poll(() => host.state.round).toBeGreaterThan(round + 2);
      await pollReason(host).toBe("Since 0");
      tcpProxy.close();
    },
  );

  it("reconnects after a server restart", async () => {
    const { host, bot } = await startGameWithBot(
      createBotSource('console.log("Round", view.round); return { intent: { type: "wait" } };'),
    );
    await bot.waitForStderr("Round 1\n");
    await server.restart();
    await bot.waitForStderr("Back in room");
    await bot.waitForStderr(`Round ${host.state.round + 3}\n`);
  });

  it("joins by https under a sub-path, and verifies the certificate unless that is disabled", async () => {
    const proxy = await startTlsProxy(server.url, "/Games/peaches");
    const host = await openRoom();
    cli.writeFile("mine.ts", createBotWithReason('"Here"'));
    const command = `bot mine.ts --join ${proxy.url}r/${host.room.roomId} --role hunter`;
    expect(await cli.run(command).exited).toMatchObject({
      code: 1,
      err: expect.stringContaining("certificate"),
    });
    await cli.run(command, { NODE_TLS_REJECT_UNAUTHORIZED: "0" }).waitForStderr("mine drives");
    expect(proxy.unprefixedUrls).toEqual([]);
    proxy.stop();
  });

  it("exits when the host removes it", async () => {
    const { host, bot } = await startGameWithBot(createBotWithReason('"Here"'));
    await host.send("remove", { person: host.getSeat("hunter-1").owner as string });
    expect(await bot.exited).toMatchObject({
      code: 1,
      err: expect.stringContaining("The host removed this bot"),
    });
  });

  it("reports in one line why it cannot join", async () => {
    const host = await openRoom();
    await host.send("sit", { role: "thief" });
    cli.writeFile("mine.ts", createBotWithReason('"Here"'));
    const closed = await TcpProxy.start(server.port);
    const closedUrl = closed.url;
    closed.close();
    const attempts = [
      [
        launchBot(host, "thief"),
        /no free thief seat\. These roles have one: hunter, finder, helper, smarty\./,
      ],
      [launchBot(host, "wizard"), /has no role "wizard"\. It has hunter, finder, helper, smarty, thief\./],
      [launchBot(host, "hunter", closedUrl), /No Peaches server answers there/],
      [launchBot(host, "hunter", `${server.url}/elsewhere`), /No Peaches server answers there/],
      [
        cli.run(`bot mine.ts --join ${server.url}/r/bbbbb --role hunter`),
        /^Cannot join room BBBBB .*no room/i,
      ],
      [cli.run(`bot lost.ts --join ${server.url}/r/bbbbb --role hunter`), /^lost\.ts: /],
    ] as const;
    for (const [run, message] of attempts) {
      const result = await run.exited;
      expect(result).toEqual({ code: 1, out: "", err: expect.stringMatching(message) });
      expect(result.err).toMatch(/^.+\n$/);
    }
  });
});
