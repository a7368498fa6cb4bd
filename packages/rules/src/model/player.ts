import { checkAmount, checkPhrase, type Untyped } from "../validation";
import type { Discovery, PlayerEvent } from "../events";
import {
  type Field,
  inspectInNode,
  LIST_FIELDS,
  listFields,
  NODE_INSPECT,
  type NodeInspectArguments,
} from "../fields";
import type { PlayerId, Role } from "../identity";
import type { Turn } from "../intent";
import type { Home } from "../locations/home";
import type { Direction, Position as Pair } from "../position";
import { type Attempt, refuse } from "../refusal";
import type { RoleNotes } from "../player-fields";
import type { ExtraAction } from "./actions";
import { STANDALONE_OBSERVER } from "./standalone-observer";
import { PLAIN_ROLE } from "./descriptions";
import { changeHealth, FULL_HEALTH, getMaxHealing, spillExcess } from "./health";
import { findBaseId, findDescription, isInstance } from "./class-identity";
import { Location } from "./location";
import { type Dealings, type Meeting, toAdvice } from "./meetings";
import { changeLocation } from "./occupancy";
import { Peach } from "./peach";
import { checkPeach, Pile, takeOldestPeach } from "./pile";
import { parseColour, RGB } from "./rgb";
import { attachState, type InternalPlayerState, STATE, takeConstructionContext } from "./state";
import { dropPeaches, performTurn, takePeaches } from "./turns";
import type { World } from "./world";

/** A player may call for help with less health than this. */
export const CALL_HEALTH_THRESHOLD = 10;

const MEAL_NOT_ALLOWED = refuse("noSuchPeach", "You cannot eat a peach that you may not take.");

export interface PlayerClass {
  readonly role: Role;
  readonly prototype: Player;
  new (
    world: World,
    name: string,
    location: Location,
    peaches: Peach[],
    health: number,
    colour: RGB,
    caller: Player,
  ): Player;
}

/** The base class of every role. A subclass chooses its turn in `play`, and meets others in `interact`. */
export class Player {
  /** @internal */
  declare readonly [STATE]: InternalPlayerState;

  /** Creates a player on `location`. It joins the world when you pass it to `world.addPlayer`. */
  constructor(world: World, name: string, location: Location, peaches: Peach[], health: number, colour: RGB) {
    const context = takeConstructionContext("player");
    const start = context?.player?.location ?? location;
    const role = (findDescription(new.target) as Role | undefined) ?? PLAIN_ROLE;
    if (!(context?.world ?? world)?.[STATE] || !(start instanceof Location))
      throw new TypeError("A Player takes (world, name, location, peaches, health, colour), in that order.");
    const state: InternalPlayerState = {
      world: context?.world ?? world,
      observer: STANDALONE_OBSERVER,
      role,
      baseId: findBaseId(new.target),
      pile: new Pile(this, peaches ?? []),
      id: context?.player?.id ?? "",
      name: name ?? role.name,
      colour,
      location: start,
      enteredLocation: start,
      health: checkHealth(health ?? FULL_HEALTH),
      healthWrite: "direct",
      status: "active",
      carryLimit: Infinity,
      stepRefusal: undefined,
      record: undefined,
    };
    attachState(this, state);
  }

  /** @internal */
  static [Symbol.hasInstance](value: unknown): boolean {
    return isInstance(value, this);
  }

  // The exercise's members

  /** The world that contains this player. */
  protected get world(): World {
    return this[STATE].world;
  }

  protected set world(world: World) {
    if (world !== this[STATE].world) throw new TypeError("A player's world cannot be changed.");
  }

  /** The name that people see. */
  protected get name(): string {
    return this[STATE].name;
  }

  protected set name(name: string) {
    this[STATE].name = name;
  }

  /** The location on which the player stands. */
  get location(): Location {
    return this[STATE].location;
  }

  set location(location: Location) {
    if (!(location instanceof Location))
      throw new TypeError(`A player's location must be a Location, not ${String(location)}.`);
    changeLocation(this, location);
  }

  /** The peaches that it carries, oldest first. */
  protected get peaches(): Peach[] {
    return this[STATE].pile.share();
  }

  protected set peaches(peaches: Peach[]) {
    this[STATE].pile.adoptArray(peaches);
  }

  /**
   * The player's health. Unlike `setHealth`, assigning to it defers going out until your method has ended.
   */
  get health(): number {
    return this[STATE].health;
  }

  set health(health: number) {
    const state = this[STATE];
    const previousHealth = state.health;
    state.health = checkHealth(health);
    state.observer.onHealthChange(this, previousHealth, state.healthWrite === "direct" ? health : undefined);
  }

  /** The colour in which the player is drawn. */
  protected get colour(): RGB {
    const { colour, role } = this[STATE];
    return colour instanceof RGB ? colour : parseColour(role.colour);
  }

  protected set colour(colour: RGB) {
    this[STATE].colour = colour;
  }

  /** Returns `world`. */
  getWorld(): World {
    return this[STATE].world;
  }

  /** Returns `name`. */
  getName(): string {
    return this.name;
  }

  /** Returns the location on which the player stands. */
  getLocation(): Location {
    return this[STATE].location;
  }

  /**
   * Puts the player on `location`. In a game, the location acts on it when your method has ended, unless
   * it has been entered by then.
   */
  setLocation(location: Location): void {
    this.location = location;
  }

  /** Removes and returns the oldest peach. It throws if there is none. */
  getPeach(): Peach {
    return takeOldestPeach(this[STATE].pile, this[STATE].name);
  }

  /** Gives the player `peach`. What it cannot carry is spilled where it stands. */
  addPeach(peach: Peach): void {
    this[STATE].pile.add([checkPeach(peach)]);
    this[STATE].observer.afterAddPeach(this);
  }

  /** Returns the number of peaches that the player carries. */
  numberOfPeaches(): number {
    return this[STATE].pile.count;
  }

  /** Returns the player's health. */
  getHealth(): number {
    return this[STATE].health;
  }

  /** Sets the player's health. At 0 or less the player is out, and its peaches fall where it stands. */
  setHealth(health: number): void {
    this.health = health;
    if (this[STATE].healthWrite === "direct") this[STATE].observer.afterSetHealth(this);
  }

  /**
   * The player's logic. An override with no parameter runs once a round, whenever no person drives the seat.
   * One that declares `turn` sees each turn that a driver chose, and returns `super.play(turn)` or a refusal.
   */
  play(turn?: Turn): Untyped {
    if (turn) return performTurn(this, turn);
    if (this.health < CALL_HEALTH_THRESHOLD) this.getHelp();
  }

  /** Takes one step, and returns whether the player moved. `play` may take one step a turn. */
  move(direction: number | Direction): boolean {
    return this[STATE].world.move(this, direction);
  }

  /** Runs when this player meets another. It is called on both players, whichever began the meeting. */
  interact(_other: Player, _meeting?: Meeting): void {}

  /** Calls Home for help. In a game, Home answers a Hunter or Finder with less than 10 health as the round closes. */
  getHelp(): void {
    this[STATE].observer.requestHelp(this);
  }

  /**
   * Eats `choice`: a given peach, the oldest of a given ripeness or, by default, the ripest. It takes no
   * turn.
   */
  eat(choice?: Peach | number): Attempt {
    const { pile, observer } = this[STATE];
    if (choice instanceof Peach) {
      pile.takeEach([choice]);
      return observer.allowMeal(this, choice) ? void this.swallow(choice) : MEAL_NOT_ALLOWED;
    }
    if (pile.count === 0) return refuse("noPeaches", "You have no peaches to eat.");
    if (getMaxHealing(this) === 0) return refuse("fullHealth", "You are at full health already.");
    const peach = pile.takeOne(choice);
    if (!peach) return refuse("noSuchPeach", `You have no peach of ripeness ${choice}.`);
    return observer.allowMeal(this, peach) ? void this.swallow(peach) : MEAL_NOT_ALLOWED;
  }

  /** Returns whether `other` is the same player. Equal names are not enough. */
  equals(other: unknown): boolean {
    return this === other;
  }

  /** Returns `name`. */
  toString(): string {
    return this.name;
  }

  // What a role may override

  /** The most peaches that it can carry now. */
  get capacity(): number {
    return this[STATE].carryLimit;
  }

  /** The player's points. Override it to score a role of your own. */
  get score(): number {
    return this[STATE].observer.getScore(this);
  }

  /** Role-specific details, shown to its driver as `view.you.notes`. */
  get notes(): RoleNotes {
    return this[STATE].observer.getRoleNotes(this);
  }

  /** Runs once, when the world is ready and before the first round. */
  begin(): void {}

  /** Runs on entering any location, before it acts. Call `super.arrive(location)` first. */
  arrive(location: Location): void {
    this[STATE].observer.onArrive(this, location);
  }

  /** Runs after a step, once the location has acted and before any meeting. */
  protected afterStep(): void {}

  /** Runs on entering Home. */
  comeHome(_home: Home): void {}

  /** Runs when this player adds to the stockpile. */
  onDeposit(_peaches: readonly Peach[]): void {}

  /** Runs when a Helper hands its basket over. */
  receiveBasket(basket: readonly Peach[]): void {
    this.receive(basket);
  }

  /** Called when a den demands `toll` peaches. Returns whether they were paid. */
  payBear(toll: number): boolean {
    const { pile, observer, world } = this[STATE];
    if (!observer.isWillingToPay(this) || pile.count < toll) return false;
    const count = pile.takeOldest(toll).length;
    world.paidToBears += count;
    this.announce({ type: "paidBear", count });
    return true;
  }

  /** Performs a driver's `take` intent. */
  protected take(count: number): Attempt {
    return takePeaches(this, count);
  }

  /** Performs a driver's `drop` intent. */
  protected drop(count: number): Attempt {
    return dropPeaches(this, count);
  }

  /** Performs a driver's `call` intent. */
  protected call(): Attempt {
    return this[STATE].observer.refuseCall(this) ?? void this.getHelp();
  }

  /** Returns the custom actions available to this player now. */
  extraActions(): readonly ExtraAction[] {
    return [];
  }

  /** Returns numbers or words to show beside its health, keyed by label. */
  shownCounters(): Readonly<Record<string, number | string>> {
    return {};
  }

  /** Runs when a player answers a question from `dealings.ask`. An expired question counts as declined. */
  onReplyFrom(_other: Player, _accepted: boolean, _topic: string): void {}

  /** Runs after the last turn of each round, while it is active. */
  atRoundEnd(): void {}

  /** Fields are saved with the game. Override this and `restoreMemory` only for what a field cannot hold. */
  saveMemory(): Untyped {
    return {};
  }

  /** Receives the result of `saveMemory` when a saved game is loaded. */
  restoreMemory(_memory: unknown): void {}

  // Other members

  /** The id that identifies this player in views and events. Unlike `name`, it is unique. */
  get id(): PlayerId {
    return this[STATE].id;
  }

  /** The static `role` of this player's class. */
  get role(): Role {
    return this[STATE].role;
  }

  /** The player's position, as `[row, col]`. */
  get at(): Pair {
    return this[STATE].location[STATE].at;
  }

  /** The peaches that the player carries, with methods to count and take them. */
  get pile(): Pile {
    return this[STATE].pile;
  }

  /** False while the player is out, and after a Helper has retired. */
  get isActive(): boolean {
    return this[STATE].status === "active";
  }

  /** Whether the player's role is on the team, and not a rival. */
  get isOnTeam(): boolean {
    return this[STATE].role.side === "team";
  }

  /** This player's questions and cooldowns with other players. */
  get dealings(): Dealings {
    return this[STATE].observer.getDealings(this);
  }

  /** Whether it has seen or entered the location, or been told of it. */
  knows(location: Location): boolean {
    return this[STATE].observer.knows(this, checkLocation("knows", location));
  }

  /** Adds `location` to the player's map. If `how` is given, a `discovered` event is announced too. */
  learn(location: Location, how?: Discovery): void {
    this[STATE].observer.learn(this, checkLocation("learn", location), how);
  }

  /**
   * In `interact`: offers to tell `buyer` where `location` is, for `price` peaches. If the buyer can pay and is
   * willing, the peaches change hands, the buyer learns the location, and this returns true.
   */
  sell(buyer: Player, location: Location, price: number, about?: string): boolean {
    if (!(buyer instanceof Player))
      throw new TypeError("sell(buyer, location, price) needs a Player to buy.");
    return this[STATE].observer.sell(this, buyer, toAdvice(checkLocation("sell", location), price, about));
  }

  /** Moves the player to `destination`, whose `enter` then runs. No meeting happens there. */
  moveTo(destination: Location): void {
    this[STATE].observer.carry(this, checkLocation("moveTo", destination));
  }

  /** Gives the player `peaches`. What it cannot carry is spilled where it stands. */
  receive(peaches: readonly Peach[]): void {
    this[STATE].pile.add(peaches);
    spillExcess(this);
  }

  /** Eats a peach that is not in its pile. */
  protected swallow(peach: Peach): void {
    const healthChange = Math.min(peach.healthEffect, getMaxHealing(this));
    this[STATE].world.eaten++;
    this.announce({ type: "ate", ripeness: peach.ripeness, bad: peach.bad, healthChange });
    changeHealth(this, healthChange);
  }

  /** Reduces health by `amount`. The log reads "Ann was hurt by `cause`". */
  hurt(amount: number, cause: string): void {
    checkAmount("Damage", amount);
    if (!this.isActive) return;
    this.announce({ type: "hurt", cause: checkPhrase("The cause of damage", cause), amount });
    changeHealth(this, -amount);
  }

  /** Increases health by up to `amount`, and returns the actual gain. */
  heal(amount: number): number {
    const gain = Math.min(checkAmount("Healing", amount), getMaxHealing(this));
    changeHealth(this, gain);
    return gain;
  }

  /** Emits one of the game's events for this player, to the log and to its witnesses. */
  announce(event: PlayerEvent, location: Location = this.location): void {
    this[STATE].observer.onEvent(this, event, location);
  }

  /**
   * Emits a custom event to the log and to nearby players. `deed` is a phrase such as "drank", or "waved to"
   * with `other`.
   */
  narrate(deed: string, other?: Player): void {
    if (other !== undefined && !(other instanceof Player))
      throw new TypeError("narrate(deed, other) needs a Player.");
    this.announce({ type: "narrated", deed: checkPhrase("A deed", deed), ...(other && { other: other.id }) });
  }

  /** @internal */
  [LIST_FIELDS](): Field[] {
    const { name, location, pile, health, colour, id, world } = this[STATE];
    return listFields(this, { name, location, health, peaches: pile.contents, colour, id, world });
  }

  /** @internal */
  [NODE_INSPECT](...args: NodeInspectArguments): string {
    return inspectInNode(this, this.toString(), ...args);
  }
}

function checkHealth(health: number): number {
  if (Number.isFinite(health)) return Math.max(0, health);
  throw new RangeError(`Health must be a number, not ${String(health)}.`);
}

function checkLocation(method: string, location: Location): Location {
  if (location instanceof Location) return location;
  throw new TypeError(`${method} needs a Location, not ${String(location)}.`);
}
