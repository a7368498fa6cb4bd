import { Bot, directionTo, findRoute, nearest, samePosition } from "peaches-adventure";
import type { Decision, Position, Random, View } from "peaches-adventure";

/** What the bot remembers from one turn to the next. It starts each game as {}. */
interface Memory {
  lookout?: Position;
}

/** Tracks the nearest Hunter, robs it, and stashes the loot. To improve it, lie in wait in a grove. */
export default class MyThief extends Bot<Memory> {
  override decide(view: View, memory: Memory, random: Random): Decision {
    const { you, players, round } = view;
    if (!you) return { intent: { type: "wait" } };

    // Eating is free, so the bot is asked again in the same turn.
    if (you.peaches > 0 && you.health < 30) return { intent: { type: "eat" }, reason: "Having a snack" };

    // Loot scores only when it is put down at the stash.
    const { stash, loot } = you.notes;
    if (stash && loot) {
      if (samePosition(you.at, stash)) return { intent: { type: "drop" }, reason: "Hiding the loot" };
      return walkTo(view, stash, "Running to the stash");
    }

    // Two players who have just met must wait some rounds before they deal again.
    const ready = players.filter(
      ({ id, status }) => status === "active" && (you.cooldowns[id] ?? 0) <= round + 1,
    );
    const victims = ready.filter(({ role, peaches = 0 }) => role === "hunter" && peaches > 0);
    const victim = nearest(you.at, victims);
    if (!victim) return explore(view, memory, random);
    const reason = `Robbing ${victim.name}`;
    if (samePosition(you.at, victim.at)) return { intent: { type: "interact", target: victim.id }, reason };
    return walkTo(view, victim.at, reason);
  }
}

/** Walks to a cell chosen by chance, on the side where it senses a Hunter, and chooses another now and then. */
function explore(view: View, memory: Memory, random: Random): Decision {
  if (!memory.lookout || !findRoute(view, memory.lookout)?.length || random.chance(0.2)) {
    const [row, col] = view.you?.at ?? view.home.at;
    const isTo = (side: string): boolean => view.you?.notes.bearing?.includes(side) ?? true;
    memory.lookout = [
      random.between(isTo("north") ? 0 : row, isTo("south") ? view.rows - 1 : row),
      random.between(isTo("west") ? 0 : col, isTo("east") ? view.cols - 1 : col),
    ];
  }
  return walkTo(view, memory.lookout, "Exploring");
}

function walkTo(view: View, to: Position, reason: string): Decision {
  const path = findRoute(view, to);
  const direction = view.you && path?.[0] && directionTo(view.you.at, path[0]);
  return { intent: direction ? { type: "move", direction } : { type: "wait" }, reason, path };
}
