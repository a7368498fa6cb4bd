import {
  type CallView,
  FULL_HEALTH,
  type PlayerView,
  pluralize,
  type Role,
  stepsBetween,
  type View,
} from "@peaches/rules";
import { type ReactElement, use } from "react";
import { isolateBidi } from "../../format";
import { Icon } from "../../ui/Icon";
import { HealthMeter } from "../../ui/Meter";
import { LocationPicture, Portrait } from "../../ui/Pictures";
import { RolesContext } from "../../ui/roles-context";
import { isGatheringRole } from "./team-roles";

/** A list up to this long keeps its order. A longer one is sorted by lowest health. */
const MAX_UNSORTED_ROWS = 6;

export function listLedgerPlayers(view: View, roles: readonly Role[]): PlayerView[] {
  const isListed = (player: PlayerView): boolean =>
    isGatheringRole(player.role, roles) || player.id in view.home.deposits;
  const foragers = view.players.filter((player) => isListed(player) && player.health !== undefined);
  const getSortKey = ({ status, health = 0 }: PlayerView): number =>
    status === "out" ? FULL_HEALTH : health;
  return foragers.length > MAX_UNSORTED_ROWS
    ? foragers.sort((a, b) => getSortKey(a) - getSortKey(b))
    : foragers;
}

function describeCall(view: View, caller: PlayerView, call: CallView): string {
  const helper = view.players.find(({ id }) => id === call.helper);
  return helper
    ? `${isolateBidi(helper.name)} is ${pluralize(stepsBetween(helper.at, caller.at), "step")} away`
    : `Waiting for a ${call.isForLoad ? "carrier" : "Helper"}`;
}

interface HomePanelProps {
  readonly view: View;
  /** Defaults to those of the current room. */
  readonly roles?: readonly Role[];
}

/** Shows each forager's deposits, health and open call, and the number of reported pits. */
export function HomePanel({ view, roles }: HomePanelProps): ReactElement {
  const contextRoles = use(RolesContext);
  const { deposits, reportedPits, calls } = view.home;
  return (
    <section className="panel home-panel" aria-label="Home">
      <h2>
        <LocationPicture kind="home" /> Home
        <small>{pluralize(reportedPits, "pit")} reported</small>
      </h2>
      <div className="ledger-header" aria-hidden="true">
        <small>health</small>
        <small>brought</small>
      </div>
      <ul>
        {listLedgerPlayers(view, roles ?? contextRoles).map((teammate) => {
          const call = calls.find(({ caller }) => caller === teammate.id);
          return (
            <li key={teammate.id} data-calling={call !== undefined && !call.isForLoad}>
              <Portrait role={teammate.role} colour={teammate.colour} />
              <span className="ledger-name">
                <bdi>{teammate.name}</bdi>
                {teammate.lame && <Icon name="lame" label="Limping" />}
              </span>
              {teammate.status === "out" ? (
                <small>out</small>
              ) : (
                <HealthMeter label={`${teammate.name}'s health`} health={teammate.health ?? 0} />
              )}
              <b>
                <Icon name="home" label="Peaches brought:" /> {deposits[teammate.id] ?? 0}
              </b>
              {call && (
                <p>
                  <Icon name="bell" /> {!call.isForLoad && "Calling!"} {describeCall(view, teammate, call)}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
