import { Bot, directionTo, findRoute, pitRisk, samePosition } from "peaches-adventure";
import type { Decision, Position, Random, View } from "peaches-adventure";

/** What the bot remembers from one turn to the next. It starts each game as {}. */
interface Memory {
  lookout?: Position;
}

/** Flags pits in its way, and takes the news Home. To improve it, count from more cells before it guesses. */
export default class MyFinder extends Bot<Memory> {
  override decide(view: View, memory: Memory, random: Random): Decision {
    const { you, home } = view;
    if (!you) return { intent: { type: "wait" } };

    // Eating is free, so the bot is asked again in the same turn.
    if (you.peaches > 0 && you.health < 30) return { intent: { type: "eat" }, reason: "Having a snack" };
    const needsHelp = you.notes.lame || you.health < 10;
    if (needsHelp && !home.calls.some(({ caller }) => caller === you.id))
      return { intent: { type: "call" }, reason: "Calling for help" };

    if (samePosition(you.at, home.at)) {
      if (you.peaches > 0) return { intent: { type: "drop" }, reason: "Adding to the stockpile" };
    } else if (view.tileAt(you.at)?.peaches && you.peaches < you.capacity) {
      return { intent: { type: "take" }, reason: "Picking peaches" };
    } else if (needsHelp || you.peaches === you.capacity) {
      return walkTo(view, home.at, "Going Home");
    } else if (you.notes.unreported?.length) {
      return walkTo(view, home.at, "Reporting a pit");
    }
    return explore(view, memory, random);
  }
}

/** Walks to a cell chosen by chance, and chooses another now and then. */
function explore(view: View, memory: Memory, random: Random): Decision {
  if (!memory.lookout || !findRoute(view, memory.lookout)?.length || random.chance(0.05))
    memory.lookout = [random.between(0, view.rows - 1), random.between(0, view.cols - 1)];
  return walkTo(view, memory.lookout, "Exploring");
}

function walkTo(view: View, to: Position, reason: string): Decision {
  const path = findRoute(view, to);
  const direction = view.you && path?.[0] && directionTo(view.you.at, path[0]);
  if (!direction) return { intent: { type: "wait" }, reason };
  // The risk is 0 or 1 where the counts prove it. In between, a wrong flag costs less than a fall.
  if (path[0] && pitRisk(view, path[0]) > 0)
    return { intent: { type: "flag", direction }, reason: "Testing the ground" };
  return { intent: { type: "move", direction }, reason, path };
}
