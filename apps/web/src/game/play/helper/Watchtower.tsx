import type { SeatedView } from "@peaches/bots/hints";
import type { Intent } from "@peaches/rules";
import type { ComponentProps, ReactElement } from "react";
import type { InputState } from "../../../room/use-input-controller";
import { useSmallScreen } from "../../../ui/use-media-query";
import { useGameKey } from "../../input/use-keyboard";
import { HomePanel } from "../../world/HomePanel";
import { SideBoard } from "../hud/SideGame";
import { CallList } from "./CallList";
import type { OpenCall } from "./calls";
import { FirstAidMeter } from "./FirstAidMeter";
import "./Watchtower.css";

interface WatchtowerCallsProps {
  readonly view: SeatedView;
  readonly calls: readonly OpenCall[];
  readonly suggestedIntent: Intent | undefined;
  readonly input: InputState;
}

/** The calls that a seat on standby chooses from, and the team's health while there is space for it. */
export function WatchtowerCalls({ view, calls, suggestedIntent, input }: WatchtowerCallsProps): ReactElement {
  const isSmall = useSmallScreen();
  const act = (intent: Intent): void => input.controller.act(intent);
  useGameKey("act", () => suggestedIntent?.type === "buy" && act(suggestedIntent));
  return (
    <div className="tower-calls" role="group" aria-label="Calls and the team" tabIndex={0}>
      {calls.length > 0 && <CallList view={view} calls={calls} suggestedIntent={suggestedIntent} act={act} />}
      {calls.length < (isSmall ? 1 : 2) && (
        <div className="tower-team card">
          <HomePanel view={view} />
          <FirstAidMeter view={view} />
          {calls.length === 0 && <small>Calls will show here.</small>}
        </div>
      )}
    </div>
  );
}

export function WatchtowerBoard(props: ComponentProps<typeof SideBoard>): ReactElement {
  return (
    <section className="tower-board" aria-label="Droppy">
      <SideBoard {...props} />
    </section>
  );
}
