import {
  getHint,
  getLocalAction,
  type Hint,
  type HintAction,
  type OptionSelection,
  type SeatedView,
} from "@peaches/bots/hints";
import {
  directionTo,
  getEntryRefusal,
  type Intent,
  isChosenTurn,
  isClassic,
  type PingPhrase,
  type Position,
  samePosition,
  type Turn,
} from "@peaches/rules";
import { useState } from "react";
import { findRole } from "../../format";
import { useRoom } from "../../room/room-context";
import { useExpiringList } from "../../ui/use-expiring-list";
import { useSignal, useStore } from "../../ui/use-store";
import type { InputController } from "../input/input-controller";
import { type MovementHandler, useGameKey, useMovementKeys } from "../input/use-keyboard";
import { canFlag } from "./available-actions";
import { getPingTarget } from "./pings";
import { useOptionWalk } from "./use-option-walk";
import { useSuggestedWalk } from "./use-suggested-walk";
import { describeDanger, findWalkInterruption } from "./walk-interruptions";

const WAIT: Turn = { type: "wait" };
const WARNING_MS = 4000;

/** What the next direction or cell click targets, instead of moving. */
export type TargetingMode = "flag" | "ping";

export interface WorldControls {
  readonly movement: MovementHandler;
  readonly targetingMode: TargetingMode | undefined;
  readonly canPing: boolean;
  /** The phrase that the next click sends in the `ping` targeting mode. Undefined in Classic, which has none. */
  readonly pingPhrase: PingPhrase | undefined;
  setPingPhrase(phrase: PingPhrase): void;
  act(intent: Intent): void;
  /** The reason that movement stopped. */
  readonly warning: string | undefined;
  /** The hint's action, which the primary button and the action key perform. */
  readonly primaryAction: HintAction | undefined;
  /** Whether the player chooses destinations, so that the primary button often has no action. */
  readonly hasOptions: boolean;
  performPrimaryAction(): void;
  /** Walks to the hint's option at `index`. */
  chooseOption(index: number): void;
  toggleTargetingMode(targetingMode: TargetingMode): void;
  onCellClick(at: Position, isSecondary: boolean): void;
}

function toTurn(action: HintAction | undefined): Turn {
  return action?.intent && isChosenTurn(action.intent) ? action.intent : WAIT;
}

export function useWorldControls(
  controller: InputController,
  view: SeatedView,
  hint: Hint,
  onSelect: (selection: OptionSelection) => void,
): WorldControls {
  const { connection, snapshot } = useRoom();
  const [targetingMode, setTargetingMode] = useState<TargetingMode>();
  const [selectedPhrase, setPingPhrase] = useState<PingPhrase>("come");
  const pingPhrase = isClassic(view.settings) ? undefined : selectedPhrase;
  const { you } = view;
  const isInWorld = you.status === "active";
  const canPing = findRole(snapshot, view.role)?.side === "team";
  const act = (intent: Intent): void => controller.act(intent);
  const primaryAction = hint.action;
  const startSuggestedWalk = useSuggestedWalk(controller, you.at, hint);
  const startOptionWalk = useOptionWalk(controller, you.at, hint);
  const [warnings, addWarning] = useExpiringList<{ text: string; validAt?: Position }>(WARNING_MS);
  const { blockedAt } = useStore(controller.state);
  const sendPing = (at: Position, phrase?: PingPhrase): void =>
    void (canPing && connection.send("ping", { at, ...(phrase && { phrase }) }));
  const sendPhrase = (phrase: PingPhrase): void => {
    if (!pingPhrase) return;
    setTargetingMode(undefined);
    sendPing(getPingTarget(view, phrase, controller.state.get().destination), phrase);
  };

  const movement: MovementHandler = {
    press(direction, withShift) {
      setTargetingMode(undefined);
      if (isInWorld && canFlag(view) && (targetingMode === "flag" || withShift))
        act({ type: "flag", direction });
      else controller.press(direction);
    },
    release: (direction) => controller.release(direction),
  };

  function chooseQueuedTurn(predictedView: SeatedView): Turn {
    const roleView = { ...predictedView, role: view.role };
    return toTurn(hint.options ? getLocalAction(roleView) : getHint(roleView).action);
  }

  function chooseOption(index: number): void {
    const option = hint.options?.[index];
    if (!option) return;
    setTargetingMode(undefined);
    onSelect({ id: option.id, index });
    startOptionWalk(option);
  }

  function performPrimaryAction(): void {
    // With queued turns, the action is chosen at the position that they lead to.
    if (controller.hasQueuedTurns) controller.act(chooseQueuedTurn);
    else if (primaryAction?.walkTo) startSuggestedWalk(primaryAction);
    else act(primaryAction?.intent ?? WAIT);
  }

  function handleCellClick(at: Position, isSecondary: boolean): void {
    setTargetingMode(undefined);
    if (targetingMode === "ping") return sendPing(at, pingPhrase);
    if (isSecondary) return sendPing(at);
    if (!isInWorld) return;
    const direction = directionTo(you.at, at);
    if (targetingMode === "flag") return direction && act({ type: "flag", direction });
    const refusal = getEntryRefusal(view.tileAt(at));
    if (samePosition(at, you.at)) act(toTurn(primaryAction));
    else if (refusal) addWarning({ text: refusal });
    else controller.walkTo(at);
  }

  useMovementKeys(movement);
  useGameKey("ping", () => sendPing(you.at));
  useGameKey("pingCome", () => sendPhrase("come"));
  useGameKey("pingDanger", () => sendPhrase("danger"));
  useGameKey("pingTake", () => sendPhrase("take"));
  useGameKey("stop", () => setTargetingMode(undefined));
  useSignal(connection.feed.events, (events) => {
    const interruption = findWalkInterruption(events, view);
    if (interruption?.message) addWarning({ text: interruption.message, validAt: interruption.validAt });
    if (interruption && (interruption.stopsHeldKey || controller.state.get().destination)) controller.stop();
  });

  return {
    movement,
    targetingMode,
    canPing,
    pingPhrase,
    setPingPhrase,
    act,
    warning:
      warnings.findLast(({ validAt }) => !validAt || samePosition(validAt, you.at))?.text ??
      (blockedAt && !(primaryAction?.walkTo && primaryAction.isGamble)
        ? describeDanger(view, blockedAt)
        : undefined),
    primaryAction,
    hasOptions: hint.options !== undefined,
    performPrimaryAction,
    chooseOption,
    onCellClick: handleCellClick,
    toggleTargetingMode: (mode) => setTargetingMode(targetingMode === mode ? undefined : mode),
  };
}
