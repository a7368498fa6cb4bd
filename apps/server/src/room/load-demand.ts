import { ROUND_MS } from "@peaches/protocol";
import type { LoadDemand } from "../limits/load-meter";
import type { StartPriority } from "../limits/start-queue";
import type { Person } from "../people/person";
import type { RoomController } from "./room-controller";

export function getLoadDemand(rooms: Iterable<RoomController>): LoadDemand {
  const demand = { games: 0, played: 0, committed: 0 };
  for (const { phase, pacer, people, seating, config } of rooms) {
    const { hold } = pacer;
    if (phase !== "playing" || hold === "paused" || people.connected.length === 0) continue;
    const weight = seating.drivers.size > 0 ? ROUND_MS.default / config.roundMs : 0;
    demand.games++;
    demand.committed += weight;
    // A game that waits for its first move counts as played, because that move may never come.
    if (hold !== "countdown") demand.played += weight;
  }
  return demand;
}

/**
 * The priority of a message that adds load by starting a game or seating the first player in a bot game.
 * Otherwise undefined.
 */
export function getStartPriority(
  room: RoomController,
  person: Person,
  type: unknown,
): StartPriority | undefined {
  if (type !== "start" && type !== "sit") return undefined;
  const hasPlayers = room.seating.drivers.size > 0;
  if (room.phase === "playing") {
    if (type === "start" || hasPlayers) return undefined;
    return room.match?.hasHadPeople ? "nextGame" : "firstGame";
  }
  if (type === "sit" || !room.isHost(person)) return undefined;
  if (!hasPlayers) return "botsOnly";
  return room.gameNumber > 0 ? "nextGame" : "firstGame";
}

/**
 * Whether `token` is new and the room already has more people than seats, allowing for a host who only
 * spectates.
 */
export function isSurplusNewcomer({ people, seating }: RoomController, token: string): boolean {
  return people.connected.length > seating.seats.length && !people.findByToken(token);
}
