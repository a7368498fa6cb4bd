import type { ReactElement } from "react";
import { Icon } from "../../ui/Icon";
import { useRoom } from "../room-context";

/** The scenario's description and, if it is unwinnable, the reason. */
export function ScenarioDescription(): ReactElement | undefined {
  const { scenario, phase } = useRoom().snapshot;
  if (!scenario) return undefined;
  return (
    <>
      {scenario.description && (
        <p className="scenario-description" role="note" aria-label="About this map" dir="auto" tabIndex={0}>
          {scenario.description}
        </p>
      )}
      {scenario.warning && phase === "lobby" && (
        <p className="scenario-warning" role="status">
          <Icon name="warning" /> The team cannot win this map. {scenario.warning}
        </p>
      )}
    </>
  );
}
