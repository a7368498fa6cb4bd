import { MAUL_DAMAGE } from "@peaches/rules";
import type { Decision } from "../bot";
import { getCodedReason } from "../decision";
import { GOALS } from "../goals";
import type { CodedReason, ReasonCode } from "../reasons";
import { eatUpTo } from "../tactics/eating";
import { explore } from "../tactics/exploring";
import { depositLoad, takePeachesHere } from "../tactics/gathering";
import { takeAdvisedAction } from "../tactics/mod-abilities";
import type { Hint } from "./hint";
import { HintBuilder, type Renderers } from "./hint-builder";
import { HumanSituation } from "./human-situation";
import { SmartyGuide, ThiefGuide } from "./rival-guides";
import { RIVAL_HINTS } from "./rival-hints";
import { FinderGuide, HelperGuide, HunterGuide } from "./team-guides";
import { TEAM_HINTS } from "./team-hints";
import type { SeatedView } from "./view-queries";

/** A role's bot, as it chooses for a human. */
interface Guide {
  choose(situation: HumanSituation): Decision;
}

const GUIDES = new Map<string | undefined, Guide>([
  ["hunter", new HunterGuide()],
  ["finder", new FinderGuide()],
  ["helper", new HelperGuide()],
  ["smarty", new SmartyGuide()],
  ["thief", new ThiefGuide()],
]);
const RENDERERS: Renderers = { ...TEAM_HINTS, ...RIVAL_HINTS };

/**
 * Returns what a human in this seat should do next: the role's tactics choose a decision, and its reason code
 * is rendered as a hint. It depends on `view` alone, so it is valid whatever the player did before.
 */
export function getHint(view: SeatedView): Hint {
  const { status, wakesAt } = view.you;
  if (status === "out")
    return {
      text: wakesAt === undefined ? "You are out for good." : "You are out. Play Droppy while you wait.",
    };
  const situation = new HumanSituation(view);
  const decision =
    takeAdvisedAction(situation) ?? GUIDES.get(view.role)?.choose(situation) ?? chooseForModRole(situation);
  return (decision && renderHint(view, decision)) ?? { text: "There is nothing more within reach." };
}

/** The hint to take the peaches in the player's cell, if any can be taken. */
export function getPickHint(view: SeatedView): Hint | undefined {
  const decision = takePeachesHere(new HumanSituation(view));
  return decision && renderHint(view, decision);
}

/** Only the server knows what a mod's role does, so this suggests what any role might use. */
function chooseForModRole(situation: HumanSituation): Decision | undefined {
  const player = situation.others.find(({ at }) => situation.isAt(at));
  return (
    depositLoad(situation) ??
    eatUpTo(situation, MAUL_DAMAGE + 1) ??
    takePeachesHere(situation) ??
    (player && situation.aside({ type: "interact", target: player.id }, { code: "meet", player })) ??
    explore(situation, { goal: GOALS.getReady, reason: { code: "explore" } })
  );
}

/** Undefined if the decision has no reason code, as when no tactic applies. */
function renderHint(view: SeatedView, decision: Decision): Hint | undefined {
  const reason = getCodedReason(decision);
  return reason && renderCode(new HintBuilder(view, decision), reason);
}

function renderCode<Code extends ReasonCode>(builder: HintBuilder, reason: CodedReason<Code>): Hint {
  return { ...RENDERERS[reason.code](builder, reason), code: reason.code };
}
