import type { SeatedView } from "@peaches/bots/hints";
import { type ReactElement, useMemo, useState } from "react";
import { findRole } from "../../format";
import type { Insets } from "../../renderer/scene";
import { RoomBar } from "../../room/components/RoomBar";
import { useRoom } from "../../room/room-context";
import { useAssist } from "../../room/use-assist";
import { useInputController } from "../../room/use-input-controller";
import { playEventSounds } from "../../sound/play-sounds";
import { showsDetails } from "../../storage/preferences";
import { useIsBeginner } from "../../ui/use-is-beginner";
import { useSmallScreen, useTouchScreen } from "../../ui/use-media-query";
import { useSignal, useStore } from "../../ui/use-store";
import { COMMAND_KEYS, getKeyLabel, keyboardLayout } from "../input/key-bindings";
import { TouchPad } from "../input/TouchPad";
import { GameCanvas } from "../world/GameCanvas";
import { GoalBar } from "../world/GoalBar";
import { Minimap } from "../world/Minimap";
import { createBeginnerView } from "./beginner-view";
import { PursePanel } from "./helper/PursePanel";
import { useWatchtower } from "./helper/use-watchtower";
import { WatchtowerBoard, WatchtowerCalls } from "./helper/Watchtower";
import { ActionBar } from "./hud/ActionBar";
import { Announcer } from "./hud/Announcer";
import { Cards } from "./hud/Cards";
import { ModActionBar } from "./hud/ModControls";
import { OptionList } from "./hud/OptionList";
import { PlayerStatus, TeamStrip } from "./hud/PlayerStatus";
import { RoleSummary } from "./hud/RoleSummary";
import { SideGamePanel } from "./hud/SideGame";
import { DetailsButton, SidePanels, TeamPanel } from "./hud/SidePanels";
import { PlayLayout } from "./layout/PlayLayout";
import { LessonBar, LessonCard } from "./lesson/LessonControls";
import { useLesson } from "./lesson/use-lesson";
import { getRoleScreen } from "./roles/role-screens";
import { usePlayScene } from "./use-play-scene";
import { usePlayerPerspective } from "./use-player-perspective";
import { type ChoiceState, usePredictedState } from "./use-predicted-state";
import { useWorldControls } from "./use-world-controls";
import "./hud/panels.css";

/** Replaces the hint, so that a lesson gives one instruction at a time. */
const LESSON_HINT = { text: "This is a lesson, with no clock." };
const GAME_OVER_HINT = { text: "The game is over." };

/** The screen of a seated player in a game of Peaches. `view` must keep its identity until the state changes. */
export function PlayScreen({ view: fullView }: { readonly view: SeatedView }): ReactElement {
  const { connection, snapshot } = useRoom();
  const input = useInputController();
  const progress = useLesson(fullView);
  const isSimplified = useIsBeginner() || progress !== undefined;
  const confirmedView = useMemo(
    () => (isSimplified ? createBeginnerView(fullView) : fullView),
    [isSimplified, fullView],
  );
  const board = confirmedView.droppy;
  const hidesBoard = progress?.step?.control === "call";
  const role = findRole(snapshot, confirmedView.role);
  const [choice, setChoice] = useState<ChoiceState>({});
  const isAssisted = useAssist() && !progress;
  const { view, hint } = usePredictedState(
    confirmedView,
    role?.like,
    input.at,
    isAssisted ? undefined : choice,
  );
  const fixedHint = progress ? LESSON_HINT : snapshot.phase === "ended" ? GAME_OVER_HINT : undefined;
  const screen = getRoleScreen(role);
  const objective = screen.getObjective(view);
  const controls = useWorldControls(input.controller, view, hint, (selection) => setChoice({ selection }));
  const scene = usePlayScene(view, hint, input.destination);
  const watchtower = useWatchtower(view, scene);
  const perspective = usePlayerPerspective(view);
  const isSmall = useSmallScreen();
  const hasSidePanels = useStore(showsDetails) && !isSmall && !board;
  const [insets, setInsets] = useState<Insets>();
  const shownScene = watchtower?.scene ?? scene;
  const framedScene = useMemo(() => ({ ...shownScene, insets }), [shownScene, insets]);
  const hasTouch = useTouchScreen();
  const lookKey = getKeyLabel(COMMAND_KEYS.look, useStore(keyboardLayout));
  const sidePanelProps = { view, screen, act: controls.act };
  useSignal(connection.feed.events, (events) =>
    playEventSounds(events, { player: view.you.id, seat: view.seat, role: view.role }),
  );

  return (
    <>
      <GameCanvas
        scene={framedScene}
        events={connection.feed.events}
        label={`The orchard. Arrow keys walk, Space acts, and ${lookKey} describes what is around.`}
        onCellClick={controls.onCellClick}
      />
      <PlayLayout
        mode={watchtower ? "watchtower" : board ? "sideGame" : "orchard"}
        onInsetsChange={setInsets}
        areas={{
          summary: <RoleSummary view={view} role={role} objective={objective} hint={fixedHint ?? hint} />,
          goal: <GoalBar snapshot={snapshot} view={view} hidesClock={progress !== undefined} />,
          bar: progress ? <LessonBar progress={progress} /> : <RoomBar />,
          map: !watchtower && !(board && isSmall) && (
            <Minimap scene={scene} onCellClick={controls.onCellClick} />
          ),
          team: !board && (hasSidePanels ? <TeamPanel view={view} /> : <TeamStrip view={view} />),
          details: hasSidePanels && <SidePanels {...sidePanelProps} />,
          calls: watchtower && (
            <WatchtowerCalls
              view={view}
              calls={watchtower.calls}
              suggestedIntent={controls.primaryAction?.intent}
              input={input}
            />
          ),
          board:
            board &&
            !hidesBoard &&
            (watchtower ? (
              <WatchtowerBoard view={view} board={board} input={input} />
            ) : (
              <SideGamePanel view={view} board={board} input={input} />
            )),
          wares: <PursePanel view={view} act={controls.act} />,
          card: (
            <>
              <Cards perspective={perspective} role={role} objective={objective} controls={controls} />
              {progress && <LessonCard progress={progress} view={view} hint={hint} />}
            </>
          ),
          options: !board && (
            <>
              <ModActionBar view={view} controls={controls} />
              <OptionList
                options={hint.options}
                destination={input.destination}
                onChoose={controls.chooseOption}
              />
            </>
          ),
          status: !board && (
            <PlayerStatus view={view}>
              <DetailsButton {...sidePanelProps} />
            </PlayerStatus>
          ),
          actions: !board && <ActionBar view={view} controls={controls} />,
          // Changing `key` remounts the pad, so a touch that was moving the catcher does not move the Helper.
          pad: hasTouch && !hidesBoard && (
            <TouchPad
              key={String(board !== undefined)}
              movement={controls.movement}
              isHorizontalOnly={board !== undefined}
            />
          ),
        }}
      />
      <Announcer perspective={perspective} hint={hint} />
    </>
  );
}
