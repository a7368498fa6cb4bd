import { checkAmount, checkPhrase } from "../validation";
import type { Terms } from "../player-details";
import type { PlayerId } from "../identity";
import type { Position } from "../position";
import type { Attempt } from "../refusal";
import { KINDS } from "./descriptions";
import type { Location } from "./location";
import type { Peach } from "./peach";
import type { Player } from "./player";
import { STATE } from "./state";

/** The context of a call to `interact`. */
export interface Meeting {
  /** The player whose `interact` began the meeting. Undefined if it began with a step. */
  readonly askedBy?: Player;
  /** The location of the original meeting, for an offer that is accepted from elsewhere. */
  readonly location?: Location;
}

/** A location that a `Seller` offers to reveal. */
export interface Advice {
  /** The location that the buyer learns. */
  readonly place: Location;
  /** What the buyer is told before paying: "a grove". */
  readonly about: string;
  /** The price in peaches. */
  readonly price: number;
}

/** A player who sells the positions of locations, by calling `proposeSale` in a meeting. */
export interface Seller extends Player {
  /** Returns the advice to offer `buyer`, measuring distances from `from`. */
  adviceFor(buyer: Player, from: Position): Advice | undefined;
  /** Runs after `buyer` has paid `payment` for `location`. */
  onSale?(buyer: Player, location: Location, payment: readonly Peach[]): void;
}

/** What one player asks or offers another. */
export interface Proposal extends Partial<Terms> {
  /** The text that the other player sees: "Tea for two peaches?" */
  readonly text: string;
  /** Passed back to `onReplyFrom`, to tell different questions apart. */
  readonly topic?: string;
}

/** One player's cooldowns and questions with other players. */
export interface Dealings {
  /** False during the cooldown that follows a sale or a theft with `other`. */
  isReadyFor(other: Player): boolean;
  /** Starts the cooldown with `other`, and cancels any offer between the two. */
  conclude(other: Player): void;
  /** False while a question to `other` is open, and for 24 rounds after it. */
  canAsk(other: Player): boolean;
  /** Sends `proposal` to `other`, at any distance. The answer is passed to `onReplyFrom`. */
  ask(other: Player, proposal: Proposal): Attempt;
}

export const IMPLICIT_MEETING: Meeting = Object.freeze({});

/** M1. A player who has stepped in meets each of the others, in order of arrival. */
export function meetAllPlayers(newcomer: Player): void {
  const { players } = newcomer.location;
  if (players.length === 1) return;
  for (const other of [...players]) if (other !== newcomer) meetPlayer(newcomer, other, IMPLICIT_MEETING);
}

/** The `interact` turn: meets `target` in the same location, or accepts its offer from anywhere. */
export function requestMeeting(asker: Player, target: PlayerId): Attempt {
  const other = asker.location.players.find((player) => player.id === target && player !== asker);
  if (!other?.isActive) return asker[STATE].observer.acceptOffer(asker, target);
  meetPlayer(asker, other, { askedBy: asker });
  return undefined;
}

/** Runs the `interact` of both players. */
export function meetPlayer(first: Player, second: Player, meeting: Meeting): void {
  const { observer } = first[STATE];
  if (first.isActive && second.isActive) observer.interact(first, second, meeting);
  if (first.isActive && second.isActive) observer.interact(second, first, meeting);
}

/** Offers `buyer` whatever the seller's `adviceFor` chooses. */
export function proposeSale(seller: Seller, buyer: Player, meeting: Meeting = IMPLICIT_MEETING): void {
  const advice = seller.adviceFor(buyer, (meeting.location ?? buyer).at);
  if (advice) seller[STATE].observer.sell(seller, buyer, advice, meeting);
}

/** Notifies the seller of an agreed sale, and gives it `payment`. */
export function completeSale(
  seller: Player,
  buyer: Player,
  location: Location,
  payment: readonly Peach[],
): void {
  (seller as Partial<Seller>).onSale?.(buyer, location, payment);
  seller.receive(payment);
}

export function toAdvice(location: Location, price: number, about: string = describeWare(location)): Advice {
  if (!Number.isInteger(checkAmount("A price", price)))
    throw new RangeError(`A price must be a whole number, not ${price}.`);
  return { place: location, price, about: checkPhrase("What a sale is about", about) };
}

function describeWare({ kind }: Location): string {
  if (kind.id === KINDS.PeachGrove.id || kind.id === KINDS.PeachPit.id) return `a ${kind.id}`;
  return kind.id === KINDS.BearsDen.id ? "a bear's den" : `the ${kind.name}`;
}
