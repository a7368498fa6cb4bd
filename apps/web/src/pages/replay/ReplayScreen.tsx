import { createReview, type Playback, type TurningPoint } from "@peaches/replay";
import type { SeatId } from "@peaches/rules";
import { type ReactElement, useMemo, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { getReplayPath, resolveUrl } from "../../urls";
import { GameReview, getLeadInPosition } from "../../game/results/GameReview";
import { ResultsCard } from "../../game/results/ResultsCard";
import { MuteButton } from "../../sound/MuteButton";
import { ReplayViewer } from "../../game/replay-viewer/ReplayViewer";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Icon } from "../../ui/Icon";
import { useSignal } from "../../ui/use-store";
import { RolesContext } from "../../ui/roles-context";
import { GameLayout } from "../../game/world/GameLayout";
import { type Bookmark, ReplayPlayer } from "../../game/replay-viewer/replay-player";
import { ReplayControls } from "../../game/replay-viewer/ReplayControls";
import { useReplaySource } from "../../game/replay-viewer/use-replay-source";

interface ReplayScreenProps {
  readonly playback: Playback;
  /** The replay's id on the server. Undefined for a local file. */
  readonly id: string | undefined;
}

/** `seat` selects a viewpoint with fog, and `follow` a seat to follow without fog. */
function createMomentUrl(id: string, { position, seat }: Bookmark, follow: SeatId | undefined): string {
  const query = new URLSearchParams({ at: String(position), ...(seat ? { seat } : follow && { follow }) });
  return resolveUrl(`${getReplayPath(id)}?${query}`);
}

function parseBookmark(query: URLSearchParams, playback: Playback): Bookmark {
  const position = Math.floor(Number(query.get("at"))) || 0;
  const { seat } = playback.getSnapshotAt(position, query.get("seat") ?? undefined).viewSnapshot;
  return { position, seat, autoplay: query.has("play") };
}

export function ReplayScreen({ playback, id }: ReplayScreenProps): ReactElement {
  const [query] = useSearchParams();
  const [replayPlayer] = useState(
    () => new ReplayPlayer(playback, id ? parseBookmark(query, playback) : { position: 0 }),
  );
  const [followedSeat, setFollowedSeat] = useState(
    replayPlayer.bookmark.seat ?? query.get("follow") ?? undefined,
  );
  const source = useReplaySource(replayPlayer);
  const { snapshot } = source;
  const [areResultsClosed, setResultsClosed] = useState(false);
  useSignal(replayPlayer.position, () => setResultsClosed(false));

  const hasEnded = snapshot.results !== undefined;
  const review = useMemo(() => (hasEnded ? createReview(playback) : undefined), [hasEnded, playback]);

  function renderWatchButton(moment: TurningPoint): ReactElement {
    const playMoment = (): void => {
      replayPlayer.seek(getLeadInPosition(playback, moment));
      replayPlayer.setPaused(false);
    };
    return (
      <Button className="small" icon="play" onClick={playMoment}>
        Watch it
      </Button>
    );
  }

  const results = snapshot.results && !areResultsClosed && (
    <ResultsCard
      results={snapshot.results}
      snapshot={snapshot}
      review={
        review && (
          <GameReview review={review} results={snapshot.results} renderReplayLink={renderWatchButton} />
        )
      }
    >
      <Button tone="peach" icon="refresh" onClick={() => replayPlayer.setPaused(false)}>
        Watch again
      </Button>
      <Button onClick={() => setResultsClosed(true)}>Back to the replay</Button>
    </ResultsCard>
  );
  const toolbar = (
    <div className="room-bar">
      <MuteButton />
      {id && (
        <a
          className="button round"
          href={resolveUrl(`/api/replays/${encodeURIComponent(id)}`)}
          download
          aria-label="Download"
          title="Download"
        >
          <Icon name="download" />
        </a>
      )}
      <Link className="button round" href="/" aria-label="Start page" title="Start page">
        <Icon name="home" />
      </Link>
    </div>
  );

  return (
    <RolesContext value={snapshot.catalogue.roles}>
      <GameLayout overlay={results}>
        <ReplayViewer
          title="A replay"
          source={source}
          toolbar={toolbar}
          initialSeat={followedSeat}
          onSelect={setFollowedSeat}
        >
          <ReplayControls replayPlayer={replayPlayer}>
            {id && (
              <CopyButton
                className="small moment-link"
                text={createMomentUrl(id, replayPlayer.bookmark, followedSeat)}
              >
                Link to this moment
              </CopyButton>
            )}
          </ReplayControls>
        </ReplayViewer>
      </GameLayout>
    </RolesContext>
  );
}
