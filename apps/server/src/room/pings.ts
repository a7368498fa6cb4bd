import type { PingMessage } from "@peaches/protocol";
import { isClassic, type SeatId } from "@peaches/rules";
import type { Match } from "../match/match";
import type { Person } from "../people/person";

interface PingRoom {
  readonly match: Match | undefined;
  readonly seating: { readonly drivers: ReadonlyMap<SeatId, Person> };
  readonly dependencies: { send(person: Person, type: "ping", message: PingMessage): void };
}

/** Sends `ping` to each person who drives a seat of the team. */
export function sendPing({ match, seating, dependencies }: PingRoom, ping: PingMessage): void {
  for (const [seat, teammate] of seating.drivers) {
    if (match?.isOnTeam(seat)) dependencies.send(teammate, "ping", ping);
  }
}

/** Sends the pings that the built-in bots have queued. In Classic they are discarded. */
export function sendBotPings(room: PingRoom): void {
  const { match } = room;
  for (const { seat, at, phrase } of match?.runner.takeBotPings() ?? []) {
    const settings = match?.game.state.world?.facts.settings;
    if (settings && isClassic(settings)) return;
    const sender = match?.game.getStandings().find(({ id }) => id === seat);
    if (sender) sendPing(room, { at, name: sender.name, colour: sender.colour, phrase });
  }
}
