import type { Results } from "@peaches/protocol";
import { createReview, type Review } from "@peaches/replay";
import { type ReactElement, useEffect, useState } from "react";
import { getReplayPath, resolveUrl } from "../../urls";
import { loadReplay } from "../../load-replay";
import { Icon } from "../../ui/Icon";
import { GameReview, getLeadInPosition } from "./GameReview";

interface RoomReviewProps {
  readonly results: Results;
  readonly replay: string;
  readonly ownSeatId: string | undefined;
}

/** Loads the review from the replay, because a player's snapshot has only their own view. */
export default function RoomReview({ results, replay, ownSeatId }: RoomReviewProps): ReactElement {
  const [loaded, setLoaded] = useState<{ review?: Review; position: number } | Error>();
  useEffect(() => {
    loadReplay(replay)
      .then((playback) => {
        const review = createReview(playback);
        setLoaded({ review, position: getLeadInPosition(playback, review?.turningPoint) });
      })
      .catch(setLoaded);
  }, [replay]);

  if (loaded instanceof Error) return <small>{loaded.message}</small>;
  if (!loaded?.review) return <small>Lifting the fog…</small>;
  const createReplayLink = (seat: string): string =>
    resolveUrl(
      `${getReplayPath(replay)}?${new URLSearchParams({ at: String(loaded.position), follow: seat, play: "" })}`,
    );
  return (
    <GameReview
      review={loaded.review}
      results={results}
      ownSeatId={ownSeatId}
      renderReplayLink={({ seat }) => (
        <a className="button small" href={createReplayLink(seat)} target="_blank" rel="noreferrer">
          <Icon name="play" /> Watch it
        </a>
      )}
    />
  );
}
