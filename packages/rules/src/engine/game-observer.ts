import { MAX_PHRASE_LENGTH } from "../validation";
import type { Discovery, PlayerEvent } from "../events";
import type { PlayerId } from "../identity";
import type { Turn } from "../intent";
import { KINDS, ROLES } from "../model/descriptions";
import { getBaseId } from "../model/class-identity";
import type { Location } from "../model/location";
import type { Advice, Dealings, Meeting } from "../model/meetings";
import type { WorldObserver } from "../model/observer";
import type { Peach } from "../model/peach";
import type { Player, PlayerClass } from "../model/player";
import { isHelper } from "../model/turns";
import type { Direction } from "../position";
import { sanitizeText } from "../sanitize";
import { type Attempt, type Refusal, refuse } from "../refusal";
import type { RoleNotes } from "../player-fields";
import type { Notes } from "../view";
import type { GameWorld } from "./game-world";
import { getPerception, getRecord, getSeat, getStatus, resetHealth } from "./player-record";
import { findResult } from "./plugin";
import { getRescue } from "./rescue";
import { getGoal } from "./scoring";

const NO_NOTES: RoleNotes = Object.freeze({});
const NOT_THIS_ROLE = refuse("wrongRole", "Your role cannot do that.");

/** Routes the model's notifications and queries to the engine's components. */
export class GameObserver implements WorldObserver {
  constructor(private readonly world: GameWorld) {}

  onHealthChange(player: Player, previousHealth: number, requestedHealth: number | undefined): void {
    getSeat(player).invalidate();
    if (requestedHealth !== undefined)
      this.world.interpreter.recordHealthChange(player, previousHealth, requestedHealth);
    // W7. A method may continue to eat or heal after its player is out.
    else if (!player.isActive && this.world.derivesAllEvents) {
      resetHealth(player, 0);
      this.flushChanges();
    }
  }

  afterSetHealth(player: Player): void {
    this.world.interpreter.interpretHealth(player);
  }

  /** A class adds peaches one at a time, so the excess is spilled when its method returns. */
  afterAddPeach(): void {}

  beforePutDown(_location: Location, peaches: readonly Peach[], from: Player, isSpilled: boolean): void {
    this.world.ledger.attributeDrop(peaches, from, isSpilled);
  }

  afterPutDown(): void {
    this.flushChanges();
  }

  flushChanges(): void {
    this.world.interpreter.flushTransfers();
  }

  beforeLocationChange(player: Player, destination: Location): void {
    this.world.movement.beforeLocationChange(player, destination);
  }

  afterLocationChange(player: Player, origin: Location): void {
    this.world.movement.afterLocationChange(player, origin);
  }

  onPlayersShared(location: Location): void {
    this.world.movement.onPlayersShared(location);
  }

  onArrive(player: Player, location: Location): void {
    getPerception(player).enter(location);
    if (location.kind.hidden && isHelper(player)) this.world.homeRecords.recordHelperHazard(location);
  }

  onEnterHome(player: Player): void {
    this.world.homeRecords.shareReportsWithVisitor(player);
  }

  onStatusChange(player: Player): void {
    const record = getRecord(player);
    if (getStatus(player) === "out") record.wentOutIn = this.world.round;
    this.world.seats.invalidateAll();
  }

  /** C1 and E3. Closes the player's call. A Helper leaves the world permanently. */
  afterGoingOut(player: Player): void {
    this.world.calls.cancel(player, "callerOut");
    getRescue(player)?.end();
  }

  onEvent(player: Player, event: PlayerEvent, location: Location): void {
    this.world.announce(player, event, location);
  }

  allowMeal(player: Player, peach: Peach): boolean {
    return this.world.interpreter.allowMeal(player, peach);
  }

  allowStep(player: Player, direction: Direction): boolean {
    return this.world.movement.allowStep(player, direction);
  }

  /** An unknown hidden location is revealed by refusing entry, and the attempt spends the turn. */
  onEntryRefused(player: Player, location: Location, refusal: Refusal): Attempt {
    if (player.knows(location) || !location.kind.hidden) return refusal;
    player.learn(location, "seen");
    player.announce({ type: "turnedAway", reason: getRefusalReason(refusal) });
    return undefined;
  }

  step(player: Player, destination: Location): void {
    this.world.movement.step(player, destination);
  }

  afterEnter(player: Player): void {
    if (!player.isActive) return;
    for (const plugin of this.world.hooks.beforeMeetings) plugin.beforeMeetings(player);
    getRescue(player)?.retireIfDone();
  }

  afterStep(player: Player): void {
    for (const plugin of this.world.hooks.afterStep) plugin.afterStep(player);
  }

  carry(player: Player, destination: Location): void {
    this.world.movement.carry(player, destination);
  }

  interact(player: Player, other: Player, meeting: Meeting): void {
    this.world.encounters.interact(player, other, meeting);
  }

  acceptOffer(buyer: Player, seller: PlayerId): Attempt {
    return this.world.sales.acceptOffer(buyer, seller);
  }

  sell(seller: Player, buyer: Player, advice: Advice, meeting?: Meeting): boolean {
    return this.world.sales.sell(seller, buyer, advice, meeting);
  }

  refuseCall(player: Player): Attempt {
    return this.world.calls.refuseCall(player);
  }

  requestHelp(player: Player): void {
    this.world.calls.request(player);
  }

  learn(player: Player, location: Location, how: Discovery | undefined): void {
    const { frame } = this.world.interpreter;
    if (location.cell < 0) throw new RangeError(`${String(location)} is not a location of this world.`);
    if (frame?.type === "meet" && frame.other === player && frame.taught)
      return void frame.taught.push(location);
    const { perception, scorecard, seat } = getRecord(player);
    const isNew = !player.knows(location);
    if (isNew && getBaseId(player) === ROLES.PitFinder.id && getBaseId(location) === KINDS.PeachPit.id)
      scorecard.unreported = [...scorecard.unreported, location.at];
    perception.recordLocation(location);
    seat.invalidate();
    if (isNew && how)
      player.announce({ type: "discovered", kind: location.kind.id, place: location.at, how });
  }

  performTurn(player: Player, turn: Turn): Attempt {
    const handled = findResult(this.world.hooks.performTurn, (plugin) => plugin.performTurn(player, turn));
    return handled ? handled.refusal : NOT_THIS_ROLE;
  }

  knows(player: Player, location: Location): boolean {
    return getPerception(player).knows(location);
  }

  isWillingToPay(player: Player): boolean {
    return getSeat(player).stance.payBears;
  }

  isSanctuary(location: Location): boolean {
    return this.world.hooks.isSanctuary.some((plugin) => plugin.isSanctuary(location));
  }

  getMaxHealth(): number {
    return findResult(this.world.hooks.getMaxHealth, (plugin) => plugin.getMaxHealth()) ?? Infinity;
  }

  getScore(player: Player): number {
    return getRecord(player).scorecard.score;
  }

  getRoleNotes(player: Player): RoleNotes {
    const id = getBaseId(player);
    const { unreported, sold } = getRecord(player).scorecard;
    if (id === ROLES.PitFinder.id) return { unreported };
    if (id === ROLES.SmartyPants.id) return { goal: getGoal(this.world, player), sold };
    return id === ROLES.PeachThief.id ? { goal: getGoal(this.world, player) } : NO_NOTES;
  }

  getLocationNotes(location: Location, player: Player): Notes {
    return this.world.visits.getNotes(location, player);
  }

  getDealings(player: Player): Dealings {
    return getRecord(player).dealings;
  }

  getReplacement(roleId: string): PlayerClass | undefined {
    const { registry } = this.world;
    return registry.replaced.some(({ id }) => id === roleId) ? registry.getPlayerClass(roleId) : undefined;
  }
}

export function getRefusalReason({ message }: Refusal): string {
  return sanitizeText(message.slice(0, MAX_PHRASE_LENGTH));
}
