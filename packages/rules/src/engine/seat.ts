import { type SavedSideGame, SideGame } from "../droppy/side-game";
import type { Colour, Identity, Role, SeatId } from "../identity";
import type { Stance } from "../intent";
import { getCapacity } from "../model/health";
import { Player } from "../model/player";
import { type InternalPlayerState, STATE } from "../model/state";
import { type Position, samePosition } from "../position";
import type { SeatState } from "../state/game-state";
import type { RoleNotes } from "../player-fields";
import { Knowledge, type SavedKnowledge } from "../state/knowledge";
import { NO_COOLDOWNS } from "./dealings";
import { findResult } from "./plugin";
import { isInSight, SIGHT_RANGE } from "./sight";
import type { GameWorld } from "./game-world";
import { getRecord, type PlayerRecord } from "./player-record";

/** The initial stance of bots and scripts. A room turns `buyAdvice` off when a person takes the seat. */
export const DEFAULT_STANCE: Stance = { payBears: true, buyAdvice: true };

/** The members of a player that its seat's state shows, and that a mod may compute from anything. */
const VOLATILE_MEMBERS = ["score", "notes", "health", "extraActions", "shownCounters"];

export interface SeatPlan extends Identity {
  readonly role: string;
  /** False for a scripted seat, which plays no Droppy while it waits. */
  readonly playsDroppy?: boolean;
  /** True for the seat created for one Helper when no Helper seat is on standby. */
  readonly temporary?: boolean;
}

export interface SavedSeat {
  readonly plan: SeatPlan;
  readonly player: string | null;
  readonly hasTurn: boolean;
  readonly stance: Stance;
  readonly knowledge: SavedKnowledge;
  readonly sideGame: SavedSideGame;
  readonly memory: unknown;
}

/** The unit that a person or a bot controls. It owns a player, a map and a side game. */
export class Seat implements Identity {
  readonly id: SeatId;
  readonly name: string;
  readonly colour: Colour;
  readonly knowledge: Knowledge;
  readonly sideGame: SideGame;
  readonly isOnTeam: boolean;
  hasTurn = true;
  stance = DEFAULT_STANCE;
  /** Undefined after `invalidate`. */
  cachedState: SeatState | undefined;
  /** The last value of `cachedState`, whose unchanged fields the next one shares. */
  latestState: SeatState | undefined;
  /** Assigned only by `setPlayer`. */
  player: Player | undefined;
  /** Its player's position, or Home's. */
  at: Position;
  /** Those of `player`. Every step reads them for every seat, and a property access on a player is megamorphic. */
  playerState: InternalPlayerState | undefined;
  record: PlayerRecord | undefined;
  private readonly isModded: boolean;
  /** Whether the player's class overrides one of `VOLATILE_MEMBERS`. */
  private hasVolatileMember = false;
  private copiedNotes: { readonly json: string; readonly notes: RoleNotes } | undefined;
  private needsRefresh = true;

  constructor(
    protected readonly world: GameWorld,
    readonly plan: SeatPlan,
    readonly role: Role,
  ) {
    this.id = plan.id;
    this.name = plan.name;
    this.colour = plan.colour;
    this.isOnTeam = role.side === "team";
    this.at = world.home.at;
    this.knowledge = new Knowledge(world);
    this.isModded = world.registry.isModded(role);
    this.sideGame = new SideGame(`${world.seed}/droppy/${this.id}`, {
      resumesBoard: world.hooks.resumesBoard.some((plugin) => plugin.resumesBoard()),
      Board: world.registry.droppy,
    });
  }

  protected setPlayer(player: Player | undefined): void {
    this.player = player;
    this.playerState = player?.[STATE];
    this.record = player && getRecord(player);
    this.hasVolatileMember =
      this.isModded && player !== undefined && VOLATILE_MEMBERS.some((name) => overridesMember(player, name));
    this.updatePosition();
    this.world.seats.updateLists();
  }

  /** Whether it has a player, who is not out. */
  get isActive(): boolean {
    return this.playerState?.status === "active";
  }

  /** As `getBaseId`, for its player. */
  get baseId(): string | undefined {
    return this.playerState?.baseId;
  }

  /** Call it when the player's location changes. */
  updatePosition(): void {
    this.at = (this.player ?? this.world.home).at;
    this.invalidate();
  }

  /** The sight range in cells, in each direction. */
  get sightRange(): number {
    for (const plugin of this.world.hooks.getSightRange) {
      const range = plugin.getSightRange(this.at);
      if (range !== undefined) return range;
    }
    return SIGHT_RANGE;
  }

  hasInSight(at: Position): boolean {
    return isInSight(this.at, at, SIGHT_RANGE) && isInSight(this.at, at, this.sightRange);
  }

  /** Whether `other` is in range and not hidden. */
  canSeePlayer(other: Player, at: Position = other.at): boolean {
    return this.hasInSight(at) && !this.isConcealed(other, at);
  }

  /** Whether `other`, who is at `at`, is hidden from this seat at any range. */
  isConcealed(other: Player, at: Position): boolean {
    for (const plugin of this.world.hooks.isHidden)
      if (plugin.isHidden(other)) return !samePosition(this.at, at);
    return false;
  }

  get isInPlay(): boolean {
    return this.player !== undefined || !this.plan.temporary;
  }

  get score(): number {
    const { player } = this;
    if (!player) return 0;
    let { score } = player;
    for (const plugin of this.world.hooks.getExtraScore) score += plugin.getExtraScore(player);
    return score;
  }

  get notes(): RoleNotes {
    const ownNotes = this.player?.notes ?? {};
    let notes = ownNotes;
    for (const plugin of this.world.hooks.getSeatNotes) {
      const added = plugin.getSeatNotes(this);
      if (added)
        notes = notes === ownNotes ? Object.assign({}, ownNotes, added) : Object.assign(notes, added);
    }
    return this.hasVolatileMember ? this.copyNotes(notes) : notes;
  }

  /** Returns a deep copy, so that a mod's later mutation of its own object is detected as a change. */
  private copyNotes(notes: RoleNotes): RoleNotes {
    const json = JSON.stringify(notes);
    if (json !== this.copiedNotes?.json) this.copiedNotes = { json, notes: JSON.parse(json) as RoleNotes };
    return this.copiedNotes.notes;
  }

  /** The Droppy points of the current wait that earn a reward, with a minimum of 0. */
  get rewardedPoints(): number {
    return findResult(this.world.hooks.getRewardedPoints, (plugin) => plugin.getRewardedPoints(this)) ?? 0;
  }

  /** Clears the cached state. Call it whenever the seat or its player changes. */
  invalidate(): void {
    this.cachedState = undefined;
    this.needsRefresh = true;
  }

  /** Invalidates the state that depends on the round number: boards, offers and cooldowns. */
  onNewRound(): void {
    const { cachedState } = this;
    if (!cachedState) return;
    const { droppy, you } = cachedState;
    const countsRounds = droppy || (you && (you.offers.length > 0 || you.cooldowns !== NO_COOLDOWNS));
    if (countsRounds || this.isVolatile(cachedState)) this.cachedState = undefined;
  }

  /** Whether `state` may have changed with no call of `invalidate`. */
  private isVolatile({ you }: SeatState): boolean {
    const { player } = this;
    if (this.isModded) {
      if (this.hasVolatileMember || !player || !you || you.offers.length > 0) return true;
      if (you.capacity !== getCapacity(player) || you.ripeness !== player.pile.countByRipeness()) return true;
    }
    for (const plugin of this.world.hooks.isVolatile) if (plugin.isVolatile(this)) return true;
    return false;
  }

  assignPlayer(player: Player): void {
    this.setPlayer(player);
  }

  /**
   * Updates the seat after a turn. A waiting seat gets a Droppy board, which is removed when the wait ends.
   */
  refresh(): void {
    if (this.world.registry.hasMods && this.cachedState && this.isVolatile(this.cachedState))
      this.cachedState = undefined;
    if (!this.needsRefresh && !this.world.eventBuffer.hasChangedCells) return;
    this.record?.perception.refresh();
    const isWaiting = !this.isActive && this.isInPlay;
    const { board } = this.sideGame;
    if (isWaiting && this.plan.playsDroppy !== false) this.sideGame.begin();
    else this.sideGame.end();
    if (this.sideGame.board !== board) this.invalidate();
    this.needsRefresh = false;
  }

  save(): SavedSeat {
    return {
      plan: this.plan,
      player: this.player?.id ?? null,
      hasTurn: this.hasTurn,
      stance: this.stance,
      knowledge: this.knowledge.save(),
      sideGame: this.sideGame.save(),
      memory: this.saveMemory(),
    };
  }

  restore(saved: SavedSeat): void {
    this.setPlayer(saved.player === null ? undefined : this.world.getPlayer(saved.player));
    this.hasTurn = saved.hasTurn;
    this.stance = saved.stance;
    this.knowledge.restore(saved.knowledge);
    this.sideGame.restore(saved.sideGame);
    this.restoreMemory(saved.memory);
  }

  protected saveMemory(): unknown {
    return null;
  }

  protected restoreMemory(_memory: unknown): void {}
}

/** Whether `object` or a prototype of it below `Player` defines `name`. */
function overridesMember(object: object, name: string): boolean {
  if (object === Player.prototype) return false;
  return Object.hasOwn(object, name) || overridesMember(Object.getPrototypeOf(object) as object, name);
}
