import type { GameEvent, PlayerId, SeatId } from "@peaches/rules";
import { listEventParties, RECURRING_HURT_CAUSES } from "../game-events";
import type { TuneName } from "./tunes";

/** Identifies the local player. All fields are undefined for a spectator. */
export interface SoundListener {
  readonly player?: PlayerId;
  readonly seat?: SeatId;
  readonly role?: string;
}

export interface Sound {
  readonly tune: TuneName;
  readonly volume: number;
}

export const FULL_VOLUME = 1;
export const SOFT_VOLUME = 0.3;
/** Limits the sounds per batch of events, so that the most important one is audible. */
export const MAX_SIMULTANEOUS_SOUNDS = 3;

const HURT_TUNES: Readonly<Record<string, TuneName>> = {
  bees: "bees",
  bear: "bear",
  pit: "pit",
};
/** Played at full volume for every listener. */
const BROADCAST_TUNES: ReadonlySet<TuneName> = new Set<TuneName>(["summons", "lantern"]);

/** Played at `SOFT_VOLUME` for other players' events. Their remaining events are silent. */
const OTHER_PLAYER_TUNES: ReadonlySet<TuneName> = new Set<TuneName>([
  "bees",
  "bear",
  "pit",
  "out",
  "deposit",
  "call",
  "helpComing",
  "rescue",
  "theft",
  "sale",
  "whistle",
  "beckon",
  "shake",
  "mend",
]);

const TUNE_BY_EVENT_TYPE: Partial<Record<GameEvent["type"], TuneName>> = {
  moved: "step",
  took: "pick",
  dropped: "drop",
  deposited: "deposit",
  dodgedBees: "dodge",
  paidBear: "munch",
  wentOut: "out",
  woke: "wake",
  discovered: "discovery",
  sensed: "warning",
  reported: "report",
  lamed: "limp",
  mended: "mend",
  recovered: "mend",
  rested: "rest",
  tookLoad: "pick",
  planked: "plank",
  charted: "report",
  beckoned: "beckon",
  shook: "shake",
  stashed: "stash",
  dusk: "dusk",
  tooFew: "out",
  rescued: "rescue",
  recalled: "recall",
  offered: "offer",
  sold: "sale",
  stole: "theft",
  confiscated: "whistle",
  reachedGoal: "rescue",
};

function getEventTune(event: GameEvent, listener: SoundListener): TuneName | undefined {
  switch (event.type) {
    case "ate":
      return event.bad ? "badPeach" : "eat";
    case "hurt":
      return RECURRING_HURT_CAUSES.includes(event.cause) ? undefined : (HURT_TUNES[event.cause] ?? "ouch");
    case "called":
      if (event.isForLoad) return listener.role === "helper" ? "ping" : undefined;
      return listener.role === "helper" ? "summons" : "call";
    case "bought":
      return event.ware;
    case "dispatched":
      return event.player === listener.player ? "alarm" : "helpComing";
    case "boardEnded":
      return event.points > 0 ? "boardEnded" : undefined;
    case "caught":
      return event.item.type;
    case "ended":
      return event.outcome === "won" || event.cause === "finished" ? "win" : "loss";
    default:
      return TUNE_BY_EVENT_TYPE[event.type];
  }
}

function involvesListener(event: GameEvent, { player, seat }: SoundListener): boolean {
  if ("seat" in event) return event.seat === seat;
  if (!("player" in event)) return true;
  return player !== undefined && listEventParties(event).includes(player);
}

/** Chooses the sounds for a batch of `events`: each tune at most once, loudest first. */
export function chooseSounds(events: readonly GameEvent[], listener: SoundListener): Sound[] {
  const volumes = new Map<TuneName, number>();
  // Latest first, because an ending or a rescue comes after the steps that led to it.
  for (const event of events.toReversed()) {
    const tune = getEventTune(event, listener);
    if (!tune) continue;
    if (BROADCAST_TUNES.has(tune) || involvesListener(event, listener)) volumes.set(tune, FULL_VOLUME);
    else if (OTHER_PLAYER_TUNES.has(tune) && !volumes.has(tune)) volumes.set(tune, SOFT_VOLUME);
  }
  return [...volumes]
    .map(([tune, volume]) => ({ tune, volume }))
    .sort((a, b) => b.volume - a.volume)
    .slice(0, MAX_SIMULTANEOUS_SOUNDS);
}
