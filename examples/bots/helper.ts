import { Bot, directionTo, DroppyBot, findRoute, priceOf, samePosition } from "peaches-adventure";
import type { Decision, Position, Random, View } from "peaches-adventure";

/** Takes a basket to whoever called first, and walks Home. To improve it, choose the call, and buy a dash. */
export default class MyHelper extends Bot {
  /** This is asked on standby. Answering is free, so the bot sets out in the same turn. */
  override playDroppy(view: View, memory: object, random: Random): Decision {
    const call = view.home.calls.find(({ heldUntil }) => heldUntil !== undefined);
    if (!call || view.home.stockpile === 0) return new DroppyBot().decide(view, memory, random);
    return { intent: { type: "answer", caller: call.caller, basket: 5 }, reason: "Answering a call" };
  }

  override decide(view: View): Decision {
    const { you, home, players } = view;
    const mission = you?.notes.mission;
    const caller = players.find(({ id }) => id === mission?.caller);

    if (you?.notes.planks === 0 && (home.purse ?? 0) >= priceOf("plank", home))
      return { intent: { type: "buy", ware: "plank" }, reason: "Packing a plank" };
    if (!you || !caller || mission?.stage !== "delivering") return walkTo(view, home.at, "Going Home");
    if (samePosition(you.at, caller.at))
      return { intent: { type: "interact", target: caller.id }, reason: "Handing over the basket" };
    return walkTo(view, caller.at, `Rescuing ${caller.name}`);
  }
}

function walkTo(view: View, to: Position, reason: string): Decision {
  const path = findRoute(view, to);
  const direction = view.you && path?.[0] && directionTo(view.you.at, path[0]);
  return { intent: direction ? { type: "move", direction } : { type: "wait" }, reason, path };
}
