import { TOURNAMENT_GAME_COUNT } from "./commands";
import type { BuildMetrics, Comparison } from "./comparison";
import { isSustained, ROOM_COUNTS } from "./load-test";
import { MOD_ROOM_COUNT } from "./mod-room";
import { formatNumber, formatTable, type Row } from "./table";

/** A figure that is worse by more than this factor is marked. Smaller differences are usually noise. */
const NOISE_FACTOR = 1.15;

interface Figure {
  readonly name: string;
  readonly better: "lower" | "higher";
  /** Returns undefined if the build did not hold the load, whose cost would then be understated. */
  getValue(metrics: BuildMetrics): number | undefined;
}

function createCost(name: string, getValue: Figure["getValue"]): Figure {
  return { name, better: "lower", getValue };
}

function createFigures({ sampling }: Comparison): Figure[] {
  const roomCounts = [ROOM_COUNTS.standard, ...sampling.higherRoomCounts].join(", ");
  return [
    createCost(`CPU ms a round, at ${ROOM_COUNTS.standard} rooms`, ({ loads: [standard] }) =>
      standard && isSustained(standard) ? standard.cpuMsPerRound : undefined,
    ),
    {
      name: `rooms held on one core, of ${roomCounts}`,
      better: "higher",
      getValue: ({ loads }) => loads.findLast(isSustained)?.rooms,
    },
    createCost("longest stall from a start, ms", ({ stalls }) => stalls.starting),
    createCost("longest stall from a save, ms", ({ stalls }) => stalls.saving),
    createCost("longest stall from an end, ms", ({ stalls }) => stalls.ending),
    createCost(
      `CPU ms a round, in ${MOD_ROOM_COUNT} rooms with a mod`,
      ({ modRooms }) => modRooms.cpuMsPerRound,
    ),
    createCost("resident MB of such a room", ({ modRooms }) => modRooms.residentMb),
    createCost("CPU ms to offer and accept a class", ({ modRooms }) => modRooms.offerCpuMs),
    createCost("CPU ms to start a game with it", ({ modRooms }) => modRooms.startCpuMs),
    createCost(`check, ${2 * sampling.studentCount} files, s`, ({ checkSeconds }) => checkSeconds),
    createCost(
      `tournament, ${sampling.tournamentBotCount} bots and ${TOURNAMENT_GAME_COUNT} games, s`,
      ({ tournamentSeconds }) => tournamentSeconds,
    ),
    {
      name: "simulate, bot turns a second",
      better: "higher",
      getValue: ({ botTurnsPerSecond }) => botTurnsPerSecond,
    },
    createCost(`balance, --games ${sampling.balanceGameCount}, s`, ({ balanceSeconds }) => balanceSeconds),
  ];
}

function createRow({ name, better, getValue }: Figure, { builds }: Comparison): Row {
  const [baseline, candidate] = builds.map(getValue);
  const cells = [baseline, candidate].map((value) =>
    value === undefined ? "not held" : formatNumber(value),
  );
  if (baseline === undefined || candidate === undefined)
    return [name, ...cells, "", baseline === undefined ? "" : "WORSE"];
  const gain = better === "lower" ? baseline / candidate : candidate / baseline;
  return [name, ...cells, gain.toFixed(2), gain < 1 / NOISE_FACTOR ? "WORSE" : ""];
}

export function formatComparison(comparison: Comparison): string {
  return formatTable([
    ["figure", ...comparison.builds.map(({ label }) => label), "times as good", ""],
    ...createFigures(comparison).map((figure) => createRow(figure, comparison)),
  ]);
}
