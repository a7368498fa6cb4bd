import type { Hint, SeatedView } from "@peaches/bots/hints";
import { peachesToWin, type Role } from "@peaches/rules";
import type { ReactElement } from "react";
import { useRoom } from "../../../room/room-context";
import { useAssist } from "../../../room/use-assist";
import { Icon } from "../../../ui/Icon";
import { Portrait } from "../../../ui/Pictures";
import { useTouchScreen } from "../../../ui/use-media-query";
import { Compass } from "../roles/RivalPanel";

interface RoleSummaryProps {
  readonly view: SeatedView;
  readonly role: Role | undefined;
  readonly objective: string;
  readonly hint: Hint;
}

/** In the `turns` pace, whether the round is waiting for this player. */
function TurnStatus({ view }: Pick<RoleSummaryProps, "view">): ReactElement | undefined {
  const { choices, viewSnapshot, hold, seats } = useRoom().snapshot;
  if (choices.pace !== "turns" || hold !== "none" || view.you.status !== "active") return undefined;
  const isOwnTurn = viewSnapshot.hasTurn || seats.filter(({ driver }) => driver === "human").length <= 1;
  return (
    <b className="turn-status" data-own={isOwnTurn}>
      {isOwnTurn ? "Your turn" : "Waiting for the others…"}
    </b>
  );
}

/** Shows the player's role, score, objective and current hint. */
export function RoleSummary({ view, role, objective, hint }: RoleSummaryProps): ReactElement {
  return (
    <section className="role-summary card" aria-label="Your role">
      <Portrait role={role?.id ?? ""} colour={view.you.colour} />
      <div className="role-summary-header">
        <h1>{role?.name}</h1>
        <b className="score" data-testid="score">
          <Icon name="star" label="Score" /> {view.you.score}
          {view.you.notes.goal !== undefined && ` / ${view.you.notes.goal}`}
        </b>
        <TurnStatus view={view} />
      </div>
      <p className="objective">{objective}</p>
      <p className="next-step" data-urgent={hint.isUrgent} data-testid="next-step">
        {hint.isByBearing && <Compass view={view} />}
        <span dir="ltr">{hint.text}</span>
      </p>
    </section>
  );
}

interface RoleIntroProps {
  readonly view: SeatedView;
  readonly role: Role | undefined;
  readonly objective: string;
}

/** Introduces the role and objective before the game starts. */
export function RoleIntro({ view, role, objective }: RoleIntroProps): ReactElement {
  const { hold } = useRoom().snapshot;
  const hasTouch = useTouchScreen();
  const isAssisted = useAssist();
  return (
    <>
      <Portrait role={role?.id ?? ""} colour={view.you.colour} />
      <div>
        <h2>
          You are {role?.id !== "smarty" && "the "}
          {role?.name}
        </h2>
        <p>
          {objective} {role?.side === "team" && `The team needs ${peachesToWin(view.settings)} at Home.`}
        </p>
        {hold === "firstMove" && (
          <b>
            {hasTouch
              ? `Tap ${view.droppy ? "" : isAssisted ? "the large button or " : "a numbered place or "}an arrow`
              : `Press ${isAssisted || view.droppy ? "Space" : "a number"} or an arrow key`}{" "}
            to begin.
          </b>
        )}
      </div>
    </>
  );
}
