// `npm run bench`: docs/performance.md explains each metric.
import { availableParallelism, cpus } from "node:os";
import { PROJECT_LIMITS } from "@peaches/protocol/projects";
import { Command, InvalidArgumentError, Option } from "commander";
import { buildCommit, resolveCommit, WORKING_TREE } from "./build";
import { measureBusyModRooms } from "./busy-mod-rooms";
import { measureClassrooms, STUDENT_COUNTS } from "./classroom";
import { measureCluster } from "./cluster";
import { compareBuilds } from "./comparison";
import { formatComparison } from "./comparison-report";
import { pinToCore } from "./cpu-affinity";
import { measureAll } from "./measure";
import { measureModRooms } from "./mod-room";
import { measureOverload } from "./overload";
import {
  formatBusyModRoomReport,
  formatClassroomReport,
  formatClusterReport,
  formatModRoomReport,
  formatOverloadReport,
  formatReport,
  formatStallReport,
} from "./report";
import { FULL_SAMPLING, QUICK_SAMPLING } from "./sampling";
import { measureStalls } from "./stalls";

/** Ends a run that hangs. The servers exit with it. */
const TIMEOUT_MS = 12 * 60_000;
const CLUSTER_ROOM_COUNT = { default: 100, max: 1000 } as const;

interface Flags {
  readonly json?: boolean;
  readonly quick?: string | true;
  readonly compare?: string;
  readonly overload?: boolean;
  readonly stalls?: boolean;
  readonly modRoom?: boolean;
  readonly busyModRooms?: boolean;
  readonly classroom?: boolean;
  readonly students?: number;
  readonly cluster?: boolean;
  readonly rooms?: number;
}

function createIntegerParser(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function createProgram(): Command {
  const parts = [
    new Option(
      "--quick [commit]",
      "compare the working tree with a commit, HEAD by default, in three minutes",
    ),
    new Option("--compare <commit>", "the same, with longer samples"),
    new Option("--overload", "a full server"),
    new Option("--stalls", "the stalls from a start, a save and an end"),
    new Option("--mod-room", "rooms with a mod"),
    new Option("--busy-mod-rooms", "rooms with a mod, on a busy core"),
    new Option("--classroom", "a lesson, its marking and its wall"),
    new Option("--cluster", "two processes, of which one is killed"),
  ];
  const program = new Command("npm run bench --")
    .description("Measures the server against the floor and the peer, or runs one part.")
    .showHelpAfterError();
  for (const part of parts)
    program.addOption(
      part.conflicts(parts.filter((other) => other !== part).map((other) => other.attributeName())),
    );
  return program
    .addOption(
      new Option("--students <count>", "the size of the classroom")
        .argParser(createIntegerParser(1, PROJECT_LIMITS.students))
        .implies({ classroom: true }),
    )
    .addOption(
      new Option("--rooms <count>", "the load on the cluster")
        .argParser(createIntegerParser(2, CLUSTER_ROOM_COUNT.max))
        .implies({ cluster: true }),
    )
    .option("--json", "also print the results as one line of JSON");
}

const program = createProgram().parse();
const flags = program.opts<Flags>();
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`;

function reportStage(stage: string): void {
  console.error(`${process.uptime().toFixed(0).padStart(3)} s: measuring ${stage}…`);
}

function printResults<Results>(results: Results, formatResults: (results: Results) => string): void {
  const json = flags.json ? `\n${JSON.stringify(results)}\n` : "";
  process.stdout.write(`${machine}\n\n${formatResults(results)}\n${json}`, () => process.exit());
}

async function runComparison(revision: string): Promise<void> {
  const commit = (await resolveCommit(revision)) ?? program.error(`"${revision}" is not a commit.`);
  console.error(`Building ${revision}…`);
  const builds = [await buildCommit(commit), WORKING_TREE] as const;
  const sampling = flags.quick ? QUICK_SAMPLING : FULL_SAMPLING;
  printResults(await compareBuilds(builds, sampling, reportStage), formatComparison);
}

async function runPinnedPart(): Promise<void> {
  pinToCore(process.pid, "clients");
  const { stallGameCounts } = FULL_SAMPLING;
  if (flags.overload) printResults(await measureOverload(), formatOverloadReport);
  else if (flags.stalls) printResults(await measureStalls(WORKING_TREE, stallGameCounts), formatStallReport);
  else if (flags.modRoom) printResults(await measureModRooms(WORKING_TREE), formatModRoomReport);
  else if (flags.busyModRooms) printResults(await measureBusyModRooms(), formatBusyModRoomReport);
  else if (flags.cluster)
    printResults(await measureCluster(flags.rooms ?? CLUSTER_ROOM_COUNT.default), formatClusterReport);
  else printResults(await measureAll(reportStage), formatReport);
}

setTimeout(() => {
  console.error("The benchmark did not finish in time.");
  process.exit(1);
}, TIMEOUT_MS);

const revision = flags.quick === true ? "HEAD" : (flags.quick ?? flags.compare);
if (revision !== undefined) await runComparison(revision);
// Marking uses every core, and a server inherits this process's affinity.
else if (flags.classroom)
  printResults(
    await measureClassrooms(flags.students ? [flags.students] : STUDENT_COUNTS),
    formatClassroomReport,
  );
else await runPinnedPart();
