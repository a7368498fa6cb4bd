import type { ReactElement } from "react";
import { IconButton } from "../../ui/Button";
import { Switch } from "../../ui/Switch";
import { Portrait } from "../../ui/Pictures";
import { getRoleName } from "../../format";
import type { GameParticipant, ViewerSource } from "./viewer-source";
import type { PastTurn } from "./turn-history";

interface BotInspectorProps {
  readonly source: ViewerSource;
  readonly participant: GameParticipant;
  readonly turns: readonly PastTurn[];
  /** Shows only the goal, so that the bot stays visible on a small screen. */
  readonly isCompact: boolean;
  onClose(): void;
}

/** Shows one bot's goal and recent turns, with a switch for its viewpoint. */
export function BotInspector({
  source,
  participant,
  turns,
  isCompact,
  onClose,
}: BotInspectorProps): ReactElement {
  const { id, name, role, colour } = participant;
  const [latest] = turns;
  const hasDetail = Boolean(latest?.reason) && latest?.reason !== latest?.goal;
  return (
    <section className="inspector panel card" aria-label="Selected player" data-compact={isCompact}>
      <h2>
        <Portrait role={role} colour={colour} />
        <span>
          <bdi>{name}</bdi> <small>{getRoleName(source.snapshot, role)}</small>
        </span>
        <IconButton icon="close" className="small" label="Deselect" onClick={onClose} />
      </h2>
      {latest && (
        <>
          <p className="inspector-goal" data-testid="goal" data-has-detail={hasDetail}>
            <b>{latest.goal}</b>
            {hasDetail && latest.reason}
          </p>
          <ol className="inspector-turns" aria-label="Last turns">
            {turns.map(({ round, action, reason }, index) => (
              <li key={round} title={reason}>
                <small>{round}</small> <b>{action}</b>{" "}
                {reason !== (turns[index - 1] ?? latest).reason && reason}
              </li>
            ))}
          </ol>
        </>
      )}
      <div className="row">
        {source.canViewAs(id) && (
          <Switch
            checked={source.snapshot.viewSnapshot.seat === id}
            onChange={(on) => source.setViewpoint(on ? id : undefined)}
          >
            Only what it knows
          </Switch>
        )}
        {source.renderSeatAction?.(id)}
      </div>
    </section>
  );
}
