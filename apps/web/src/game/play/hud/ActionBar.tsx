import { canCall, getNextMealHealth, getPickHint, needsHelp, type SeatedView } from "@peaches/bots/hints";
import { type ReactElement, useMemo } from "react";
import { useRoom } from "../../../room/room-context";
import { Button } from "../../../ui/Button";
import { KeyButton } from "../../input/Key";
import { useGameKey } from "../../input/use-keyboard";
import { canFlag, hasFlagTarget } from "../available-actions";
import type { WorldControls } from "../use-world-controls";

interface ActionBarProps {
  readonly view: SeatedView;
  readonly controls: WorldControls;
}

/** The primary button for the hint's action, and a secondary button for each other available action. */
export function ActionBar({ view, controls }: ActionBarProps): ReactElement {
  const { act, primaryAction, performPrimaryAction, targetingMode, toggleTargetingMode, canPing } = controls;
  const { choices } = useRoom().snapshot;
  const eatHealthGain = getNextMealHealth(view);
  const suggestedType = primaryAction?.intent?.type;
  const isGamble = primaryAction?.walkTo !== undefined && primaryAction.isGamble;
  // With no action the button stays, so that no other moves under the pointer.
  const primaryLabel = primaryAction?.label ?? (controls.hasOptions ? "Wait" : undefined);
  const isHurt = needsHelp(view);
  const primaryTone = (suggestedType === "call" && isHurt) || isGamble ? "alarm" : "peach";
  const showsEat = eatHealthGain !== undefined && suggestedType !== "eat";
  const isFlagAvailable = useMemo(() => hasFlagTarget(view), [view]);
  const showsFlag = targetingMode === "flag" || (isFlagAvailable && suggestedType !== "flag");
  const takeAction =
    suggestedType === "take" || view.role === "helper" ? undefined : getPickHint(view)?.action;

  // These shortcuts stay active when their button is hidden, so that the server's refusal is shown.
  useGameKey(showsEat ? undefined : "eat", () => act({ type: "eat" }));
  useGameKey(showsFlag || !canFlag(view) ? undefined : "flag", () => toggleTargetingMode("flag"));
  useGameKey(primaryLabel ? undefined : "act", performPrimaryAction);
  useGameKey("call", () => act({ type: "call" }));
  useGameKey("drop", () => act({ type: "drop" }));
  useGameKey("wait", () => act({ type: "wait" }));

  return (
    <div className="actions" role="group" aria-label="Actions">
      {canPing && (
        <Button
          icon="pin"
          aria-pressed={targetingMode === "ping"}
          onClick={() => toggleTargetingMode("ping")}
        >
          Ping
        </Button>
      )}
      {showsFlag && (
        <KeyButton
          command="flag"
          icon="flag"
          aria-pressed={targetingMode === "flag"}
          onClick={() => toggleTargetingMode("flag")}
        >
          Flag
        </KeyButton>
      )}
      {showsEat && (
        <KeyButton command="eat" tone="leaf" onClick={() => act({ type: "eat" })}>
          Eat +{eatHealthGain}
        </KeyButton>
      )}
      {takeAction && <Button onClick={() => act({ type: "take" })}>{takeAction.label}</Button>}
      {canCall(view) && suggestedType !== "call" && (
        <Button tone={isHurt ? "alarm" : "plain"} icon="bell" onClick={() => act({ type: "call" })}>
          {isHurt ? "Call" : "Carrier"}
        </Button>
      )}
      {choices.pace === "turns" && primaryLabel !== "Wait" && (
        <Button onClick={() => act({ type: "wait" })}>Wait</Button>
      )}
      {primaryLabel && (
        <KeyButton
          command="act"
          className="main-action"
          tone={primaryAction ? primaryTone : "plain"}
          onClick={performPrimaryAction}
        >
          {primaryLabel}
        </KeyButton>
      )}
    </div>
  );
}
