import type { PeachesScenario } from "@peaches/scenario";
import { type ReactElement, useState } from "react";
import { PuzzleScreen } from "../puzzles/PuzzleScreen";
import { Button, IconButton } from "../../ui/Button";
import { PageHeader } from "../../ui/PageHeader";
import { useFileDrop } from "../../ui/use-file-drop";
import { useTouchScreen } from "../../ui/use-media-query";
import { useStore } from "../../ui/use-store";
import { useWorker } from "../../ui/use-worker";
import type { SimulationResult } from "./simulation";
import { type Brush, BRUSHES, type BrushOptions, createPlayerBrush, SCROLL_BRUSH } from "./brushes";
import { draftIds } from "./draft-library";
import { DraftListButton } from "./DraftList";
import { MapCanvas } from "./MapCanvas";
import { getMapSize } from "./map-edits";
import { FileButtons } from "./FileButtons";
import { MapFile } from "./map-file";
import { Palette } from "./Palette";
import { PlayersPanel } from "./PlayersPanel";
import { withDefaultSeats } from "./validate-map";
import { RulesPanel } from "./RulesPanel";
import { PlaytestPanel } from "./PlaytestPanel";
import { type DraftState, useDraft, useLinkedMap } from "./use-draft";
import { useUndoKeys } from "./undo-keys";
import "./EditorPage.css";

/** Side length in cells above which a map may overflow a phone's screen. */
const MAX_UNSCROLLED_SIDE = 12;

const createSimulationWorker = (): Worker =>
  new Worker(new URL("./simulation-worker.ts", import.meta.url), { type: "module" });

/** On a phone, the map is off screen while the players panel is in view. */
function scrollIntoView(prompt: HTMLElement | null): void {
  prompt?.scrollIntoView({ block: "nearest" });
}

export default function EditorPage(): ReactElement {
  const draft = useDraft();
  const [puzzle, setPuzzle] = useState<PeachesScenario>();
  useLinkedMap(draft);
  if (!puzzle) return <MapEditor draft={draft} onPuzzle={setPuzzle} />;
  const backButton = (
    <Button icon="pencil" onClick={() => setPuzzle(undefined)}>
      Editor
    </Button>
  );
  return <PuzzleScreen scenario={puzzle} backButton={backButton} />;
}

function MapEditor({
  draft,
  onPuzzle,
}: {
  readonly draft: DraftState;
  onPuzzle(puzzle: PeachesScenario): void;
}): ReactElement {
  const { scenario } = draft.file;
  const { world } = scenario;
  const [selectedTool, setSelectedTool] = useState<Brush | number>(BRUSHES[0]);
  const [brushOptions, setBrushOptions] = useState<BrushOptions>({ peaches: 20, bees: false });
  const [simulation, startSimulation] = useWorker<PeachesScenario, SimulationResult>(
    createSimulationWorker,
    draft.file,
  );
  const selectedPlayerIndex =
    typeof selectedTool === "number" && selectedTool < world.players.length ? selectedTool : undefined;
  const brush: Brush =
    typeof selectedTool === "object"
      ? selectedTool
      : selectedPlayerIndex === undefined
        ? BRUSHES[0]
        : createPlayerBrush(selectedPlayerIndex);
  const { rows, cols } = getMapSize(world);
  const needsScrollBrush = useTouchScreen() && Math.max(rows, cols) > MAX_UNSCROLLED_SIDE;
  const hasOtherDrafts = useStore(draftIds).length > 1;
  useUndoKeys(draft);
  useFileDrop(
    () => true,
    ([file]) => file && void draft.open("file", () => MapFile.read(file)),
  );

  return (
    <main className="page editor meadow" onDragOver={(event) => event.preventDefault()}>
      <PageHeader title="Map editor" />
      <section className="editor-map card stack" aria-label="Map">
        <div className="editor-tools">
          <Palette
            brush={brush}
            brushOptions={brushOptions}
            onBrushChange={setSelectedTool}
            onOptionsChange={setBrushOptions}
          />
          <div className="editor-history row">
            <DraftListButton />
            {needsScrollBrush && (
              <Button aria-pressed={brush === SCROLL_BRUSH} onClick={() => setSelectedTool(SCROLL_BRUSH)}>
                {SCROLL_BRUSH.name}
              </Button>
            )}
            <IconButton icon="undo" label="Undo" disabled={!draft.canUndo} onClick={draft.undo} />
            <IconButton icon="redo" label="Redo" disabled={!draft.canRedo} onClick={draft.redo} />
          </div>
        </div>
        {selectedPlayerIndex !== undefined && (
          <p key={selectedPlayerIndex} ref={scrollIntoView} role="status">
            Press a cell to put <bdi>{world.players[selectedPlayerIndex]?.name}</bdi> there.
          </p>
        )}
        <MapCanvas
          world={simulation ? withDefaultSeats(scenario).world : world}
          trails={typeof simulation === "object" ? simulation.result.trails : undefined}
          scrollsByTouch={brush === SCROLL_BRUSH}
          keepsOnlyLastChange={brush.movesObject ?? false}
          onPaint={(at, stroke) =>
            draft.change((currentFile) => brush.apply(currentFile.scenario.world, at, brushOptions), stroke)
          }
        />
        {draft.isJustOpened && hasOtherDrafts && (
          <small role="status">This is a map of its own. Your others are safe under My maps.</small>
        )}
      </section>
      <div className="editor-side stack">
        <PlaytestPanel
          draft={draft}
          simulation={simulation}
          onSimulate={() => startSimulation(withDefaultSeats(scenario))}
          onPuzzle={onPuzzle}
        />
        <PlayersPanel
          draft={draft}
          selectedIndex={selectedPlayerIndex}
          onSelect={(index) => setSelectedTool(index ?? BRUSHES[0])}
        />
        <RulesPanel draft={draft} />
        <FileButtons draft={draft} />
      </div>
      {draft.errorMessage && (
        <p className="editor-error card problem" role="alert">
          {draft.errorMessage}
        </p>
      )}
    </main>
  );
}
