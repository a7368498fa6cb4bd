import { STAR_THRESHOLDS } from "@peaches/rules";
import type { ReactElement } from "react";
import { Icon } from "./Icon";
import "./StarRating.css";

const MAX_STARS = STAR_THRESHOLDS.length + 1;

interface StarRatingProps {
  readonly earned: number;
  /** Replaces the default accessible name, and is also shown as a tooltip. */
  readonly label?: string;
}

export function StarRating({ earned, label }: StarRatingProps): ReactElement {
  return (
    <div className="stars" role="img" aria-label={label ?? `${earned} of ${MAX_STARS} stars`} title={label}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <span key={index} data-earned={index < earned}>
          <Icon name="star" />
        </span>
      ))}
    </div>
  );
}
