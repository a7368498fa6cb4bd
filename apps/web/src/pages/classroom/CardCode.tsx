import { PROJECT_PATHS, type StudentCard } from "@peaches/protocol/projects";
import type { ReactElement } from "react";
import { Link } from "wouter";

interface CardCodeProps {
  readonly classroomId: string;
  readonly card: StudentCard;
}

/** A new card's short code, with a link to print that card alone. */
export function CardCode({ classroomId, card }: CardCodeProps): ReactElement {
  return (
    <p className="row" role="status">
      <span>
        The new code for <bdi>{card.name}</bdi> is{" "}
        <b className="short-code" translate="no">
          {card.shortCode}
        </b>
      </span>
      <Link className="button small" href={`${PROJECT_PATHS.getCards(classroomId)}?student=${card.id}`}>
        Print this card
      </Link>
    </p>
  );
}
