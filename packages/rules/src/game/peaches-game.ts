import { applyBoardIntent } from "../droppy/board-turns";
import type { Changes, Ending } from "../events";
import type { Identity, PlayerId, SeatId } from "../identity";
import { type FreeIntent, type Intent, isFreeIntent, OWN_TURN, type Turn } from "../intent";
import { compareRowMajor } from "../position";
import { type Attempt, refuse } from "../refusal";
import { createSeatViewpoint, TEAM_VIEWPOINT, WHOLE_VIEWPOINT } from "../state/game-state";
import { WorldView } from "../state/world-view";
import type { View } from "../view";
import { buildWorld } from "../engine/build-world";
import { BUILT_IN_REGISTRY, type ClassRegistry } from "../engine/class-registry";
import type { WorldPlan } from "../engine/world-plan";
import { restoreWorld, type SavedWorld, saveWorld } from "../engine/saved-world";
import type { Seat } from "../engine/seat";
import type { GameWorld } from "../engine/game-world";
import { LiveState } from "../engine/live-state";
import { findEnding } from "./ending";
import {
  type ActResult,
  type Catalogue,
  type Game,
  GAME_OVER,
  NO_SUCH_SEAT,
  type Standing,
  TURN_TAKEN,
} from "./game";
import { createPlugins } from "../adventure/create-plugins";
import { LazyRandom, runWithSeededRandom } from "../engine/global-overrides";
import { describeOwnTurn, playOwnTurn } from "../engine/own-turn";
import { getSeat } from "../engine/player-record";
import { getRescue } from "../engine/rescue";
import { migrateWorld } from "../migrations/saved-world";
import { hasOwnLogic, playChosenTurn } from "../model/turns";
import type { RandomState } from "../random";

const NO_SUCH_RULE = refuse("noSuchRule", "This game is played without that house rule.");
const NO_OWN_LOGIC = refuse("noOwnLogic", "This player's class has no play() of its own.");
const OWN_GOAL = "Running its own play()";

export interface SavedPeachesGame {
  readonly mode: "peaches";
  readonly world: SavedWorld;
  readonly ending: Ending | null;
  /** Omitted until a class has called `Math.random()`. */
  readonly classRandom?: RandomState;
}

/** The rounds and turns of one game of Peaches. */
export class PeachesGame implements Game {
  readonly mode = "peaches";
  /** The events of the setup, such as the groves discovered from the start. */
  readonly initialChanges: Changes;
  readonly state: LiveState;
  readonly perfectScore = undefined;
  private readonly views = new Map<SeatId, View>();

  private constructor(
    readonly world: GameWorld,
    public ending: Ending | undefined,
    /** The source of `Math.random()` in users' classes. */
    private readonly classRandom: LazyRandom,
  ) {
    this.initialChanges = this.runClasses(() => world.flushTurn());
    this.state = new LiveState(world);
  }

  static create(plan: WorldPlan, registry: ClassRegistry = BUILT_IN_REGISTRY): PeachesGame {
    const random = new LazyRandom(`${plan.seed}/classes`);
    return new PeachesGame(
      runWithSeededRandom(registry, random, () => buildWorld(plan, registry, createPlugins)),
      undefined,
      random,
    );
  }

  static restore(saved: SavedPeachesGame, loadedRegistry: ClassRegistry = BUILT_IN_REGISTRY): PeachesGame {
    const seed = `${saved.world.seed}/classes`;
    const registry = loadedRegistry.restrictToMods(saved.world.mods);
    // Constructors run again, so they draw from a throwaway generator.
    const world = runWithSeededRandom(registry, new LazyRandom(seed), () =>
      restoreWorld(migrateWorld(saved.world, registry), registry, createPlugins),
    );
    return new PeachesGame(world, saved.ending ?? undefined, new LazyRandom(seed, saved.classRandom));
  }

  get round(): number {
    return this.world.round - 1;
  }

  get catalogue(): Catalogue {
    const { roles, locations } = this.world.registry;
    return { roles, locations };
  }

  act(seatId: SeatId, intent: Intent): ActResult {
    const seat = this.world.seats.find(seatId);
    if (!seat?.isInPlay) return { refusal: NO_SUCH_SEAT };
    if (this.ending) return { refusal: GAME_OVER };
    if (!isFreeIntent(intent) && !seat.hasTurn) return { refusal: TURN_TAKEN };
    return this.runClasses(() =>
      intent.type === "play" ? this.actByOwnLogic(seat) : this.actByIntent(seat, intent),
    );
  }

  hasOwnLogic(seatId: SeatId): boolean {
    const player = this.world.registry.hasMods ? this.world.seats.find(seatId)?.player : undefined;
    return (
      player !== undefined && player.isActive && hasOwnLogic(player) && !getRescue(player)?.isUnawareOfRecall
    );
  }

  private actByOwnLogic(seat: Seat): ActResult {
    const { world } = this;
    const { player } = seat;
    if (!player || !this.hasOwnLogic(seat.id)) return { refusal: NO_OWN_LOGIC };
    const log = playOwnTurn(world, player);
    const changes = this.endTurn(seat, false);
    const reason = describeOwnTurn(world, player, changes.events, log);
    return { changes, decision: { intent: OWN_TURN, goal: OWN_GOAL, reason } };
  }

  private actByIntent(seat: Seat, intent: Turn | FreeIntent): ActResult {
    const { player, at } = seat;
    const refusal = this.apply(seat, intent);
    if (refusal) return { refusal };
    if (isFreeIntent(intent)) return { changes: this.endTurn(seat, seat.hasTurn) };
    const hasStepped = player !== undefined && player.at !== at;
    return {
      changes: this.endTurn(
        seat,
        hasStepped && this.world.hooks.grantExtraStep.some((plugin) => plugin.grantExtraStep(seat)),
      ),
    };
  }

  private endTurn(seat: Seat, hasTurn: boolean): Changes {
    seat.hasTurn = hasTurn;
    seat.invalidate();
    return this.world.flushTurn();
  }

  private apply(seat: Seat, intent: Turn | FreeIntent): Attempt {
    const { player, stance, sideGame } = seat;
    if (intent.type === "stance") {
      seat.stance = {
        payBears: intent.payBears ?? stance.payBears,
        buyAdvice: intent.buyAdvice ?? stance.buyAdvice,
      };
      return undefined;
    }
    const handled = this.world.intercept(seat, intent);
    if (handled) return handled.refusal;
    if (intent.type === "answer" || intent.type === "buy") return NO_SUCH_RULE;
    if (intent.type === "accept" || intent.type === "decline")
      return refuse("notAsked", "Nobody is waiting for your answer.");
    if (player?.isActive)
      return intent.type === "eat" ? player.eat(intent.ripeness) : playChosenTurn(player, intent);
    if (sideGame.board) return applyBoardIntent(sideGame.board, intent);
    return refuse("notActive", player ? "You are out." : "You are on standby.");
  }

  private runClasses<Value>(action: () => Value): Value {
    return runWithSeededRandom(this.world.registry, this.classRandom, action);
  }

  hasTurn(seatId: SeatId): boolean {
    const seat = this.world.seats.find(seatId);
    if (!seat?.hasTurn || this.ending) return false;
    return seat.isActive || seat.sideGame.board !== undefined;
  }

  blocksRound(seatId: SeatId): boolean {
    return this.hasTurn(seatId) && this.world.seats.get(seatId).isActive;
  }

  /** Orders by location in row-major order, and then by arrival. Seats in a side game come last. */
  getTurnOrder(): SeatId[] {
    const waiting = this.world.seats.inPlay.filter((seat) => seat.hasTurn && !this.ending);
    const inWorld = waiting.filter(({ isActive }) => isActive);
    inWorld.sort((a, b) => compareRowMajor(a.at, b.at) || getArrivalIndex(a) - getArrivalIndex(b));
    return inWorld.concat(waiting.filter(({ sideGame }) => sideGame.board)).map(({ id }) => id);
  }

  closeRound(): Changes {
    return this.runClasses(() => (this.ending ? this.world.flushTurn() : this.finishRound()));
  }

  private finishRound(): Changes {
    const { world } = this;
    this.finishSideGames();
    for (const plugin of world.hooks.onRoundEnd) plugin.onRoundEnd();
    this.ending = findEnding(world);
    if (this.ending) world.eventBuffer.emitToEveryone({ type: "ended", ...this.ending });
    else world.calls.answerAll();
    for (const seat of world.seats.inPlay) seat.hasTurn = true;
    const changes = world.flushTurn();
    world.round++;
    for (const seat of world.seats.inPlay) seat.onNewRound();
    return changes;
  }

  private finishSideGames(): void {
    const { seats, eventBuffer, hooks } = this.world;
    for (const seat of seats.inPlay) {
      if (!seat.sideGame.board) continue;
      for (const payload of seat.sideGame.finishTurn(seat.id)) {
        eventBuffer.emit(payload, [seat.id], seat.isOnTeam);
        if (payload.type === "caught") for (const plugin of hooks.onCatch) plugin.onCatch(seat, payload.item);
      }
    }
  }

  getView(seatId: SeatId): View {
    let view = this.views.get(seatId);
    if (!view)
      this.views.set(seatId, (view = new WorldView(this.state, createSeatViewpoint(seatId), this.state)));
    return view;
  }

  /** Returns the team's combined knowledge, for spectators of a game with people in it. */
  getTeamView(): View {
    return new WorldView(this.state, TEAM_VIEWPOINT, this.state);
  }

  /** The world with no fog. */
  getWholeView(): View {
    return new WorldView(this.state, WHOLE_VIEWPOINT, this.state);
  }

  findSeat(id: PlayerId | SeatId): Identity | undefined {
    const player = this.world.findPlayer(id);
    return player ? getSeat(player) : this.world.seats.find(id);
  }

  getStandings(): Standing[] {
    return this.world.seats.all
      .filter((seat) => !seat.plan.temporary)
      .map(({ id, name, colour, role, score }) => {
        const standing = { id, name, colour, role: role.id, score };
        // The state is cached, and the seat's own `notes` are not.
        const goal = this.state.getSeatState(id).you?.notes.goal;
        return goal === undefined ? standing : { ...standing, goal };
      });
  }

  save(): SavedPeachesGame {
    const classRandom = this.classRandom.save();
    return {
      mode: this.mode,
      world: saveWorld(this.world),
      ending: this.ending ?? null,
      ...(classRandom && { classRandom }),
    };
  }
}

/** Returns the index of the seat's player in its location's arrival order. */
function getArrivalIndex({ player }: Seat): number {
  return player ? player.location.players.indexOf(player) : 0;
}
