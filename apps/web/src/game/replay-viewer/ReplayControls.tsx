import type { KeyMoment } from "@peaches/replay";
import { memo, type ReactElement, type ReactNode } from "react";
import type { IconName } from "../../art/icons";
import { IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useSmallScreen } from "../../ui/use-media-query";
import { useStore } from "../../ui/use-store";
import type { ReplayPlayer } from "./replay-player";
import { PlaybackControls } from "./PlaybackControls";
import "./ReplayControls.css";

const KEY_MOMENT_ICONS: Record<KeyMoment["type"], IconName> = {
  call: "bell",
  rescue: "heart",
  theft: "paw",
  sale: "bulb",
  out: "warning",
  deposit: "basket",
  fall: "lame",
  shake: "tree",
  lantern: "lantern",
  dusk: "moon",
  end: "flag",
};
/** The most markers that fit on the track, by screen size. */
const MAX_MARKERS = { small: 14, large: 30 } as const;

function Timeline({ replayPlayer }: { readonly replayPlayer: ReplayPlayer }): ReactElement {
  const { playback } = replayPlayer;
  const round = playback.getRoundAt(useStore(replayPlayer.position));
  const seekRound = (targetRound: number): void =>
    replayPlayer.seek(
      targetRound >= playback.rounds ? playback.length : playback.getRoundPosition(targetRound),
    );

  return (
    <div className="timeline">
      <IconButton
        icon="star"
        className="small earlier"
        label="Previous key event"
        onClick={() => replayPlayer.skipToKeyMoment("previous")}
      />
      <div className="timeline-track">
        <TimelineMarkers replayPlayer={replayPlayer} />
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Round ${round} of ${playback.rounds}`}
          min={0}
          max={playback.rounds}
          value={round}
          onChange={(event) => seekRound(event.target.valueAsNumber)}
        />
      </div>
      <IconButton
        icon="star"
        className="small later"
        label="Next key event"
        onClick={() => replayPlayer.skipToKeyMoment("next")}
      />
    </div>
  );
}

/** Selects moments at least `minGapRounds` apart, preferring rarer types. */
function selectSpacedMoments(moments: readonly KeyMoment[], minGapRounds: number): KeyMoment[] {
  const countOfSameType = ({ type }: KeyMoment): number =>
    moments.filter((other) => other.type === type).length;
  const kept: KeyMoment[] = [];
  for (const moment of moments.toSorted((a, b) => countOfSameType(a) - countOfSameType(b))) {
    if (kept.every(({ round }) => Math.abs(round - moment.round) >= minGapRounds)) kept.push(moment);
  }
  return kept;
}

/** The markers are too small to be accessible buttons. The two skip buttons reach all of them. */
const TimelineMarkers = memo(function Marks({
  replayPlayer,
}: {
  readonly replayPlayer: ReplayPlayer;
}): ReactElement {
  const { playback } = replayPlayer;
  const isSmall = useSmallScreen();
  return (
    <div className="timeline-marks" aria-hidden="true">
      {selectSpacedMoments(
        playback.keyMoments,
        playback.rounds / (isSmall ? MAX_MARKERS.small : MAX_MARKERS.large),
      ).map((moment, index) => (
        <span
          key={index}
          title={moment.text}
          data-type={moment.type}
          style={{ left: `${(100 * moment.round) / playback.rounds}%` }}
          onClick={() => replayPlayer.seek(replayPlayer.getLeadInPosition(moment))}
        >
          <Icon name={KEY_MOMENT_ICONS[moment.type]} />
        </span>
      ))}
    </div>
  );
});

interface ReplayControlsProps {
  readonly replayPlayer: ReplayPlayer;
  /** Rendered beside the playback buttons. */
  readonly children?: ReactNode;
}

export function ReplayControls({ replayPlayer, children }: ReplayControlsProps): ReactElement {
  const { hold, speed } = useStore(replayPlayer.feed.snapshot);
  return (
    <>
      <Timeline replayPlayer={replayPlayer} />
      <div className="row">
        <PlaybackControls
          isPaused={hold === "paused"}
          speed={speed}
          onPauseChange={(isPaused) => replayPlayer.setPaused(isPaused)}
          onStep={(unit) => replayPlayer.step(unit)}
          onSpeedChange={(newSpeed) => replayPlayer.setSpeed(newSpeed)}
        />
        {children}
      </div>
    </>
  );
}
