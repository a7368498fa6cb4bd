import {
  type ChartSample,
  createChartSample,
  createNarratedEvent,
  createViewSnapshot,
  type NarratedEvent,
  type RoomSnapshot,
  type ViewSnapshot,
} from "@peaches/protocol";
import { type IndexedEvent, type IndexedTurn, ReplayIndex } from "./replay-index";
import {
  createSeatViewpoint,
  type GameState,
  type SeatId,
  type TurnOrder,
  WHOLE_VIEWPOINT,
} from "@peaches/rules";
import type { Replay } from "../format/replay";
import { getKeyMomentType, type KeyMoment } from "./key-moments";
import { countUpTo } from "./value-history";
import type { Footstep } from "./trails";

const MAX_SAMPLE_INTERVALS = 240;

/** Evenly spaced samples, including the first and last rounds. */
function createChartSamples(history: ReplayIndex): ChartSample[] {
  const roundCount = history.roundEndPositions.length;
  const interval = Math.max(1, Math.ceil(roundCount / MAX_SAMPLE_INTERVALS));
  return Array.from({ length: Math.ceil(roundCount / interval) + 1 }, (_, index) => {
    const position = history.roundEndPositions[Math.min(roundCount, index * interval) - 1] ?? 0;
    const permanentSeats = history.seating.at(position).map(({ id }) => id);
    return createChartSample(history.getStateAt(position), permanentSeats);
  });
}

/** As in a room, a seat that is not in play falls back to the whole-world view. */
function getViewSnapshotAt(
  history: ReplayIndex,
  position: number,
  requestedSeat: SeatId | undefined,
): ViewSnapshot {
  const state = history.getStateAt(position);
  const seat = state.seats.find((id) => id === requestedSeat);
  const getTurnsBetween = (from: number, to: number | undefined): IndexedTurn[] =>
    history.turns.slice(from, to).filter((turn) => turn !== undefined);
  const takenTurns = getTurnsBetween(history.roundEndPositions[state.round - 1] ?? 0, position);
  const remainingTurns = getTurnsBetween(position, history.roundEndPositions[state.round]);
  const thoughts = state.seats.flatMap((id) => {
    const thought = history.seats.get(id)?.getThoughtAt(position);
    return thought ? [[id, thought]] : [];
  });
  const isOver = position === history.turns.length;
  return createViewSnapshot(state, seat === undefined ? WHOLE_VIEWPOINT : createSeatViewpoint(seat), {
    thoughts: Object.fromEntries(thoughts),
    turnOrder: inferTurnOrder(takenTurns, remainingTurns, state.seats),
    hasTurn:
      seat !== undefined && !isOver && canPlay(state, seat) && takenTurns.every((turn) => turn.seat !== seat),
    lastSeq: 0,
  });
}

/** Infers a round's turn order from the order of its bots' recorded turns. */
function inferTurnOrder(
  takenTurns: IndexedTurn[],
  remainingTurns: IndexedTurn[],
  inPlay: readonly SeatId[],
): TurnOrder {
  const getBotSeats = (turns: readonly IndexedTurn[]): SeatId[] => [
    ...new Set(
      turns.filter(({ seat, isBotTurn }) => isBotTurn && inPlay.includes(seat)).map(({ seat }) => seat),
    ),
  ];
  return { seats: getBotSeats([...takenTurns, ...remainingTurns]), moved: getBotSeats(takenTurns).length };
}

function canPlay(state: GameState, seat: SeatId): boolean {
  const { you, droppy } = state.getSeatState(seat);
  return you?.status === "active" || (droppy?.turnsLeft ?? 0) > 0;
}

/** Far more than a real game has. It bounds the markers that a crafted file can put on a page. */
const MAX_KEY_MOMENTS = 2000;
const REPLAY_ROOM_OPTIONS = {
  locked: false,
  listed: false,
  chat: false,
  spectatorsSeeAll: true,
  keepHost: false,
} as const;

/**
 * Random access to a recorded game, without running rules or bots. Position 0 is the start, and each turn or
 * round close adds 1. Out-of-range positions and rounds are clamped.
 */
export class Playback {
  /** The last position, which has the results. */
  readonly length: number;
  readonly rounds: number;
  readonly keyMoments: readonly KeyMoment[];
  readonly samples: readonly ChartSample[];
  private readonly index: ReplayIndex;
  private readonly eventPositions: readonly number[];

  constructor(private readonly replay: Replay) {
    this.index = new ReplayIndex(replay);
    this.length = this.index.turns.length;
    this.rounds = this.index.roundEndPositions.length;
    this.eventPositions = this.index.events.map(({ position }) => position);
    this.samples = createChartSamples(this.index);
    this.keyMoments = this.index.events
      .flatMap((indexedEvent) => {
        const { position, event } = indexedEvent;
        const type = getKeyMomentType(event, replay.header.world?.settings.target);
        return type ? [{ position, round: event.round, type, text: this.narrate(indexedEvent).text }] : [];
      })
      .slice(-MAX_KEY_MOMENTS);
  }

  /** The number of rounds closed at `position`, like a snapshot's `round`. */
  getRoundAt(position: number): number {
    return countUpTo(this.index.roundEndPositions, position);
  }

  /** The first position at which `round` rounds have closed. */
  getRoundPosition(round: number): number {
    return this.index.roundEndPositions[clampIndex(round, this.rounds) - 1] ?? 0;
  }

  /** The snapshot that a spectator would have read: the whole world, or the view of `seat`. */
  getSnapshotAt(requestedPosition: number, seat?: SeatId): RoomSnapshot {
    const { index } = this;
    const { choices, catalogue, world } = index.header;
    const position = clampIndex(requestedPosition, this.length);
    const round = this.getRoundAt(position);
    const hasEnded = position === this.length;
    return {
      phase: hasEnded ? "ended" : "playing",
      hold: "none",
      countdown: 0,
      speed: 1,
      game: 1,
      round,
      stockpile: index.home.at(position).stockpile,
      restrictsSpectators: false,
      host: undefined,
      choices: { ...choices, ...REPLAY_ROOM_OPTIONS, worldKind: world?.settings.worldKind ?? "any" },
      catalogue,
      world: world && { rows: world.rows, cols: world.cols, settings: world.settings, rough: world.rough },
      results: hasEnded ? this.replay.results : undefined,
      seats: index.seating.at(position),
      people: [],
      viewSnapshot: getViewSnapshotAt(index, position, seat),
    };
  }

  /** The events in positions (`from`, `to`], limited to those that `seat` witnessed. */
  getEventsBetween(from: number, to: number, seat?: SeatId): NarratedEvent[] {
    return this.index.events
      .slice(countUpTo(this.eventPositions, from), countUpTo(this.eventPositions, to))
      .filter(({ witnesses }) => seat === undefined || (witnesses?.includes(seat) ?? true))
      .map((indexedEvent) => this.narrate(indexedEvent));
  }

  /** One per turn. They come from state, because a replay stores no `moved` events. */
  getFootsteps(): Footstep[] {
    return this.index.turns.flatMap((turn, before) => {
      const state = turn && this.index.seats.get(turn.seat)?.state;
      const [from, to] = [state?.at(before).you?.at, state?.at(before + 1).you?.at];
      return turn && from && to ? { seat: turn.seat, from, to } : [];
    });
  }

  private narrate({ position, event }: IndexedEvent): NarratedEvent {
    const { index, replay } = this;
    return createNarratedEvent(
      event,
      replay.header.world?.settings,
      (id) => index.seatByPlayerId.get(id),
      (seat) => index.getSeatName(seat, position),
    );
  }
}

function clampIndex(value: number, max: number): number {
  return Math.min(max, Math.max(0, Math.floor(value) || 0));
}
