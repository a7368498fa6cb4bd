import type { Position, SeatId } from "@peaches/rules";
import { type ReactElement, type ReactNode, Suspense, useState } from "react";
import { SeatBoard } from "../droppy/SeatBoard";
import { playEventSounds } from "../../sound/play-sounds";
import { RadioGroup } from "../../ui/RadioGroup";
import { useSmallScreen } from "../../ui/use-media-query";
import { useSignal } from "../../ui/use-store";
import { GoalBar } from "../world/GoalBar";
import { HomePanel } from "../world/HomePanel";
import { PlayerList, TurnOrderBar } from "./PlayerList";
import { FilteredLog } from "./FilteredLog";
import { BotInspector } from "./BotInspector";
import { RaceBoards } from "./RaceBoards";
import { listParticipants, type ViewerSource } from "./viewer-source";
import { useBotThoughts } from "./turn-history";
import { type CameraMode, type Highlight, SpectatorCanvas } from "./SpectatorCanvas";
import { lazyWithFallback } from "../../ui/lazy-with-fallback";
import "./ReplayViewer.css";

const Charts = lazyWithFallback(() => import("./Charts"));

type Tab = "Stage" | "Mind" | "Players" | "Log" | "Charts" | "Home";

interface ReplayViewerProps {
  readonly title: string;
  readonly source: ViewerSource;
  /** The buttons in the top corner. */
  readonly toolbar: ReactNode;
  /** Forces the small-screen layout, for a viewer that has only part of the window. */
  readonly isCompact?: boolean;
  /** The seat selected initially, unless the snapshot has a viewpoint seat. */
  readonly initialSeat?: SeatId;
  onSelect?(seat: SeatId | undefined): void;
  /** A player or a cell that the camera follows in place of the selected seat. */
  readonly highlight?: Highlight;
  /** Replaces the selection of the nearest player by a click on the canvas. */
  onCellClick?(at: Position): void;
  /** The playback controls. */
  readonly children: ReactNode;
}

/** The spectator view of a live game or a replay. */
export function ReplayViewer({
  title,
  source,
  toolbar,
  isCompact = false,
  initialSeat,
  onSelect,
  highlight,
  onCellClick,
  children,
}: ReplayViewerProps): ReactElement {
  const { feed, snapshot } = source;
  const { view, droppy } = snapshot.viewSnapshot;
  const isSmall = useSmallScreen() || isCompact;
  const { history, captions } = useBotThoughts(feed);
  const [selectedSeat, setSelectedSeat] = useState(snapshot.viewSnapshot.seat ?? initialSeat);
  const [cameraMode, setCameraMode] = useState<CameraMode>(selectedSeat ? "follow" : "director");
  const [shownHighlight, setShownHighlight] = useState<Highlight>();
  if (highlight !== shownHighlight) {
    setShownHighlight(highlight);
    setCameraMode("follow");
  }
  const [requestedTab, setTab] = useState<Tab>("Stage");
  useSignal(feed.events, (events) => playEventSounds(events, {}));

  const participant = listParticipants(snapshot).find(({ id }) => id === selectedSeat);
  // A small screen shows one tab at a time. A large screen always shows the canvas and the player list.
  const availableTabs: Record<Tab, boolean> = {
    Stage: isSmall,
    Mind: isSmall && participant !== undefined,
    Players: isSmall && !!view,
    Log: true,
    Charts: source.samples !== undefined,
    Home: !!view && !(isSmall && participant),
  };
  const tabs = (Object.keys(availableTabs) as Tab[]).filter((name) => availableTabs[name]);
  const tab = availableTabs[requestedTab] ? requestedTab : isSmall ? "Stage" : "Log";
  const isPanelClosed = tab === "Stage" || tab === "Mind";

  function selectSeat(seat: SeatId | undefined): void {
    setSelectedSeat(seat);
    onSelect?.(seat);
    setCameraMode(seat ? "follow" : "director");
    if (isSmall) setTab("Stage");
    source.setViewpoint(seat && source.canViewAs(seat) ? seat : undefined);
  }

  function changeCameraMode(mode: CameraMode): void {
    if (mode === "director") return selectSeat(undefined);
    setCameraMode(mode);
    if (mode === "whole" && snapshot.viewSnapshot.seat !== undefined) source.setViewpoint(undefined);
  }

  const playerList = <PlayerList snapshot={snapshot} selectedSeat={selectedSeat} onSelect={selectSeat} />;
  return (
    <div
      className={`hud replay-viewer ${view ? "" : "meadow"}`}
      data-small={isSmall}
      data-mode={snapshot.choices.mode}
    >
      <h1 className="visually-hidden">{title}</h1>
      {view ? (
        <SpectatorCanvas
          source={source}
          view={view}
          captions={captions}
          selectedSeat={selectedSeat}
          cameraMode={cameraMode === "follow" && !participant && !highlight ? "director" : cameraMode}
          onCameraModeChange={changeCameraMode}
          onSelect={selectSeat}
          highlight={highlight}
          onCellClick={onCellClick}
        />
      ) : (
        <RaceBoards source={source} />
      )}
      {view && <GoalBar snapshot={snapshot} view={view} />}
      {toolbar}
      {view && !isSmall && (
        <div className="player-list-panel card">
          <TurnOrderBar snapshot={snapshot} />
          {playerList}
        </div>
      )}
      {view && droppy && participant && (
        <div className="side-board card">
          <SeatBoard feed={feed} snapshot={snapshot} seat={participant} board={droppy} />
        </div>
      )}
      <div className="viewer-sidebar">
        {participant && (!isSmall || isPanelClosed) && (
          <BotInspector
            source={source}
            participant={participant}
            turns={history[participant.id] ?? []}
            isCompact={tab === "Stage"}
            onClose={() => selectSeat(undefined)}
          />
        )}
        <div className="tab-panel card" data-open={!isPanelClosed}>
          <RadioGroup<Tab>
            label="Show"
            hideLabel
            options={tabs.map((name) => [name, name] as const)}
            value={tab}
            onChange={setTab}
          />
          {tab === "Players" && (
            <div className="player-list-tab">
              <TurnOrderBar snapshot={snapshot} />
              {playerList}
            </div>
          )}
          {tab === "Log" && <FilteredLog source={source} />}
          {tab === "Home" && view && <HomePanel view={view} roles={snapshot.catalogue.roles} />}
          {tab === "Charts" && (
            <Suspense>
              <Charts source={source} />
            </Suspense>
          )}
        </div>
      </div>
      <div className="playback-bar card">{children}</div>
    </div>
  );
}
