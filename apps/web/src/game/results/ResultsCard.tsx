import {
  type AdvantageFlags,
  hasWonByScore,
  listShares,
  type PersonId,
  type Results,
  type RoomSnapshot,
  type SeatResult,
} from "@peaches/protocol";
import { pluralize } from "@peaches/rules";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Icon } from "../../ui/Icon";
import { LocationPicture, Portrait } from "../../ui/Pictures";
import { findRole, getRoleName } from "../../format";
import { getDriverLabel } from "./driver-shares";
import { describeOutcome } from "./outcome-text";
import { OwnResult } from "./OwnResult";
import { isGeneratedSeed } from "../../room/shared-world";
import { StarRating } from "../../ui/StarRating";
import "./ResultsCard.css";

interface ScoreTableProps {
  readonly results: Results;
  readonly snapshot: RoomSnapshot;
  readonly me?: PersonId;
}

/** One row for each driver of each seat, with the team before the rivals. */
function ScoreTable({ results, snapshot, me }: ScoreTableProps): ReactElement {
  const getSideOrder = (seat: SeatResult): number => Number(seat.goal !== undefined);
  const rows = listShares(results).sort(
    (a, b) => getSideOrder(a.seat) - getSideOrder(b.seat) || b.share.score - a.share.score,
  );
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Player</th>
          <th scope="col">Score</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, share }) => (
          <tr
            key={`${seat.id}/${share.person}/${share.driver}`}
            data-mine={me !== undefined && share.person === me}
          >
            <th scope="row">
              <Portrait role={seat.role} colour={seat.colour} /> <bdi>{share.name}</bdi>{" "}
              <small>
                {`${getRoleName(snapshot, seat.role)} ${getDriverLabel(share, me, findRole(snapshot, seat.role))}`.trim()}
                {share.rounds < results.rounds && `, ${pluralize(share.rounds, "round")}`}
                {share.assisted && ", with Assist"}
              </small>
            </th>
            <td>
              {seat.goal !== undefined && hasWonByScore({ seat, share }, results) && (
                <Icon name="trophy" label="Goal reached" />
              )}{" "}
              <b>{share.score}</b>
              {seat.goal !== undefined && <small> / {seat.goal}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ResultsCardProps {
  readonly results: Results;
  readonly snapshot: RoomSnapshot;
  /** The viewer, if they may have played. */
  readonly me?: PersonId;
  /** Rendered before the scores. */
  readonly summary?: ReactNode;
  /** Rendered under the awards. */
  readonly aside?: ReactNode;
  /** The game review. */
  readonly review?: ReactNode;
  /** The buttons in the top corner. */
  readonly toolbar?: ReactNode;
  /** The footer's actions. */
  readonly children: ReactNode;
}

export function ResultsCard(props: ResultsCardProps): ReactElement {
  const { results, snapshot, me, summary, aside, review, toolbar, children } = props;
  const { title, detail, isSuccess, stars } = describeOutcome(results, snapshot, me);
  const heading = useRef<HTMLHeadingElement>(null);
  // Focus the heading, not a button: a player still pressing Space would start a rematch.
  useEffect(() => {
    const isTyping = document.activeElement instanceof HTMLInputElement;
    if (!isTyping) heading.current?.focus();
  }, []);

  return (
    <section className="results" aria-label="Results" data-wide={Boolean(review)} data-own-keys>
      {toolbar}
      <div className="results-card card" data-happy={isSuccess}>
        <header>
          <LocationPicture kind={isSuccess ? "home" : "pit"} />
          <div>
            <h1 ref={heading} tabIndex={-1} dir="ltr">
              {title}
            </h1>
            {stars !== undefined && <StarRating earned={stars} />}
            <p>{detail}</p>
          </div>
        </header>
        <div className="results-body" role="group" aria-label="Scores and awards" tabIndex={0}>
          <OwnResult results={results} snapshot={snapshot} me={me} />
          {summary && <div className="results-summary">{summary}</div>}
          <ScoreTable results={results} snapshot={snapshot} me={me} />
          {review}
          <div className="stack">
            {results.awards.length > 0 && <Awards results={results} me={me} />}
            {aside}
            {results.marks.map((mark) => (
              <small key={mark.person}>
                <Icon name="eye" /> <bdi>{mark.name}</bdi> {describeMark(mark)}.
              </small>
            ))}
            {results.seed !== "" && !isGeneratedSeed(results.seed) && (
              <small>
                Seed: <bdi className="seed">{results.seed}</bdi>
              </small>
            )}
          </div>
        </div>
        <footer className="row">{children}</footer>
      </div>
    </section>
  );
}

function describeMark({ sawWholeWorld, changedSeats }: AdvantageFlags): string {
  return [sawWholeWorld && "saw the whole world", changedSeats && "changed seats"]
    .filter(Boolean)
    .join(" and ");
}

function Awards({ results: { awards, seats }, me }: Pick<ResultsCardProps, "results" | "me">): ReactElement {
  return (
    <ul className="awards" aria-label="Awards">
      {awards.map(({ title, seat, detail, winner }) => (
        <li key={title}>
          <Icon name="trophy" />
          <p>
            <b>{title}</b>
            <small>
              <bdi>{(winner ?? seats.find(({ id }) => id === seat))?.name}</bdi>
              {winner?.person && winner.driver === "bot" && ` ${getDriverLabel(winner, me)}`}: {detail}
            </small>
          </p>
        </li>
      ))}
    </ul>
  );
}
