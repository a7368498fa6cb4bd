import type { SeatedView } from "@peaches/bots/hints";
import { type ReactElement, type ReactNode, use } from "react";
import { Icon } from "../../../ui/Icon";
import { HealthMeter, Meter } from "../../../ui/Meter";
import { PeachPicture, Portrait } from "../../../ui/Pictures";
import { RolesContext } from "../../../ui/roles-context";
import { listLedgerPlayers } from "../../world/HomePanel";

interface PlayerStatusProps {
  readonly view: SeatedView;
  readonly children: ReactNode;
}

/** The local player's health and carried peaches. */
export function PlayerStatus({ view, children }: PlayerStatusProps): ReactElement {
  const { you } = view;
  return (
    <div className="status-row">
      <section className="player-status card" aria-label="You">
        <Icon name="heart" />
        <HealthMeter label="Health" health={you.health} />
        <PeachPicture />
        {Number.isFinite(you.capacity) ? (
          <Meter
            label="Peaches carried"
            value={you.peaches}
            max={you.capacity}
            tone="peach"
            text={`${you.peaches} / ${you.capacity}`}
          />
        ) : (
          <b>
            {you.peaches} <span className="visually-hidden">peaches carried</span>
          </b>
        )}
      </section>
      {children}
    </div>
  );
}

const MAX_TEAMMATES_SHOWN = 4;

/** Teammates' health, while `TeamPanel` is closed. */
export function TeamStrip({ view }: { readonly view: SeatedView }): ReactElement | undefined {
  const teammates = listLedgerPlayers(view, use(RolesContext)).filter(({ id }) => id !== view.you.id);
  if (teammates.length === 0) return undefined;
  return (
    <ul className="team-strip" aria-label="Your team">
      {teammates.slice(0, MAX_TEAMMATES_SHOWN).map(({ id, name, role, colour, health = 0, lame }) => (
        <li key={id}>
          <Portrait role={role} colour={colour} />
          <HealthMeter label={`${name}, health`} health={health} />
          {lame && <Icon name="lame" label="Limping" />}
        </li>
      ))}
    </ul>
  );
}
