import { SPEEDS } from "@peaches/protocol";
import type { ReactElement } from "react";
import { useGameKey } from "../input/use-keyboard";
import { IconButton } from "../../ui/Button";
import { RadioGroup } from "../../ui/RadioGroup";

type Speed = (typeof SPEEDS)[number];

const SPEED_LABELS: Partial<Record<Speed, string>> = { 0.25: "¼", 0.5: "½" };
const SPEED_OPTIONS = SPEEDS.map((speed) => [speed, `${SPEED_LABELS[speed] ?? speed}×`] as const);

interface PlaybackControlsProps {
  readonly isPaused: boolean;
  readonly speed: number;
  onPauseChange(isPaused: boolean): void;
  onStep(unit: "turn" | "round"): void;
  onSpeedChange(speed: Speed): void;
}

export function PlaybackControls({
  isPaused,
  speed,
  onPauseChange,
  onStep,
  onSpeedChange,
}: PlaybackControlsProps): ReactElement {
  useGameKey("act", () => onPauseChange(!isPaused));
  return (
    <div className="row" role="group" aria-label="Time">
      <IconButton
        tone="peach"
        icon={isPaused ? "play" : "pause"}
        label={isPaused ? "Play" : "Pause"}
        onClick={() => onPauseChange(!isPaused)}
      />
      <IconButton icon="stepTurn" label="Step one turn" onClick={() => onStep("turn")} />
      <IconButton icon="stepRound" label="Step one round" onClick={() => onStep("round")} />
      <RadioGroup
        label="Speed"
        hideLabel
        options={SPEED_OPTIONS}
        value={SPEEDS.find((candidate) => candidate === speed)}
        onChange={onSpeedChange}
      />
    </div>
  );
}
