import { getCooldownRounds, hasForagerRole, type SeatedView } from "@peaches/bots/hints";
import type { SeatInfo } from "@peaches/protocol";
import { BEARINGS } from "@peaches/rules";
import type { ReactElement, ReactNode } from "react";
import { formatDuration } from "../../../format";
import { useRoom } from "../../../room/room-context";
import { Icon } from "../../../ui/Icon";
import { Meter } from "../../../ui/Meter";
import { Portrait } from "../../../ui/Pictures";

/** The arrow icon points north, and `BEARINGS` starts at east. */
export function Compass({ view }: { readonly view: SeatedView }): ReactElement | undefined {
  const { bearing } = view.you.notes;
  if (!bearing || bearing === "here") return undefined;
  const rotationTurns = BEARINGS.indexOf(bearing) / BEARINGS.length + 1 / 4;
  return (
    <span
      className="compass"
      role="img"
      aria-label={`The nearest Hunter is to the ${bearing}`}
      style={{ rotate: `${rotationTurns}turn` }}
    >
      <Icon name="arrowUp" />
    </span>
  );
}

interface RivalPanelProps {
  readonly view: SeatedView;
  /** The word after the score, such as "stolen". */
  readonly scoreUnit: string;
  readonly title: string;
  /** The status text for a seat whose meeting cooldown has expired. */
  describeReady(seat: SeatInfo): string;
  describeDetail?(seat: SeatInfo): ReactNode;
}

/** A rival's progress towards its goal, and its meeting cooldown with each Hunter and Finder. */
export function RivalPanel({
  view,
  scoreUnit,
  title,
  describeReady,
  describeDetail,
}: RivalPanelProps): ReactElement {
  const { seats, choices } = useRoom().snapshot;
  const { score, notes } = view.you;
  const goal = notes.goal ?? score;
  return (
    <>
      <div className="row">
        <Icon name="trophy" />
        <Meter
          label="Your own goal"
          value={score}
          max={goal}
          tone="honey"
          text={`${score} / ${goal} ${scoreUnit}`}
        />
      </div>
      <h2>{title}</h2>
      <ul className="facts">
        {seats.filter(hasForagerRole).map((seat) => {
          const cooldownRounds = getCooldownRounds(view, seat.id);
          return (
            <li key={seat.id}>
              <Portrait role={seat.role} colour={seat.colour} />
              <span>
                <bdi>{seat.name}</bdi>
                <small>
                  {cooldownRounds > 0
                    ? `again in ${formatDuration(cooldownRounds, choices)}`
                    : describeReady(seat)}
                  {describeDetail?.(seat)}
                </small>
              </span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
