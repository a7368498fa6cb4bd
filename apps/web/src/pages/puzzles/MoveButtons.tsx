import { DIRECTIONS, type Intent } from "@peaches/rules";
import type { ReactElement } from "react";
import { KeyButton } from "../../game/input/Key";
import type { KeyCommand } from "../../game/input/key-bindings";
import { IconButton } from "../../ui/Button";
import type { PuzzleState } from "./puzzle-session";
import { getIntentLabel } from "./puzzle-text";

const COMMANDS_BY_INTENT: Partial<Record<Intent["type"], KeyCommand>> = {
  eat: "eat",
  call: "call",
  stance: "buy",
  wait: "wait",
};
const NUMBER_KEYS: readonly KeyCommand[] = ["firstCall", "secondCall", "thirdCall"];

/** The intent for Space or a tap on the player. Undefined unless exactly one candidate exists. */
export function getPrimaryIntent({ choices }: PuzzleState): Intent | undefined {
  const actions = choices.filter(({ type }) => type !== "move" && !COMMANDS_BY_INTENT[type]);
  if (actions.length > 0) return actions.length === 1 ? actions[0] : undefined;
  return choices.length === 1 ? choices[0] : undefined;
}

interface MoveButtonsProps {
  readonly state: PuzzleState;
  onPlay(intent: Intent): void;
}

export function MoveButtons({ state, onPlay }: MoveButtonsProps): ReactElement {
  const primaryIntent = getPrimaryIntent(state);
  const actions = state.choices.filter(({ type }) => type !== "move");
  const getCommand = (intent: Intent, index: number): KeyCommand | undefined =>
    intent === primaryIntent
      ? "act"
      : "buyAdvice" in intent
        ? "accept"
        : (COMMANDS_BY_INTENT[intent.type] ?? NUMBER_KEYS[index]);
  return (
    <div className="puzzle-moves">
      <div className="puzzle-pad" hidden={state.choices.every(({ type }) => type !== "move")}>
        {DIRECTIONS.map((direction) => (
          <IconButton
            key={direction}
            icon="arrowUp"
            label={`Step ${direction}`}
            data-way={direction}
            disabled={
              !state.choices.some((intent) => intent.type === "move" && intent.direction === direction)
            }
            onClick={() => onPlay({ type: "move", direction })}
          />
        ))}
      </div>
      <div className="row">
        {actions.map((intent, index) => (
          <KeyButton
            key={JSON.stringify(intent)}
            tone={intent === primaryIntent || !COMMANDS_BY_INTENT[intent.type] ? "peach" : "plain"}
            command={getCommand(intent, index)}
            onClick={() => onPlay(intent)}
          >
            {getIntentLabel(intent, state)}
          </KeyButton>
        ))}
      </div>
    </div>
  );
}
