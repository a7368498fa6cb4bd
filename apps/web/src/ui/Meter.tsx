import { CALL_HEALTH_THRESHOLD, FULL_HEALTH, HUNTER_CAPACITY } from "@peaches/rules";
import type { ReactElement } from "react";

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly tone: "peach" | "leaf" | "honey" | "alarm" | "sky";
  /** The text on the bar, so that the value is not conveyed only by length or colour. */
  readonly text?: string;
}

export function Meter({ label, value, max, tone, text = String(value) }: MeterProps): ReactElement {
  const clampedValue = Math.min(Math.max(value, 0), max);
  return (
    <span
      className="meter"
      data-tone={tone}
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={clampedValue}
      aria-valuetext={text}
    >
      <span className="meter-fill" style={{ width: `${(100 * clampedValue) / max}%` }} />
      <span className="meter-text">{text}</span>
    </span>
  );
}

export function HealthMeter({
  label,
  health,
}: {
  readonly label: string;
  readonly health: number;
}): ReactElement {
  const tone =
    health < CALL_HEALTH_THRESHOLD * 2
      ? "alarm"
      : health < HUNTER_CAPACITY.weakBelowHealth
        ? "honey"
        : "leaf";
  return <Meter label={label} value={health} max={Math.max(FULL_HEALTH, health)} tone={tone} />;
}
