import type { GameEvent, RecallReason } from "@peaches/rules";

export type DuskStage = Extract<GameEvent, { type: "dusk" }>["stage"];

/** The `cause`s of `hurt` events that recur every round. They get no sound and no text. */
export const RECURRING_HURT_CAUSES = ["fatigue", "lameness", "dark"];

const PARTY_FIELDS = ["player", "seat", "caller", "buyer", "victim", "thief", "other"];

/** The ids of the players and seats that `event` refers to. */
export function listEventParties(event: GameEvent): string[] {
  return Object.entries(event).flatMap(([field, id]) => (PARTY_FIELDS.includes(field) ? String(id) : []));
}

/** Whether `event` is too frequent for the default log. It is still animated. */
export function isMinorEvent(event: GameEvent): boolean {
  return (
    ["caught", "sensed", "offered", "rested"].includes(event.type) || (event.type === "ate" && !event.bad)
  );
}

/** Whether a Helper was recalled for arriving too late, and not because the caller needs it no more. */
export function isLateRecall(reason: RecallReason): boolean {
  return reason === "tooSlow" || reason === "callerOut";
}
