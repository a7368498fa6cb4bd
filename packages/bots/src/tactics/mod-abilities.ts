// Tactics for the questions, actions and entry refusals that mods add.
import { FULL_HEALTH, type Question, step, type View } from "@peaches/rules";
import type { Decision } from "../bot";
import { GOALS } from "../goals";
import { isBarred } from "../navigation/hazards";
import type { Situation } from "../situation";
import { HEALTH_PER_PEACH } from "./gathering";

/** The highest price, in peaches, that is paid to a teammate for nothing in return. */
const MAX_GIFT_PEACHES = 5;

/**
 * Accepts a trade if it gains more than it costs. A request with no return is accepted only from a teammate.
 */
function isWorthAccepting({ you, players, settings }: View, question: Question): boolean {
  const { asker, price, gives, heals, isFromTeamMate } = question;
  const askersPeaches = players.find(({ id }) => id === asker)?.peaches ?? Infinity;
  if (!you || you.peaches < price || askersPeaches < gives) return false;
  if (gives + heals === 0) return isFromTeamMate && price <= MAX_GIFT_PEACHES;
  const missingHealth = Math.max(0, (settings.maxHealth ?? FULL_HEALTH) - you.health);
  const freeCapacity = you.capacity - you.peaches + price;
  return Math.min(gives, freeCapacity) + Math.min(heals, missingHealth) / HEALTH_PER_PEACH > price;
}

export function answerQuestion(situation: Situation): Decision | undefined {
  const question = situation.you.questions?.[0];
  if (!question) return undefined;
  const { asker, text } = question;
  // If the rules refused `accept` because the asker cannot pay, the same question is declined next.
  const questionKey = `${asker}/${question.until}`;
  const accepts = situation.memory.accepted !== questionKey && isWorthAccepting(situation.view, question);
  if (accepts) situation.memory.accepted = questionKey;
  return situation.aside(
    { type: accepts ? "accept" : "decline", asker },
    `Saying ${accepts ? "yes" : "no"} to “${text}”`,
  );
}

export function takeAdvisedAction(situation: Situation): Decision | undefined {
  const action = situation.you.actions?.find(({ isAdvised }) => isAdvised);
  return (
    action &&
    situation.aside({ type: "use", action: action.name }, { code: "advisedAction", label: action.label })
  );
}

/** Replaces `decision` with a wait if it moves into a location that is known to refuse entry. */
export function waitIfBarred(situation: Situation, decision: Decision): Decision {
  const { intent } = decision;
  const isEntryRefused =
    intent.type === "move" && isBarred(situation.view.tileAt(step(situation.you.at, intent.direction)));
  return isEntryRefused ? situation.wait(GOALS.wait, "The way is shut") : decision;
}
