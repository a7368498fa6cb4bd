import type { Replaceable } from "@peaches/checker";
import { Store } from "@peaches/client/store";
import { decodeReplay, Playback } from "@peaches/replay";
import { pluralize, type PresetName } from "@peaches/rules";
import type { Program } from "../../user-files/program";
import { ReplayPlayer } from "../../game/replay-viewer/replay-player";
import type { Inspection, RuleFailure } from "../inspector/inspection";
import { OutputLog } from "./output-log";
import { type GameRun, type RunState, summarizeRun } from "./run";
import { SandboxedClasses } from "../sandbox/sandboxed-classes";
import { getCodeError } from "../sandbox/worker-client";

/** Playback speed factor. A scenario has only a few rounds. */
const SCENARIO_SPEED = 0.25;

type ClassRunOptions =
  | {
      readonly seed: string;
      readonly preset: PresetName;
      readonly files: readonly string[];
      /** In a project, where a group-mate may be in the middle of an edit. */
      readonly skipsBrokenFiles: boolean;
    }
  | {
      readonly scenario: string;
      readonly replaces: Replaceable;
      readonly caption: string;
      readonly failure?: RuleFailure;
    };

/** Runs a game with the user's classes, or a scenario with the entry file's, entirely in the sandbox. */
export class ClassRun implements GameRun {
  readonly state = new Store<RunState>({ phase: "playing", round: 0 });
  readonly outputLog = new OutputLog();
  readonly firstRound = 1;
  private readonly classes = new SandboxedClasses(this.outputLog);

  constructor(
    readonly program: Program,
    private readonly options: ClassRunOptions,
  ) {}

  async start(): Promise<void> {
    try {
      this.state.set(await this.play());
    } catch (error) {
      this.outputLog.recordError(getCodeError(error));
      this.state.set({ phase: "failed", summary: "The game could not be played." });
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.classes.close();
  }

  private async play(): Promise<RunState> {
    const { classes, program, options } = this;
    if ("scenario" in options) {
      await classes.load(program, [program.entry]);
      const transcript = await classes.call("startScenario", options.scenario, options.replaces);
      const { caption: summary, failure } = options;
      if (transcript)
        return { phase: "transcript", summary, transcript, ...(failure?.game === "droppy" && { failure }) };
      const gameFailure = failure?.game === "peaches" ? failure : undefined;
      const { replayPlayer, inspection } = await this.playToEnd(gameFailure?.step);
      replayPlayer.setSpeed(SCENARIO_SPEED);
      return { phase: "replay", summary, replayPlayer, inspection, failure: gameFailure };
    }
    let skippedCount = 0;
    const recordError = (error: unknown): void => {
      skippedCount++;
      this.outputLog.recordError(getCodeError(error));
    };
    const files = await classes.load(
      program,
      options.files,
      options.skipsBrokenFiles ? recordError : undefined,
    );
    if (files.length === 0)
      throw new Error("No file exports a location, a role or a Droppy. Add one with New.");
    await classes.call("startGame", options.seed, options.preset, program.entry);
    const { replayPlayer, inspection } = await this.playToEnd();
    const outcome = summarizeRun(replayPlayer.playback, replayPlayer.bookmark.seat, "Your player");
    const omission =
      skippedCount > 0 ? ` Left out ${pluralize(skippedCount, "file")} that did not load.` : "";
    return {
      phase: "replay",
      summary: `Played with ${files.join(", ")}. ${outcome}${omission}`,
      replayPlayer,
      inspection,
    };
  }

  private async playToEnd(
    startPosition = 0,
  ): Promise<{ replayPlayer: ReplayPlayer; inspection: Inspection }> {
    for (let isOver = false; !isOver;) {
      const progress = await this.classes.call("playTimeSlice");
      this.state.set({ phase: "playing", round: progress.round + this.firstRound });
      isOver = progress.isOver;
    }
    const { replay, seat, inspection } = await this.classes.call("finishGame");
    const playback = new Playback(await decodeReplay(replay));
    const position = Math.min(startPosition, playback.length);
    return { replayPlayer: new ReplayPlayer(playback, { position, seat }), inspection };
  }
}
