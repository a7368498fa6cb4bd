import type { PersonInfo, RoomInfo } from "@peaches/protocol";
import { GAMES } from "@peaches/rules";
import type { Match } from "../match/match";
import type { Roster } from "../people/roster";
import type { Seating } from "../people/seating";
import type { RoomController } from "./room-controller";

/** The only facts that play changes before the game ends. */
export type GameProgress = Pick<RoomInfo, "round" | "stockpile">;

/** The part of the room state that is the same for every client. */
export function getRoomFacts(room: RoomController): RoomInfo {
  const { hold, countdown, speed } = room.pacer;
  const { phase, results, restrictsSpectators, people, seating, match } = room;
  const { lineUp: _lineUp, ...choices } = room.config;
  return {
    phase,
    hold,
    countdown,
    speed,
    game: room.gameNumber,
    ...getGameProgress(match),
    restrictsSpectators,
    host: people.host?.id,
    choices,
    catalogue: GAMES[choices.mode].getCatalogue(room.registry),
    mods: room.mods.info,
    modFault: room.mods.error,
    daily: room.daily?.day,
    isDailyRetry: room.daily?.isRetry,
    nextGameSeconds: getNextGameSeconds(room),
    project: room.project?.info,
    scenario: room.scenario?.getFacts(seating.seats),
    world: match?.game.state.world?.facts,
    results,
    seats: seating.info,
    people: describePeople(people, seating, choices.pace === "turns" && phase === "playing"),
  };
}

/** The announcer's client starts the game, so an announcement lapses with its connection or its host rights. */
function getNextGameSeconds(room: RoomController): number | undefined {
  const { sessionId, seconds } = room.startAnnouncement ?? {};
  if (seconds === undefined) return undefined;
  const announcer = room.people.connected.find((person) => person.sessionId === sessionId);
  return announcer && room.isHost(announcer) ? seconds : undefined;
}

export function getGameProgress(match: Match | undefined): GameProgress {
  const state = match?.game.state;
  return { round: state?.round ?? 0, stockpile: state?.world?.home.stockpile ?? 0 };
}

function describePeople(people: Roster, seating: Seating, waitsForPeople: boolean): PersonInfo[] {
  return people.all
    .filter((person) => person.isListed || person === people.pinnedHost)
    .map((person) => {
      const { id, name, isBot, sessionId, ready, isCovered, totals } = person;
      const seat = seating.getSeat(person)?.id;
      const isExpected = waitsForPeople && seat !== undefined && person.isExpected;
      const precedesHost = people.precedesHost(person);
      return { id, name, isBot, sessionId, seat, ready, isExpected, isCovered, precedesHost, ...totals };
    });
}
