import { hasForagerRole, isAtHome, type SeatedView } from "@peaches/bots/hints";
import { BEAR_TOLL, type Intent } from "@peaches/rules";
import { type ReactElement, useMemo, useState } from "react";
import { findRole } from "../../../format";
import { isMinorEvent } from "../../../game-events";
import { useRoom } from "../../../room/room-context";
import { showsDetails } from "../../../storage/preferences";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Switch } from "../../../ui/Switch";
import { useSmallScreen } from "../../../ui/use-media-query";
import { useStore } from "../../../ui/use-store";
import { EventLog } from "../../world/EventLog";
import { HomePanel } from "../../world/HomePanel";
import type { RoleScreen } from "../roles/role-screens";

interface StanceSwitchesProps {
  readonly view: SeatedView;
  act(intent: Intent): void;
}

/** The stance switches. A Helper never pays a bear, and only Hunters and Finders buy advice. */
function StanceSwitches({ view, act }: StanceSwitchesProps): ReactElement | undefined {
  if (view.role === "helper") return undefined;
  return (
    <div className="stances" role="group" aria-label="Stances">
      <Switch checked={view.you.payBears} onChange={(payBears) => act({ type: "stance", payBears })}>
        Pay bears {BEAR_TOLL} peaches
      </Switch>
      {hasForagerRole(view) && (
        <Switch checked={view.you.buyAdvice} onChange={(buyAdvice) => act({ type: "stance", buyAdvice })}>
          Buy advice without asking
        </Switch>
      )}
    </div>
  );
}

interface SidePanelsProps {
  readonly view: SeatedView;
  readonly screen: RoleScreen;
  act(intent: Intent): void;
}

/** The role panel and the event log. */
export function SidePanels({ view, screen, act }: SidePanelsProps): ReactElement {
  const { connection } = useRoom();
  const log = useStore(connection.feed.log);
  const entries = useMemo(() => log.filter((event) => !isMinorEvent(event)), [log]);
  const { you } = view;
  const canDrop = you.peaches > 0 && view.role !== "helper" && !isAtHome(view);
  return (
    <>
      <section className="role-panel panel card" aria-label="Your notes">
        <screen.Panel view={view} />
        <div className="stances-row">
          <StanceSwitches view={view} act={act} />
          {canDrop && (
            <IconButton
              icon="basket"
              className="small"
              label="Put your peaches down"
              onClick={() => act({ type: "drop" })}
            />
          )}
        </div>
      </section>
      <div className="log-panel card">
        <EventLog entries={entries} />
      </div>
    </>
  );
}

/** Home's ledger, which a rival cannot see. */
export function TeamPanel({ view }: Pick<SidePanelsProps, "view">): ReactElement | undefined {
  if (findRole(useRoom().snapshot, view.role)?.side !== "team") return undefined;
  return (
    <div className="team-panel card">
      <HomePanel view={view} />
    </div>
  );
}

/** Opens the panels: in a dialog on a small screen, and otherwise at the screen's edges. */
export function DetailsButton(props: SidePanelsProps): ReactElement {
  const [isDialogOpen, setDialogOpen] = useState(false);
  const isSmall = useSmallScreen();
  const hasSidePanels = useStore(showsDetails);
  return (
    <>
      <IconButton
        icon="list"
        label="Details"
        aria-expanded={isSmall ? undefined : hasSidePanels}
        onClick={() => (isSmall ? setDialogOpen(true) : showsDetails.set(!hasSidePanels))}
      />
      {isDialogOpen && (
        <Dialog title={props.screen.getObjective(props.view)} onClose={() => setDialogOpen(false)}>
          <SidePanels {...props} />
          <TeamPanel view={props.view} />
        </Dialog>
      )}
    </>
  );
}
