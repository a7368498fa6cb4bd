import type { BusyModRoomMetrics } from "./busy-mod-rooms";
import type { ClassroomMetrics, Distribution } from "./classroom";
import type { ModRoomMetrics } from "./mod-room";
import type { ClusterMetrics, IntervalMetrics } from "./cluster";
import type { Results } from "./measure";
import { OVERLOAD_FACTOR, type OverloadMetrics, type OverloadResults } from "./overload";
import type { Stalls } from "./stalls";
import {
  createClusterTargets,
  createOverloadTarget,
  createStallTargets,
  createTargets,
  getVerdict,
  type Target,
} from "./targets";
import { isSustained, type LoadMetrics } from "./load-test";
import { formatNumber, formatPercent, formatTable, type Row } from "./table";

function createComparisonRows({ peaches, floor, peer }: Results): Row[] {
  const createRow = (name: string, metrics: LoadMetrics): Row => [
    name,
    formatNumber(metrics.rooms),
    formatNumber(metrics.cpuMsPerRound),
    formatPercent(metrics.shareOfCore),
    formatNumber(metrics.bytesPerClientSecond),
    formatNumber(metrics.latencyP50Ms),
    formatNumber(metrics.latencyP99Ms),
    formatPercent(metrics.shareOfMovesSent),
    formatNumber(metrics.unansweredMoveCount),
    formatPercent(metrics.shareOfRoundsOnTime),
    isSustained(metrics) ? "yes" : "NO",
  ];
  return [
    [
      "server",
      "rooms",
      "CPU ms a round",
      "of a core",
      "bytes a client a second",
      "p50 ms",
      "p99 ms",
      "moves sent",
      "unanswered",
      "rounds on time",
      "held",
    ],
    createRow("peer", peer),
    createRow("floor", floor.atFewRooms),
    createRow("floor", floor),
    ...peaches.crowded.map((metrics) => createRow("Peaches", metrics)),
  ];
}

function createOverloadRows({
  roomsCarried,
  arriving,
  startingTogether,
  besideBots,
}: OverloadResults): Row[] {
  const createRow = (name: string, metrics: OverloadMetrics): Row => [
    name,
    formatNumber(metrics.roomsAsked),
    formatNumber(metrics.gamesRunning),
    formatNumber(metrics.roomsRefused),
    formatNumber(metrics.startsRefused),
    metrics.slowestRefusalMs === undefined ? "" : formatNumber(metrics.slowestRefusalMs),
    formatPercent(metrics.shareOfCore),
    formatPercent(metrics.peoplesPace),
    formatPercent(metrics.botsPace),
  ];
  return [
    [
      `${OVERLOAD_FACTOR} times ${roomsCarried} rooms`,
      "rooms",
      "games",
      "503",
      "busy",
      "slowest 503, ms",
      "of a core",
      "people's pace",
      "bots' pace",
    ],
    createRow("people, arriving", arriving),
    createRow("people, starting together", startingTogether),
    createRow("bots, and one room of people", besideBots),
  ];
}

function createFailoverRows({ together, takingOver, alone, takeOverMs }: ClusterMetrics): Row[] {
  const createRow = (name: string, interval: IntervalMetrics): Row => [
    name,
    formatNumber(interval.games),
    formatPercent(interval.slowestPace),
    formatPercent(interval.shareOfRoundsOnTime),
    formatPercent(interval.shareOfCore),
    formatNumber(interval.connections),
    formatNumber(interval.transactionsPerSecond),
    formatNumber(interval.logBytesPerSecond / 1000),
    formatNumber(interval.storedBytesPerSecond / 1000),
  ];
  return [
    [
      "cluster",
      "games",
      "slowest pace",
      "rounds on time",
      "of a core",
      "connections",
      "transactions a second",
      "log, KB a second",
      "growth, KB a second",
    ],
    createRow("two processes", together),
    createRow(`the survivor, for the ${formatNumber(takeOverMs / 1000)} s of taking over`, takingOver),
    createRow("the survivor, afterwards", alone),
  ];
}

function createTargetRows(targets: readonly Target[]): Row[] {
  return [
    ["figure", "measured", "target", ""],
    ...targets.map((target) => {
      const { name, measured, bound, value } = target;
      return [name, formatNumber(measured), `${bound} ${formatNumber(value)}`, getVerdict(target)];
    }),
  ];
}

export function formatReport(results: Results): string {
  const tables = [
    createComparisonRows(results),
    createOverloadRows(results.peaches.overload),
    createTargetRows(createTargets(results)),
  ];
  return tables.map(formatTable).join("\n\n");
}

export function formatOverloadReport(overload: OverloadResults): string {
  return [createOverloadRows(overload), createTargetRows([createOverloadTarget(overload)])]
    .map(formatTable)
    .join("\n\n");
}

export function formatStallReport(stalls: Stalls): string {
  return formatTable(createTargetRows(createStallTargets(stalls)));
}

export function formatClusterReport(metrics: ClusterMetrics): string {
  return [createFailoverRows(metrics), createTargetRows(createClusterTargets(metrics))]
    .map(formatTable)
    .join("\n\n");
}

export function formatModRoomReport(metrics: ModRoomMetrics): string {
  return formatTable([
    ["a room with a mod", ""],
    ["CPU ms to offer and accept a class", formatNumber(metrics.offerCpuMs)],
    ["CPU ms to start a game", formatNumber(metrics.startCpuMs)],
    ["CPU ms a round", formatNumber(metrics.cpuMsPerRound)],
    ["resident MB", formatNumber(metrics.residentMb)],
  ]);
}

export function formatClassroomReport(results: readonly ClassroomMetrics[]): string {
  const createRow = (name: string, formatCell: (metrics: ClassroomMetrics) => string, target = ""): Row => [
    name,
    ...results.map(formatCell),
    target,
  ];
  const formatDistribution = ({ p50Ms, p99Ms, maxMs }: Distribution): string =>
    `${[p50Ms, p99Ms, maxMs].map(formatNumber).join(" / ")} ms`;
  const formatSeconds = (ms: number): string => `${formatNumber(ms / 1000)} s`;
  return formatTable([
    createRow("students", ({ studentCount }) => String(studentCount), "target for 28"),
    createRow("saves", ({ typing }) => formatNumber(typing.saveCount)),
    createRow("a save: p50 / p99 / max", ({ typing }) => formatDistribution(typing.save)),
    createRow("keystroke to grid", ({ typing }) => formatDistribution(typing.editDelay), "2,000 ms"),
    createRow("check to grid", ({ typing }) => formatDistribution(typing.checkDelay), "2,000 ms"),
    createRow("of a core, while typing", ({ typing }) => formatPercent(typing.shareOfCore)),
    createRow("marking", ({ marking }) => formatSeconds(marking.durationMs), "20 s"),
    createRow("CPU for marking", ({ marking }) => formatSeconds(marking.cpuMs)),
    createRow("files marked", ({ marking }) => `${marking.markedFileCount} of ${marking.fileCount}`),
    createRow("files with full marks", ({ marking }) => String(marking.fullMarkCount)),
    createRow("marking after a pause", ({ precheckedMarking: marking }) =>
      marking ? `${formatSeconds(marking.durationMs)}, after ${formatSeconds(marking.pauseMs)}` : "",
    ),
    createRow("the wall's games", ({ wall }) => formatSeconds(wall.durationMs)),
    createRow("CPU for the games", ({ wall }) => formatSeconds(wall.cpuMs)),
    createRow("games finished", ({ wall }) => `${wall.finishedGameCount} of ${wall.gameCount}`),
    createRow("notices about classes", ({ wall }) => String(wall.noticeCount)),
    createRow("rounds a second", ({ wall }) => formatNumber((1000 * wall.roundCount) / wall.durationMs)),
    createRow("longest stall after typing", ({ longestStallMs }) => `${formatNumber(longestStallMs)} ms`),
  ]);
}

export function formatBusyModRoomReport({
  roundsDue,
  roundsByRoom,
  faultCount,
  cpuMs,
  health,
}: BusyModRoomMetrics): string {
  const roundCount = roundsByRoom.reduce((sum, count) => sum + count, 0);
  return formatTable([
    ["rooms with a mod on a busy core", `${roundsByRoom.length}`],
    ["rounds closed", `${roundCount} of ${roundsDue * roundsByRoom.length}`],
    ["by room", roundsByRoom.join(" ")],
    ["rooms stopped by a fault", `${faultCount}`],
    ["CPU time of the server", `${cpuMs.toFixed(0)} ms`],
    ["/healthz", health],
  ]);
}
