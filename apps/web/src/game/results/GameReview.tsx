import type { MissedGrove, Playback, Review, TurningPoint } from "@peaches/replay";
import type { Results } from "@peaches/protocol";
import { formatPeachCount, getTotalCrop, pluralize, type SeatId } from "@peaches/rules";
import { type ReactElement, type ReactNode, useState } from "react";
import { createPinSvg } from "../../art/markers";
import { PLUM } from "../../art/palette";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Portrait } from "../../ui/Pictures";
import { MapImage, MapOverview, MapRoute } from "../world/MapOverview";
import "./GameReview.css";

const LEAD_IN_ROUNDS = 16;

/** The replay position `LEAD_IN_ROUNDS` before `turningPoint`. */
export function getLeadInPosition(playback: Playback, turningPoint: TurningPoint | undefined): number {
  return playback.getRoundPosition((turningPoint?.round ?? 0) - LEAD_IN_ROUNDS);
}

const TURNING_POINT_PIN = createPinSvg(PLUM);
/**
 * The minimum marker width as a fraction of the map's longer side, so that markers stay legible on a large
 * map.
 */
const MIN_MARKER_FRACTION = 1 / 16;

interface GameReviewProps {
  readonly review: Review;
  readonly results: Results;
  /** The seat whose trail is initially highlighted. */
  readonly ownSeatId?: SeatId;
  /** Renders a link to `turningPoint` in the replay. */
  renderReplayLink(turningPoint: TurningPoint): ReactNode;
}

/** The map without fog, with each seat's trail, the unpicked groves and the turning point. */
export function GameReview({ review, results, ownSeatId, renderReplayLink }: GameReviewProps): ReactElement {
  const [isEnlarged, setEnlarged] = useState(false);
  const [selectedSeatId, setSelectedSeatId] = useState(
    ownSeatId && review.trails.has(ownSeatId) ? ownSeatId : undefined,
  );
  const { turningPoint, missed, trails } = review;
  return (
    <section className="review stack" aria-label="Looking back">
      {turningPoint && (
        <p>
          <b>The turning point:</b> {turningPoint.text} {turningPoint.explanation}{" "}
          {renderReplayLink(turningPoint)}
        </p>
      )}
      <button
        type="button"
        className="review-map"
        aria-label="Look closer at the map"
        onClick={() => setEnlarged(true)}
      >
        <ReviewMap review={review} results={results} selectedSeatId={selectedSeatId} />
      </button>
      <small>{describeMissed(missed)} Press the map for each player’s trail.</small>
      {isEnlarged && (
        <Dialog title="Where everybody went" onClose={() => setEnlarged(false)}>
          <div className="row" role="group" aria-label="Whose trail">
            {results.seats
              .filter(({ id }) => trails.has(id))
              .map(({ id, name, role, colour }) => (
                <Button
                  key={id}
                  className="small"
                  aria-pressed={id === selectedSeatId}
                  onClick={() => setSelectedSeatId(id === selectedSeatId ? undefined : id)}
                >
                  <Portrait role={role} colour={colour} /> <bdi>{name}</bdi>{" "}
                  <span className="review-key" style={{ background: colour }} />
                </Button>
              ))}
          </div>
          <ReviewMap review={review} results={results} selectedSeatId={selectedSeatId} />
          <p>
            {describeMissed(missed)} {turningPoint && "The pin marks the turning point."}
          </p>
        </Dialog>
      )}
    </section>
  );
}

function ReviewMap({
  review,
  results,
  selectedSeatId,
}: Omit<GameReviewProps, "renderReplayLink"> & { readonly selectedSeatId?: SeatId }): ReactElement {
  const { view, trails, missed, turningPoint } = review;
  const markerSize = Math.max(1, Math.max(view.rows, view.cols) * MIN_MARKER_FRACTION);
  const places = view.places().map(({ at, tile }) => ({
    at,
    kind: tile.kind,
    peaches: getTotalCrop(tile),
    great: tile.notes.great === true,
  }));
  return (
    <MapOverview
      terrain={view}
      locations={places}
      role="img"
      aria-label="The whole world, with each player's trail"
    >
      {results.seats.map(({ id, colour, goal }, lane) => (
        <MapRoute
          key={id}
          walks={trails.get(id) ?? []}
          colour={colour}
          lane={lane}
          isFaint={selectedSeatId === undefined ? goal !== undefined : id !== selectedSeatId}
        />
      ))}
      {missed.map(({ at: [row, col], peaches, wasSeen }) => (
        <g
          key={`${row},${col}`}
          className="review-missed"
          data-seen={wasSeen}
          transform={`translate(${col + 0.5} ${row + 0.5}) scale(${markerSize})`}
        >
          <circle r="0.46" />
          <text y="0.17" fontSize="0.48">
            {peaches}
          </text>
        </g>
      ))}
      {turningPoint && (
        <MapImage
          at={[turningPoint.at[0] - markerSize * 0.6, turningPoint.at[1]]}
          svg={TURNING_POINT_PIN}
          size={markerSize * 1.4}
        />
      )}
    </MapOverview>
  );
}

function describeMissed(missed: readonly MissedGrove[]): string {
  if (missed.length === 0) return "Every grove was picked bare.";
  const peaches = missed.reduce((sum, grove) => sum + grove.peaches, 0);
  const unseenCount = missed.filter(({ wasSeen }) => !wasSeen).length;
  const unseenText =
    unseenCount > 0 ? ` The team never saw the ${unseenCount === 1 ? "one" : unseenCount} in red.` : "";
  return `Left behind: ${formatPeachCount(peaches)} in ${pluralize(missed.length, "grove")}.${unseenText}`;
}
