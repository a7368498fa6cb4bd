import { setTimeout as sleep } from "node:timers/promises";
import { type CreateOptions, ROUND_MS } from "@peaches/protocol";
import { Random } from "@peaches/rules";
import { TcpProxy } from "@peaches/server/testing/tcp-proxy";
import { ServerProcess } from "@peaches/server/testing/server-process";
import { waitUntil } from "@peaches/server/testing/wait-until";
import { joinRoom, verifyReplay } from "@peaches/server/testing/connect";
import { SoakGame } from "./soak-game";
import type { Rollback } from "./rollback-meter";

export const KILL_COUNT = 20;
/** The options of the concurrent games. When a game ends, its lane opens a new room for the next. */
const LANES: readonly Partial<CreateOptions>[] = [
  { mode: "peaches" },
  { mode: "peaches", difficulty: "easy" },
  { mode: "peaches", lineUp: { hunter: 2, finder: 1 } },
  ...Array.from({ length: 5 }, () => ({ mode: "droppy" as const, lineUp: { catcher: 2 } })),
];
const PEOPLE_PER_ROOM = 2;
const DISCONNECT_INTERVAL_MS = 400;
/** The number of disconnects between kills. Each kill follows after a random part of the next interval. */
const DISCONNECTS_PER_KILL = [3, 5, 7, 9, 11];
/** Enough for a game that has just started to reach its round limit. */
const DRAIN_TIMEOUT_MS = 150_000;

export interface FaultInjectionReport {
  readonly games: number;
  readonly disconnects: number;
  /** A line for each game that was lost. */
  readonly losses: readonly string[];
  readonly rollbacks: readonly Rollback[];
  readonly serverErrors: readonly string[];
}

/**
 * Plays games against a real server while dropping connections and killing the server, and then verifies
 * every game.
 */
export async function runFaultInjection(
  seed: string,
  onKill: (count: number) => void,
): Promise<FaultInjectionReport> {
  const random = Random.fromSeed(seed);
  const server = await ServerProcess.start({ flags: ["--joins-per-address", "100000"] });
  const proxies: TcpProxy[] = [];
  const games: SoakGame[] = [];
  let isFinished = false;
  let disconnects = 0;

  async function playLane(options: Partial<CreateOptions>): Promise<void> {
    const own = await Promise.all(Array.from({ length: PEOPLE_PER_ROOM }, () => TcpProxy.start(server.port)));
    proxies.push(...own);
    while (!isFinished) {
      const game = new SoakGame(
        own,
        { ...options, roundMs: ROUND_MS.min },
        Random.fromSeed(`${seed}/${games.length}`),
      );
      games.push(game);
      await game.play();
    }
  }

  try {
    const lanes = Promise.all(LANES.map(playLane));
    for (let kill = 1; kill <= KILL_COUNT; kill++) {
      for (let left = random.pick(DISCONNECTS_PER_KILL); left > 0; left--, disconnects++) {
        await sleep(DISCONNECT_INTERVAL_MS);
        random.pick(proxies).dropConnections();
      }
      await sleep(random.between(0, DISCONNECT_INTERVAL_MS));
      const at = performance.now();
      await server.kill();
      for (const game of games) game.meter.recordKill(at);
      await server.restart();
      onKill(kill);
    }
    isFinished = true;
    await waitUntil(() => games.every(({ isOver }) => isOver), DRAIN_TIMEOUT_MS);
    for (const game of games) if (!game.isOver) game.markLost("it never ended");
    await lanes;

    // The last games to end have not been through a kill yet.
    await server.kill();
    await server.restart();
    for (const game of games)
      await verifyGame(game, server).catch((error: unknown) => game.markLost(String(error)));
    return {
      games: games.length,
      disconnects,
      losses: games.flatMap(({ code, lossReason }) => (lossReason ? [`${code}: ${lossReason}`] : [])),
      rollbacks: games.flatMap(({ meter }) => meter.rollbacks),
      serverErrors: server.log.split("\n").filter((line) => /"level":(50|60|"error"|"fatal")/.test(line)),
    };
  } finally {
    for (const proxy of proxies) proxy.close();
    await server.dispose();
  }
}

async function verifyGame(
  { code, hostToken, results, lossReason }: SoakGame,
  server: ServerProcess,
): Promise<void> {
  if (lossReason || !code) return;
  const host = await joinRoom(server, code, "Person 1", hostToken);
  await host.room.leave();
  if (host.room.state.results !== results)
    throw new Error(`Room ${code} has different results after a restart.`);
  await verifyReplay(server, host.results.replay);
}
