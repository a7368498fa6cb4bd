import {
  findLoadedTeammates,
  findPlayerView,
  getTransferableLoad,
  hasForagerRole,
  type SeatedView,
} from "@peaches/bots/hints";
import { formatPeachCount, type PlayerView } from "@peaches/rules";
import type { ReactElement } from "react";
import { formatDistance, formatDuration } from "../../../format";
import { useRoom } from "../../../room/room-context";
import { Icon } from "../../../ui/Icon";
import { HealthMeter } from "../../../ui/Meter";
import { PeachPicture, Portrait } from "../../../ui/Pictures";
import { getHandOverLoad } from "./calls";
import { FirstAidMeter } from "./FirstAidMeter";

/** More rows would overflow the panel. */
const MAX_LAME_TEAMMATES = 2;

function TeammateHealth({ teammate }: { readonly teammate: PlayerView }): ReactElement {
  return (
    <div className="row">
      <Portrait role={teammate.role} colour={teammate.colour} />
      <bdi>{teammate.name}</bdi>
      {teammate.lame && <Icon name="lame" label="Limping" />}
      <HealthMeter label={`Health of ${teammate.name}`} health={teammate.health ?? 0} />
    </div>
  );
}

/** The Helper's role panel: the caller, the carried load, and other lame teammates. */
export function HelperPanel({ view }: { readonly view: SeatedView }): ReactElement {
  const { choices } = useRoom().snapshot;
  const { you } = view;
  const { mission, load = 0 } = you.notes;
  const caller = mission?.stage === "delivering" ? findPlayerView(view, mission.caller) : undefined;
  const isForLoad = view.home.calls.some((call) => call.caller === caller?.id && call.isForLoad);
  const callerLoad = caller ? getHandOverLoad(view, caller, you.peaches) : 0;
  const lameTeammates = view.players.filter(
    (teammate) => teammate.lame && hasForagerRole(teammate) && teammate !== caller,
  );
  const [loadedTeammate] = mission && !caller ? findLoadedTeammates(view).filter(({ lame }) => !lame) : [];
  return (
    <>
      <h2>{caller ? "Your mission" : mission ? "The way back" : "Your satchel"}</h2>
      {caller && (
        <>
          <TeammateHealth teammate={caller} />
          <p>
            <Icon name="basket" /> {formatPeachCount(isForLoad ? callerLoad : you.peaches)} to{" "}
            {isForLoad ? "fetch" : "deliver"}
            {mission?.until !== undefined && ` within ${formatDuration(mission.until - view.round, choices)}`}
            {callerLoad > 0 && !isForLoad && `, and ${callerLoad} to bring Home`}
          </p>
        </>
      )}
      {load > 0 && (
        <p className="helper-load">
          <PeachPicture /> <b>{formatPeachCount(load)}</b> on your back
        </p>
      )}
      <FirstAidMeter view={view} />
      {mission &&
        lameTeammates.slice(0, MAX_LAME_TEAMMATES).map((teammate) => (
          <div key={teammate.id}>
            <TeammateHealth teammate={teammate} />
            <small>Meet and mend: {formatDistance(you.at, teammate.at)}</small>
          </div>
        ))}
      {loadedTeammate && (
        <div>
          <div className="row">
            <Portrait role={loadedTeammate.role} colour={loadedTeammate.colour} />
            <bdi>{loadedTeammate.name}</bdi>
            <b>
              <PeachPicture label="Peaches to take:" /> {getTransferableLoad(view, loadedTeammate)}
            </b>
          </div>
          <small>Meet to take this load: {formatDistance(you.at, loadedTeammate.at)}</small>
        </div>
      )}
      {caller && !isForLoad && <small>The faster the rescue, the more it scores.</small>}
      {!caller && !loadedTeammate && load === 0 && lameTeammates.length === 0 && (
        <small>Home fills your basket when a call comes.</small>
      )}
    </>
  );
}
