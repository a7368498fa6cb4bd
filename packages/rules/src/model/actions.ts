import { ACTION_KEYS, type ActionKey, type ActionView } from "../player-details";
import type { Player } from "./player";
import { type Attempt, isRefusal, refuse } from "../refusal";
import { sanitizeText } from "../sanitize";

/** A custom turn. A person gets a button and a key for it; a script or a bot sends `use` with its `name`. */
export interface ExtraAction {
  /** Lowercase letters, digits and dashes. */
  readonly name: string;
  /** The text of its button. */
  readonly label: string;
  /** Its keyboard key. Defaults to the first free one. */
  readonly key?: ActionKey;
  /** If true, the action takes the large button, and the built-in bots choose it. */
  readonly isAdvised?: boolean;
  /** Performs the action. To keep the turn, return `refuse(code, message)` before changing anything. */
  run(): unknown;
}

/** Returns the player's actions and then its location's, limited to the number of `ACTION_KEYS`. */
function getActions(player: Player): ExtraAction[] {
  const actions = [...player.extraActions(), ...player.location.extraActionsFor(player)];
  if (actions.length === 0) return actions;
  return actions
    .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
    .slice(0, ACTION_KEYS.length);
}

export function getActionViews(player: Player): ActionView[] {
  const actions = getActions(player);
  if (actions.length === 0) return [];
  const freeKeys = ACTION_KEYS.filter((key) => actions.every((action) => action.key !== key));
  return actions.map(({ name, label, key, isAdvised }, index) => {
    const isFirstWithKey = key && actions.findIndex((other) => other.key === key) === index;
    return {
      name,
      label: sanitizeText(label),
      key: isFirstWithKey ? key : (freeKeys.shift() as ActionKey),
      isAdvised: isAdvised === true,
    };
  });
}

export function performAction(player: Player, name: string): Attempt {
  const action = getActions(player).find((each) => each.name === name);
  if (!action) return refuse("noSuchAction", `You cannot use "${name}" just now.`);
  // An arrow function may return any value, so only a refusal is used.
  const result = action.run();
  return isRefusal(result) ? refuse(result.code, result.message) : undefined;
}
