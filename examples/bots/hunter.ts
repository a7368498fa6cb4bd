import { Bot, directionTo, findRoute, nearest, samePosition } from "peaches-adventure";
import type { Decision, Position, Random, View } from "peaches-adventure";

const FULL_LOAD = 30;

/** What the bot remembers from one turn to the next. It starts each game as {}. */
interface Memory {
  lookout?: Position;
}

/** Picks the nearest peaches and carries them Home. To improve it, teach it to call for help. */
export default class MyHunter extends Bot<Memory> {
  override decide(view: View, memory: Memory, random: Random): Decision {
    const { you, home } = view;
    if (!you) return { intent: { type: "wait" } };

    // Eating is free, so the bot is asked again in the same turn.
    if (you.peaches > 0 && you.health < 55) return { intent: { type: "eat" }, reason: "Having a snack" };
    if (you.peaches > 0 && samePosition(you.at, home.at))
      return { intent: { type: "drop" }, reason: "Adding to the stockpile" };
    if (you.peaches >= Math.min(FULL_LOAD, you.capacity)) return walkTo(view, home.at, "Going Home");

    const crops = view.places().filter(({ tile }) => tile.kind === "grove" && tile.peaches > 0);
    const crop = nearest(you.at, crops);
    if (!crop) return explore(view, you.at, memory, random);
    if (samePosition(you.at, crop.at)) return { intent: { type: "take" }, reason: "Picking peaches" };
    return walkTo(view, crop.at, "Going to a grove");
  }
}

/** Walks towards ground that it has not seen: the nearest of a few cells chosen by chance. */
function explore(view: View, from: Position, memory: Memory, random: Random): Decision {
  const isUnseen = (at: Position): boolean => view.cluesAt(at) === 0;
  if (!memory.lookout || !isUnseen(memory.lookout)) {
    const cells = Array.from({ length: 50 }, () => ({
      at: [random.between(0, view.rows - 1), random.between(0, view.cols - 1)] as const,
    }));
    memory.lookout = nearest(
      from,
      cells.filter(({ at }) => isUnseen(at)),
    )?.at;
  }
  return walkTo(view, memory.lookout ?? view.home.at, "Exploring");
}

function walkTo(view: View, to: Position, reason: string): Decision {
  const path = findRoute(view, to);
  const direction = view.you && path?.[0] && directionTo(view.you.at, path[0]);
  return { intent: direction ? { type: "move", direction } : { type: "wait" }, reason, path };
}
