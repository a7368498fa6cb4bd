/** How long and how often each figure is sampled. */
export interface Sampling {
  readonly warmUpMs: number;
  readonly measureMs: number;
  /** The loads that are tried after the standard one, until one is not held. */
  readonly higherRoomCounts: readonly number[];
  readonly stallGameCounts: Readonly<Record<"toWarmUp" | "measured", number>>;
  /** Each has two files to check. */
  readonly studentCount: number;
  readonly tournamentBotCount: number;
  readonly simulatedGameCount: number;
  readonly balanceGameCount: number;
}

export const FULL_SAMPLING: Sampling = {
  warmUpMs: 15_000,
  measureMs: 6000,
  higherRoomCounts: [45, 60, 75, 100, 150],
  stallGameCounts: { toWarmUp: 3, measured: 3 },
  studentCount: 28,
  tournamentBotCount: 7,
  simulatedGameCount: 60,
  balanceGameCount: 6,
};

/** Fits a comparison of two builds into three minutes. */
export const QUICK_SAMPLING: Sampling = {
  warmUpMs: 10_000,
  measureMs: 3000,
  higherRoomCounts: [75],
  stallGameCounts: { toWarmUp: 1, measured: 1 },
  studentCount: 8,
  tournamentBotCount: 2,
  simulatedGameCount: 8,
  balanceGameCount: 1,
};
