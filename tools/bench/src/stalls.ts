import { setTimeout as sleep } from "node:timers/promises";
import { type RoomState, ROUND_MS, SPEEDS } from "@peaches/protocol";
import type { Room } from "colyseus.js";
import type { Build } from "./build";
import { createRoomWithClients } from "./clients/colyseus-clients";
import { ClientPool } from "./clients/client-pool";
import type { Sampling } from "./sampling";
import { ServerProcess } from "./server-process";

const WINDOW_MS = 250;
/**
 * Results are published only once saved, so ending a game starts up to this many windows before the phase
 * changes.
 */
const ENDING_WINDOW_COUNT = 2;
const WINDOWS_BETWEEN_SNAPSHOTS = 4;

/** The longest event-loop stall of each phase, in milliseconds. */
export type Stalls = Readonly<Record<"starting" | "saving" | "ending", number>>;

/** Measures one room, in which bots play whole default games at maximum speed. */
export function measureStalls(build: Build, gameCounts: Sampling["stallGameCounts"]): Promise<Stalls> {
  return ServerProcess.runTask("peaches", (server) => playGames(server, gameCounts), { build });
}

async function playGames(server: ServerProcess, gameCounts: Sampling["stallGameCounts"]): Promise<Stalls> {
  const [spectator] = await createRoomWithClients<RoomState>(server, 1, ROUND_MS.min, new ClientPool());
  if (!spectator) throw new Error("No room was made.");
  spectator.send("speed", { factor: Math.max(...SPEEDS) });
  const games: Stalls[] = [];
  while (games.length < gameCounts.toWarmUp + gameCounts.measured)
    games.push(await playGame(server, spectator));
  await spectator.leave();
  const getLongestStall = (part: keyof Stalls): number =>
    Math.max(...games.slice(gameCounts.toWarmUp).map((game) => game[part]));
  return {
    starting: getLongestStall("starting"),
    saving: getLongestStall("saving"),
    ending: getLongestStall("ending"),
  };
}

async function playGame(server: ServerProcess, spectator: Room<RoomState>): Promise<Stalls> {
  const measureNextWindow = (): Promise<number> => sleep(WINDOW_MS).then(() => server.takeLongestStall());
  await measureNextWindow();
  spectator.send("start");
  const start: number[] = [];
  do start.push(await measureNextWindow());
  while (spectator.state.phase !== "playing");
  start.push(await measureNextWindow());

  const play: number[] = [];
  while (spectator.state.phase === "playing") {
    // Any change other than a turn makes the next save a full snapshot, the most expensive kind.
    if (play.length % WINDOWS_BETWEEN_SNAPSHOTS === 0) spectator.send("ready", { ready: true });
    play.push(await measureNextWindow());
  }
  const end = [...play.splice(-ENDING_WINDOW_COUNT), await measureNextWindow()];
  return { starting: Math.max(...start), saving: Math.max(0, ...play), ending: Math.max(...end) };
}
