// Passes people's pings to the built-in bots, and collects the bots' own.
import {
  type BotPing,
  CALL_HEALTH_THRESHOLD,
  type Game,
  Helper,
  isInside,
  isWorldView,
  nearest,
  type PingPhrase,
  type Position,
  type SeatId,
  type View,
} from "@peaches/rules";
import type { Memory } from "./memory";
import { hasForagerRole } from "./situation";
import { choosePing } from "./tactics/ping";

/** A person's ping that no bot has responded to. */
export interface PendingPing {
  readonly at: Position;
  readonly round: number;
}

/** Receives the bots' pings. */
export interface PingListener {
  isPerson(seat: SeatId): boolean;
  onPing(ping: BotPing): void;
}

/** Rounds for which a ping waits for a bot that can respond. */
const PING_TIMEOUT_ROUNDS = 20;
/** Rounds for which the bots avoid a cell after `danger`, and leave its peaches after `take`. */
const MARK_ROUNDS = 80;
/** The minimum rounds between two unprompted pings: of any bots, and of one bot. */
export const PING_INTERVAL_ROUNDS = { team: 40, seat: 120 } as const;

export class PingExchange {
  /** Without one, the bots send no pings. */
  listener: PingListener | undefined;
  private readonly lastPingRounds = new Map<SeatId, number>();

  constructor(
    private readonly memories: ReadonlyMap<SeatId, Memory>,
    public pending: PendingPing | undefined,
  ) {}

  /**
   * The nearest healthy Hunter or Finder that a bot drives walks to a `come` or a plain ping. Every bot of the
   * team remembers a `danger` or a `take`.
   */
  receive(game: Game, at: Position, phrase?: PingPhrase): void {
    if (phrase === undefined || phrase === "come") {
      this.pending = { at, round: game.round };
      return;
    }
    const bots = this.listTeamBots(game, at);
    for (const { memory } of bots) {
      memory[phrase === "danger" ? "dangerMark" : "claimMark"] = { at, until: game.round + MARK_ROUNDS };
      memory.route = undefined;
    }
    const responder = nearest(at, bots);
    if (responder) this.listener?.onPing({ seat: responder.seat, at: responder.at, phrase: "understood" });
  }

  /** Gives the pending ping to the bot of `seat`, if it is the nearest that can respond. */
  assign(game: Game, seat: SeatId): void {
    const ping = this.pending;
    if (!ping || game.round > ping.round + PING_TIMEOUT_ROUNDS) return;
    const candidates = this.listTeamBots(game, ping.at).filter(
      ({ view }) => hasForagerRole(view) && (view.you?.health ?? 0) >= CALL_HEALTH_THRESHOLD,
    );
    const chosen = nearest(ping.at, candidates);
    if (chosen?.seat !== seat) return;
    for (const { memory } of candidates) memory.ping = undefined;
    chosen.memory.ping = ping.at;
    this.pending = undefined;
  }

  /** Call it after a bot's turn. `previousGoalCode` is that of the turn before. */
  emit(game: Game, seat: SeatId, previousGoalCode: Memory["goalCode"]): void {
    const { listener, lastPingRounds } = this;
    const memory = this.memories.get(seat);
    if (!listener || !memory || !game.state.seats.includes(seat)) return;
    const view = game.getView(seat);
    if (!isWorldView(view) || !hasForagerRole(view) || view.you?.status !== "active") return;
    // The answer waits until the bot does set out, which a load or an injury may delay.
    if (memory.goalCode === "heedPing" && previousGoalCode !== "heedPing")
      return listener.onPing({ seat, at: view.you.at, phrase: "coming" });
    if (!this.isPingAllowed(seat, game.round)) return;
    const people = view.players.filter(
      (player) => player.status === "active" && isTeamRole(player) && listener.isPerson(player.seat),
    );
    const ping = choosePing(view, memory, people);
    if (!ping) return;
    lastPingRounds.set(seat, game.round);
    listener.onPing({ seat, ...ping });
  }

  private isPingAllowed(seat: SeatId, round: number): boolean {
    return [...this.lastPingRounds].every(
      ([sender, lastRound]) => round - lastRound >= PING_INTERVAL_ROUNDS[sender === seat ? "seat" : "team"],
    );
  }

  /** The active members of the team that a bot drives. Empty if `target` is outside the world. */
  private listTeamBots(
    game: Game,
    target: Position,
  ): { seat: SeatId; at: Position; view: View; memory: Memory }[] {
    return [...this.memories].flatMap(([seat, memory]) => {
      const view = game.getView(seat);
      if (!isWorldView(view) || !isTeamRole(view) || !isInside(view, target)) return [];
      return view.you?.status === "active" ? [{ seat, at: view.you.at, view, memory }] : [];
    });
  }
}

function isTeamRole(player: { readonly role: string | undefined }): boolean {
  return hasForagerRole(player) || player.role === Helper.role.id;
}
