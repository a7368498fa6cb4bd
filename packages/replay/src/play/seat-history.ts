import {
  applyPatch,
  type Cell,
  describeIntent,
  type Intent,
  type SeatId,
  type SeatPatch,
  type SeatState,
  type Size,
  toPosition,
} from "@peaches/rules";
import type { Thought } from "@peaches/protocol";
import { applyBoardChange } from "../format/board";
import { addOffset, fromOffsets, unpackCells } from "../format/cells";
import { BLANK_SEAT, decodeSelfFields } from "../format/seat-state";
import type { ReplayHeader } from "../format/replay";
import type { RecordedSeatChange, ThoughtChange } from "../format/step";
import { MapHistory, ValueHistory } from "./value-history";

/** Consecutive thoughts share one `route`, and `walkedCount` is the index of the next cell. */
interface ThoughtPlan {
  readonly goal: string;
  readonly reason: string;
  readonly route: readonly Cell[];
  readonly walkedCount: number;
}

const UNKNOWN_SEAT: SeatState = {
  role: "",
  isOnTeam: true,
  you: undefined,
  sees: [],
  follows: [],
  droppy: undefined,
};

/** One seat's state at every position. */
export class SeatHistory {
  readonly state: ValueHistory<SeatState>;
  readonly isInPlay: ValueHistory<boolean>;
  readonly map: MapHistory;
  private readonly thoughts = new ValueHistory<{ intent: Intent; plan: ThoughtPlan } | undefined>(undefined);
  private cell: Cell = 0;
  private plan: ThoughtPlan = { goal: "", reason: "", route: [], walkedCount: 0 };

  constructor(
    readonly id: SeatId,
    private readonly size: Size,
    private readonly header: ReplayHeader,
  ) {
    this.map = new MapHistory(size);
    this.isInPlay = new ValueHistory(!header.world);
    this.state = new ValueHistory(applyPatch(UNKNOWN_SEAT, this.unpackChange({ ...BLANK_SEAT, move: 0 })));
  }

  apply(position: number, { map, droppy, ...change }: RecordedSeatChange): void {
    const { latest } = this.state;
    const board =
      droppy === undefined
        ? latest.droppy
        : ((droppy && applyBoardChange(latest.droppy, droppy)) ?? undefined);
    this.state.set(position, applyPatch(latest, { ...this.unpackChange(change), droppy: board }));
    if (change.status && this.header.world) this.isInPlay.set(position, change.status !== "gone");
    if (map) this.map.add(position, unpackCells(this.size, this.cell, map));
  }

  private unpackChange(change: Omit<RecordedSeatChange, "map" | "droppy">): SeatPatch {
    if (!this.header.world) return {};
    const { role, sees, follows, player, move, status, ...selfFields } = change;
    const side = this.header.catalogue.roles.find(({ id }) => id === role)?.side;
    this.cell = addOffset(this.size, this.cell, move ?? 0);
    const you: SeatPatch["you"] = {
      ...decodeSelfFields(selfFields),
      ...(player !== undefined && { id: player }),
      ...(move !== undefined && { at: toPosition(this.size, this.cell) }),
      ...(status && { status: status === "gone" ? "standby" : status }),
    };
    return {
      you,
      ...(role && { role, isOnTeam: side !== "rival" }),
      ...(sees && { sees }),
      ...(follows && { follows }),
    };
  }

  recordThought(position: number, intent: Intent, { path, ...texts }: ThoughtChange): void {
    const progress = path
      ? { route: fromOffsets(this.size, this.cell, path), walkedCount: 0 }
      : { walkedCount: this.plan.walkedCount + 1 };
    this.plan = { ...this.plan, ...texts, ...progress };
    this.thoughts.set(position, { intent, plan: this.plan });
  }

  /** Called when a person takes over the seat. */
  clearThought(position: number): void {
    if (this.thoughts.latest) this.thoughts.set(position, undefined);
  }

  getThoughtAt(position: number): Thought | undefined {
    const thought = this.thoughts.at(position);
    if (!thought) return undefined;
    const { goal, reason, route, walkedCount } = thought.plan;
    const path = route.slice(walkedCount).map((cell) => toPosition(this.size, cell));
    return { action: describeIntent(thought.intent), goal, reason, path };
  }
}
