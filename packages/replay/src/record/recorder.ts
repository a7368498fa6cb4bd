import {
  type Cell,
  type Decision,
  isInside,
  normalizeDecision,
  type Patch,
  type ReadonlyGame,
  RULES_VERSION,
  type SeatId,
  type Step as GameStep,
  toCell,
} from "@peaches/rules";
import { dequal } from "dequal/lite";
import type { Results, SeatInfo } from "@peaches/protocol";
import { toOffsets } from "../format/cells";
import { REPLAY_FORMAT, REPLAY_LIMITS, REPLAY_SIGNATURE } from "../format/constants";
import type { RecordedConfig, ReplayFooter, ReplayHeader } from "../format/replay";
import { packIntent, type ReplayStep, type ThoughtChange } from "../format/step";
import { MAX_CELLS } from "../format/values";
import { StepPacker } from "./step-packer";

/** Reserved for the last step and the results. */
const RESERVED_BYTES = 1024 * 1024;
const NON_ASCII = /[\u0080-\uffff]/;
const UTF_8 = new TextEncoder();

export interface RecordingMetadata {
  readonly config: RecordedConfig;
  readonly seating: readonly SeatInfo[];
  /** If true, the header's `start` is empty, because a saved game contains its seed. */
  readonly isSeedSecret?: boolean;
}

/** How much of a replay has been written. */
interface RecordingSize {
  lines: number;
  bytes: number;
}

export function getRecordedWorld({ state: { world } }: Pick<ReadonlyGame, "state">): ReplayHeader["world"] {
  return world && { ...world.facts, home: world.home.at };
}

/** Serialises a game during play, passing each line to `write`. It does not retain the lines. */
export class Recorder {
  private readonly packer: StepPacker;
  private readonly lastPlans = new Map<SeatId, { goal: string; reason: string; path: readonly Cell[] }>();
  private seating: readonly SeatInfo[];
  private isSeatingDirty = false;
  private readonly written: RecordingSize;

  /** To resume a restored game, pass `resumeFrom`: the size that had been written when it was saved. */
  constructor(
    private readonly game: ReadonlyGame,
    opening: Patch,
    metadata: RecordingMetadata,
    private readonly write: (line: string) => void,
    resumeFrom?: RecordingSize,
  ) {
    this.packer = new StepPacker(game.state);
    const packedOpening = this.packer.packOpening(opening);
    this.seating = metadata.seating;
    this.isSeatingDirty = resumeFrom !== undefined;
    this.written = { lines: 0, bytes: 0, ...resumeFrom };
    if (!resumeFrom) this.writeLine(JSON.stringify(this.createHeader(metadata, packedOpening)));
  }

  /** A game that exceeds `REPLAY_LIMITS` stops recording, and has no replay. */
  private get isFull(): boolean {
    return (
      this.written.bytes > REPLAY_LIMITS.bytes - RESERVED_BYTES || this.written.lines > REPLAY_LIMITS.steps
    );
  }

  /** A change of seating is written with the next step. */
  setSeating(seating: readonly SeatInfo[]): void {
    this.isSeatingDirty ||= !dequal(this.seating, seating);
    this.seating = seating;
  }

  record(step: GameStep): void {
    if (this.isFull) return;
    const { act } = step;
    const { seats, home, map, events } = this.packer.pack(step);
    const thought = act?.decision && this.diffThought(act.seat, act.decision);
    const seating = this.isSeatingDirty ? this.seating : undefined;
    const line: ReplayStep = {
      act: act && [act.seat, packIntent(act.intent)],
      seats,
      home,
      map,
      events,
      thought,
      seating,
    };
    this.writeLine(JSON.stringify(line));
    this.isSeatingDirty = false;
  }

  /** Writes the footer. Throws if the game exceeded `REPLAY_LIMITS`. */
  finish(results: Results): void {
    if (this.isFull) throw new RangeError("The game was too long to record.");
    this.writeLine(JSON.stringify({ results, steps: this.written.lines - 1 } satisfies ReplayFooter));
  }

  private createHeader(
    { config, seating, isSeedSecret }: RecordingMetadata,
    opening: ReplayHeader["opening"],
  ): ReplayHeader {
    const { game } = this;
    const { preset, difficulty, pace, roundMs, seed } = config;
    return {
      replay: REPLAY_SIGNATURE,
      format: REPLAY_FORMAT,
      rules: RULES_VERSION,
      choices: { mode: game.mode, preset, difficulty, pace, roundMs, seed },
      catalogue: game.catalogue,
      world: getRecordedWorld(game),
      seating,
      opening,
      start: isSeedSecret ? {} : game.save(),
    };
  }

  private diffThought(seat: SeatId, decision: Decision): ThoughtChange {
    const { size } = this.packer;
    const plan = normalizeDecision(decision);
    const path = plan.path
      .slice(0, MAX_CELLS)
      .filter((at) => isInside(size, at))
      .map((at) => toCell(size, at));
    const goal = plan.goal.slice(0, REPLAY_LIMITS.text);
    const reason = plan.reason.slice(0, REPLAY_LIMITS.text);
    const last = this.lastPlans.get(seat);
    this.lastPlans.set(seat, { goal, reason, path });
    return {
      goal: goal === last?.goal ? undefined : goal,
      reason: reason === last?.reason ? undefined : reason,
      path: dequal(path, last?.path.slice(1)) ? undefined : toOffsets(this.packer.getSeatCell(seat), path),
    };
  }

  private writeLine(line: string): void {
    this.write(line);
    this.written.lines++;
    this.written.bytes += (NON_ASCII.test(line) ? UTF_8.encode(line) : line).length + 1;
  }
}
