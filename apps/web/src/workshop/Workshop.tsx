import type { Verdict } from "@peaches/checker";
import { Store } from "@peaches/client/store";
import { normalizeText } from "@peaches/protocol";
import { BUILT_IN_REGISTRY, CATCHER, type Role } from "@peaches/rules";
import {
  type ReactElement,
  type ReactNode,
  Suspense,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import type { Program } from "../user-files/program";
import { IconButton } from "../ui/Button";
import { RadioGroup } from "../ui/RadioGroup";
import { PeachPicture } from "../ui/Pictures";
import { useStore } from "../ui/use-store";
import { CheckRun } from "./runs/check-run";
import { ClassRun } from "./runs/class-run";
import { RuleResults } from "./RuleResults";
import { BotDraft, hasStarter } from "./files/bot-drafts";
import { CodeEditor, type CodeEditorHandle } from "./editor/CodeEditor";
import { FileBar } from "./files/FileBar";
import { mapProblemLines, OutputLog } from "./runs/output-log";
import { type Execution, isGameRun, type RunState } from "./runs/run";
import { OutputPanel } from "./OutputPanel";
import { BotRun } from "./runs/bot-run";
import { GamePanel } from "./GamePanel";
import { ProblemList } from "./ProblemList";
import { BROWSER_WORKSPACE } from "./files/browser-workspace";
import type { EditorFile } from "./files/editor-files";
import { useWorkspaceFiles } from "./files/use-workspace-files";
import type { Workspace } from "./files/workspace";
import { useLanguageClient } from "./language-service/use-language-client";
import { closeSpareWorker, startSpareWorker } from "./sandbox/spare-worker";
import { RunForm } from "./RunForm";
import type { LinkedLine } from "./use-linked-line";
import { type Pane, usePanes } from "./use-panes";
import { DEFAULT_SEED, lastPreset, lastSeed } from "./settings";
import "./workshop.css";
import { lazyWithFallback } from "../ui/lazy-with-fallback";

export const BUILT_IN_ROLES = [...BUILT_IN_REGISTRY.roles, CATCHER];
const ReferencePanel = lazyWithFallback(() => import("./reference/ReferencePanel"));
const NO_RUN = new Store<RunState | undefined>(undefined);
const EMPTY_OUTPUT = new OutputLog().snapshot;

/** What a project adds to the workshop. */
interface ProjectParts {
  readonly name: string;
  readonly workspace: Workspace;
  /** Rendered at the start of the file bar. */
  readonly fileTabs: ReactNode;
  /** Further buttons in the file bar. */
  readonly fileButtons: ReactNode;
  /** Rendered above the editor. */
  readonly notices: ReactNode;
  /** Renders the Group pane. `showLine` opens a file in the editor. */
  renderGroupPanel(showLine: (file: string, line: number) => void): ReactNode;
}

interface WorkshopProps {
  /** Without it, the files are this browser's. */
  readonly project?: ProjectParts;
  readonly roles: readonly Role[];
  readonly editorFile: EditorFile;
  onOpen(id: string): void;
  /** The latest execution. A `GameRun` is started here and shown in the game panel. */
  readonly execution: Execution | undefined;
  onExecute(execution: Execution | undefined): void;
  /** The link that leaves the workshop. */
  readonly exitLink: ReactNode;
  /** Shown in the editor whenever it changes. */
  readonly linkedLine?: LinkedLine;
  /** Rendered under the editor. */
  readonly children: ReactNode;
}

export function Workshop({
  project,
  roles,
  editorFile,
  onOpen,
  execution,
  onExecute,
  exitLink,
  linkedLine,
  children,
}: WorkshopProps): ReactElement {
  const workspace = project?.workspace ?? BROWSER_WORKSPACE;
  const { files, texts } = useWorkspaceFiles(workspace, editorFile.id);
  const run = isGameRun(execution) ? execution : undefined;
  const state = useStore((run?.state ?? NO_RUN) as typeof NO_RUN);
  const output = useStore(execution?.outputLog.snapshot ?? EMPTY_OUTPUT);
  const problems = useMemo(
    () => (execution ? mapProblemLines(output.problems, execution.program, texts) : []),
    [execution, output.problems, texts],
  );
  const { languageClient, typeErrors } = useLanguageClient(workspace, editorFile.name, texts);
  const [check, setCheck] = useState<CheckRun>();
  const panes = usePanes(check !== undefined, project !== undefined);
  const { showPane } = panes;
  // The panel stays mounted once loaded, which keeps its query and scroll position.
  const [hasReference, setHasReference] = useState(false);
  const [referenceTarget, setReferenceTarget] = useState<{ readonly name: string }>();
  const referenceButton = useRef<HTMLButtonElement>(null);
  const editor = useRef<CodeEditorHandle>(null);
  const isReferenceOpen = panes.side === "reference";
  const canRun = !editorFile.role || hasStarter(editorFile.role.id);
  const showGame = useEffectEvent(() => showPane("game"));

  useEffect(() => {
    void run?.start();
    const unsubscribe = run?.state.subscribe(
      ({ phase }) => ["replay", "transcript"].includes(phase) && showGame(),
    );
    return () => {
      unsubscribe?.();
      run?.stop();
    };
  }, [run]);

  useEffect(() => {
    void check?.start();
    return () => check?.stop();
  }, [check]);

  useEffect(() => closeSpareWorker, []);

  function createProgram({ name }: Pick<EditorFile, "name">): Program {
    return { entry: name, texts: workspace.getTexts() };
  }

  function runProgram(): void {
    if (!canRun) return;
    const [program, runSeed] = [createProgram(editorFile), normalizeText(lastSeed.get()) || DEFAULT_SEED];
    panes.selectSidePane("game");
    if (editorFile.role) return onExecute(new BotRun(program, editorFile.role.id, runSeed));
    const preset = project ? "classic" : lastPreset.get();
    const gameFiles = workspace.listGameFileNames(editorFile.name);
    onExecute(
      new ClassRun(program, {
        seed: runSeed,
        preset,
        files: gameFiles,
        skipsBrokenFiles: project !== undefined,
      }),
    );
  }

  function checkRules(): void {
    const next = new CheckRun(createProgram(editorFile));
    setCheck(next);
    onExecute(next);
    showPane("rules");
  }

  function watchScenario(verdict: Verdict, scenario: string): void {
    if (check)
      onExecute(check.createWatchRun(verdict, scenario, createProgram({ name: check.program.entry })));
  }

  function showLine(file: string, line: number): void {
    // Render synchronously: the editor must show `file` and be visible before it can take the focus.
    flushSync(() => {
      showPane("code");
      if (file !== editorFile.name)
        onOpen((!project && BotDraft.listAll().find((draft) => draft.file === file)?.role) || file);
    });
    editor.current?.goToLine(line);
  }

  const showLinkedLine = useEffectEvent(() => linkedLine && showLine(linkedLine.file, linkedLine.line));
  // `showLine` renders synchronously, which an effect may not.
  useEffect(() => queueMicrotask(() => showLinkedLine()), [linkedLine?.file, linkedLine?.line]);

  function showRound(round: number): void {
    if (!run || state?.phase !== "replay") return;
    const { replayPlayer } = state;
    showPane("game");
    replayPlayer.setPaused(true);
    // The position after the round's last turn and before its end.
    replayPlayer.seek(replayPlayer.playback.getRoundPosition(round - run.firstRound + 1) - 1);
  }

  function openReference(): void {
    setHasReference(true);
    panes.setReferenceOpen(true);
  }

  function closeReference(): void {
    // Render synchronously: on a small screen, the button is hidden until the panel closes.
    flushSync(() => panes.setReferenceOpen(false));
    referenceButton.current?.focus();
  }

  return (
    <main className="workshop meadow" data-pane={panes.layout} data-side={panes.side}>
      <header className="row">
        <h1>
          <PeachPicture /> <bdi>{project?.name ?? "Workshop"}</bdi>
        </h1>
        {panes.options.length > 1 && (
          <RadioGroup<Pane>
            label="Pane"
            hideLabel
            options={panes.options}
            value={panes.selected}
            onChange={showPane}
          />
        )}
        {exitLink}
      </header>
      <section
        className="workshop-editor card"
        aria-label="Bench"
        onInput={editorFile.role ? undefined : startSpareWorker}
      >
        <FileBar
          tabs={project?.fileTabs}
          workspace={workspace}
          files={files}
          roles={roles}
          editorFile={editorFile}
          onOpen={onOpen}
        >
          {project?.fileButtons}
          <IconButton
            ref={referenceButton}
            icon="book"
            label="Reference"
            aria-expanded={isReferenceOpen}
            onClick={isReferenceOpen ? closeReference : openReference}
          />
        </FileBar>
        {project?.notices}
        <CodeEditor
          ref={editor}
          id={editorFile.historyKey ?? editorFile.id}
          isReadOnly={editorFile.isReadOnly ?? false}
          file={editorFile.name}
          text={editorFile.text}
          languageClient={languageClient}
          errors={problems}
          onRun={runProgram}
        />
        <RunForm
          isClassFile={!editorFile.role}
          canRun={canRun}
          hasPresetChoice={!project}
          onCheck={checkRules}
          onRun={runProgram}
        >
          {children}
        </RunForm>
      </section>
      <OutputPanel
        output={output}
        state={state}
        firstRound={run?.firstRound ?? 0}
        typeErrors={
          <ProblemList
            label="Type errors"
            problems={typeErrors}
            openFile={editorFile.name}
            onGoToLine={showLine}
          />
        }
      >
        <ProblemList
          problems={problems}
          openFile={editorFile.name}
          onGoToLine={showLine}
          onGoToRound={state?.phase === "replay" ? showRound : undefined}
        />
      </OutputPanel>
      {project?.renderGroupPanel(showLine)}
      {check && <RuleResults check={check} texts={texts} onWatch={watchScenario} />}
      <GamePanel
        editorFile={editorFile}
        state={state}
        links={{
          runTexts: run?.program.texts ?? texts,
          currentTexts: texts,
          onGoToLine: showLine,
          onOpenReference(name) {
            setReferenceTarget({ name });
            openReference();
          },
        }}
      />
      <Suspense
        fallback={
          <p className="workshop-reference card" role="status">
            Loading…
          </p>
        }
      >
        {hasReference && (
          <ReferencePanel isOpen={isReferenceOpen} target={referenceTarget} onClose={closeReference} />
        )}
      </Suspense>
    </main>
  );
}
