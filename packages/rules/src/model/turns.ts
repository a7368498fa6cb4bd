// W4 and W5: performs a turn chosen by a person, a bot or a script, through the class's own methods.
import type { Turn } from "../intent";
import { type Direction, DIRECTIONS } from "../position";
import { type Attempt, isRefusal, refuse } from "../refusal";
import { performAction } from "./actions";
import { ROLES } from "./descriptions";
import { getCapacity, putDown } from "./health";
import { requestMeeting } from "./meetings";
import type { Player, PlayerClass } from "./player";
import { STATE } from "./state";

const STEP_NOT_TAKEN = refuse("cannotMove", "You cannot go that way.");

/** A `play(turn)` sees each turn that a driver chose. A `play()` with no parameter does not. */
export function playChosenTurn(player: Player, turn: Turn): Attempt {
  return hasOwnLogic(player) ? performTurn(player, turn) : (player.play(turn) as Attempt);
}

/** Whether the player's class has its own logic: a `play()` that declares no parameter. */
export function hasOwnLogic(player: Player): boolean {
  return definesOwnLogic(player.constructor as PlayerClass);
}

export function definesOwnLogic(Class: PlayerClass): boolean {
  return Class.prototype.play.length === 0;
}

/** A refused turn changes nothing. */
export function performTurn(player: Player, turn: Turn): Attempt {
  switch (turn.type) {
    case "move":
      return performStep(player, turn.direction);
    case "take":
      return player["take"](turn.count ?? Infinity);
    case "drop":
      return player["drop"](turn.count ?? Infinity);
    case "interact":
      return requestMeeting(player, turn.target);
    case "call":
      return player["call"]();
    case "use":
      return performAction(player, turn.action);
    case "wait":
      return undefined;
    default:
      return player[STATE].observer.performTurn(player, turn);
  }
}

/** `move` returns only a boolean, so the refusal is read from `stepRefusal`, which `World.move` sets. */
function performStep(player: Player, direction: Direction): Attempt {
  const state = player[STATE];
  state.stepRefusal = STEP_NOT_TAKEN;
  const result: unknown = player.move(DIRECTIONS.indexOf(direction));
  if (isRefusal(result)) return result;
  return result === false || state.stepRefusal !== STEP_NOT_TAKEN ? state.stepRefusal : undefined;
}

export function takePeaches(player: Player, count: number): Attempt {
  const { location, pile } = player;
  if (isHelper(player)) return refuse("wrongRole", "A Helper carries only the basket that Home gave it.");
  const capacity = getCapacity(player);
  const refusal = location.refuseTaking();
  if (refusal) return refusal;
  if (location.pile.count === 0) return refuse("nothingHere", "There are no peaches here.");
  if (pile.count >= capacity) return refuse("full", `You cannot carry more than ${capacity}.`);
  if (count < 1) return refuse("noCount", "Take at least one peach.");
  const peaches = location.give(Math.min(count, capacity - pile.count));
  player.announce({ type: "took", count: peaches.length });
  player.receive(peaches);
  return undefined;
}

export function dropPeaches(player: Player, count: number): Attempt {
  if (isHelper(player)) return refuse("wrongRole", "A Helper cannot put its basket down.");
  if (player.pile.count === 0) return refuse("noPeaches", "You have no peaches to put down.");
  if (count < 1) return refuse("noCount", "Put down at least one peach.");
  putDown(player.location, player.pile.takeOldest(count), player, false);
  return undefined;
}

export function isHelper(player: Player): boolean {
  return player[STATE].role.id === ROLES.Helper.id;
}
