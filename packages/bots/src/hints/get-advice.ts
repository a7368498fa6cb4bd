// Advice for a player without Assist: an action for their own cell, and options for where to go.
import type { ReasonCode } from "../reasons";
import { hasForagerRole } from "../situation";
import { getHint, getPickHint } from "./get-hint";
import type { Hint, HintAction } from "./hint";
import { listOptions } from "./options/list-options";
import type { Destination, OptionSelection } from "./options/option";
import type { SeatedView } from "./view-queries";

/** The walks whose hint only names a destination. The text of any other walk explains a danger or a duty. */
const FREE_CHOICE_CODES: readonly (ReasonCode | undefined)[] = [
  "fetch",
  "searchGroves",
  "searchClearing",
  "goToGreatTree",
  "goHome",
  "report",
  "treadTrail",
  "countPits",
  "collectLoad",
  "goToWatchGrove",
];

const SUGGESTION_REWARDS: Partial<Record<ReasonCode, string>> = {
  flee: "keep your loot",
  followBearing: "towards a Hunter",
  approachHome: "Hunters start there",
  searchPlayers: "maybe a Hunter",
  shadow: "a chance soon",
  climbOut: "spare your Helper",
  meetCarrier: "a shorter walk",
  searchGroves: "maybe a grove",
  searchDraughts: "maybe a pit",
  searchPits: "maybe a pit",
};

/**
 * Returns a hint whose action never chooses a destination, with the options for that choice. `hint` is the
 * result of `getHint(view)`.
 */
export function getAdvice(view: SeatedView, hint: Hint, selection?: OptionSelection): Hint {
  const options = listOptions(view, { selection, suggestion: createSuggestion(hint) });
  const action = getLocalAction(view, hint);
  if (!hint.action?.walkTo) return { ...hint, action, options };
  if (hint.isUrgent || !FREE_CHOICE_CODES.includes(hint.code)) return { ...hint, action, options };
  const selected = options.find(({ id }) => id === selection?.id);
  const prompt = options.length > 1 ? "Where next? You choose." : hint.text;
  return {
    text: selected?.kind === "trail" ? "The counts show which cells are safe." : prompt,
    action,
    options,
  };
}

/** The large button's action without Assist. It answers a call only if there is no other to choose from. */
export function getLocalAction(view: SeatedView, { action }: Hint = getHint(view)): HintAction | undefined {
  if (action?.intent)
    return action.intent.type === "answer" && view.home.calls.length > 1 ? undefined : action;
  return hasForagerRole(view) && view.you.status === "active" ? getPickHint(view)?.action : undefined;
}

function createSuggestion({ action, code }: Hint): Destination | undefined {
  if (!action?.walkTo) return undefined;
  const reward = (code && SUGGESTION_REWARDS[code]) ?? "worth a look";
  return {
    id: `suggestion ${code}`,
    kind: "suggestion",
    label: action.label,
    at: action.walkTo,
    value: 1,
    reward,
  };
}
