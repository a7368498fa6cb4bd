// One lesson: students type and check, the teacher freezes and marks, and the wall's games are played.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type ClassroomState,
  type Credentials,
  GRID_POLL_MS,
  type MarksState,
  PRECHECK_DELAY_MS,
  type StudentCard,
  type WallState,
} from "@peaches/protocol/projects";
import { ApiClient } from "./clients/api-client";
import { type Change, StudentClient } from "./clients/student-client";
import { ServerProcess } from "./server-process";

export const STUDENT_COUNTS = [28, 280];
const GROUP_SIZE = 4;
const TYPING_MS = 20_000;
/** Marking or the wall that takes longer is reported as incomplete. */
const STAGE_TIMEOUT_MS = 240_000;
/** A server that uses less of a core is no longer checking classes. */
const MAX_IDLE_SHARE = 0.5;
const CLASSROOM_ROUTE = "/api/classrooms/current";

export interface Distribution {
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly maxMs: number;
}

interface TypingMetrics {
  readonly saveCount: number;
  readonly save: Distribution;
  /** From an edit's first keystroke to the grid's response that has it. */
  readonly editDelay: Distribution;
  readonly checkDelay: Distribution;
  readonly shareOfCore: number;
}

interface MarkingMetrics extends Pick<MarksState, "fileCount" | "markedFileCount"> {
  readonly durationMs: number;
  /** Every file is a reference solution, so this should equal `fileCount`. */
  readonly fullMarkCount: number;
}

interface WallMetrics {
  readonly durationMs: number;
  readonly gameCount: number;
  readonly finishedGameCount: number;
  /** The classes that a game left out, which should be none. */
  readonly noticeCount: number;
  readonly roundCount: number;
}

/** `cpuMs` is summed over the server's threads. */
type WithCpuTime<Metrics> = Metrics & { readonly cpuMs: number };

export interface ClassroomMetrics {
  readonly studentCount: number;
  readonly typing: TypingMetrics;
  readonly marking: WithCpuTime<MarkingMetrics>;
  /** Of files that were left unchanged until the server had checked them. Skipped if `marking` is incomplete. */
  readonly precheckedMarking?: MarkingMetrics & { readonly pauseMs: number };
  readonly wall: WithCpuTime<WallMetrics>;
  /** Of the server's event loop, during marking and the wall. */
  readonly longestStallMs: number;
}

export async function measureClassrooms(studentCounts: readonly number[]): Promise<ClassroomMetrics[]> {
  const results = [];
  for (const studentCount of studentCounts) {
    console.error(`Measuring ${studentCount} students…`);
    results.push(
      await ServerProcess.runTask("peaches", (server) => measureLesson(server, studentCount), {
        isPinned: false,
      }),
    );
  }
  return results;
}

async function measureLesson(server: ServerProcess, studentCount: number): Promise<ClassroomMetrics> {
  const roster = Array.from({ length: studentCount }, (_, index) => `Ann Lee ${index + 1}`).join("\n");
  const { secret } = await new ApiClient(server.url).sendRequest<Credentials>("POST", "/api/classrooms", {
    name: "Benchmark",
    roster,
    groupSize: GROUP_SIZE,
  });
  const teacher = new ApiClient(server.url, secret);
  const students: StudentClient[] = [];
  for (const { shortCode } of await teacher.sendRequest<StudentCard[]>("GET", `${CLASSROOM_ROUTE}/cards`))
    students.push(await StudentClient.join(server.url, shortCode));

  // The students' pages stay open, and poll, throughout.
  const controller = new AbortController();
  async function measureStages(): Promise<ClassroomMetrics> {
    try {
      const typing = await measureTyping(server, teacher, students);
      await server.takeLongestStall();
      const marking = await addCpuTime(server, () => measureMarking(teacher));
      const wall = await addCpuTime(server, () => measureWall(teacher));
      const precheckedMarking =
        marking.markedFileCount === marking.fileCount
          ? await measurePrecheckedMarking(server, teacher, students)
          : undefined;
      const longestStallMs = await server.takeLongestStall();
      return { studentCount, typing, marking, precheckedMarking, wall, longestStallMs };
    } finally {
      controller.abort();
    }
  }
  const [metrics] = await Promise.all([
    measureStages(),
    ...students.map((student, index) => student.pollProject(index / studentCount, controller.signal)),
  ]);
  return metrics;
}

async function measureTyping(
  server: ServerProcess,
  teacher: ApiClient,
  students: readonly StudentClient[],
): Promise<TypingMetrics> {
  const pendingChanges = new Set<Change>();
  const delaysMs: Record<Change["kind"], number[]> = { edit: [], check: [] };
  let isTyping = true;
  async function pollGrid(): Promise<void> {
    while (isTyping || pendingChanges.size > 0) {
      const { groups } = await teacher.sendRequest<ClassroomState>("GET", CLASSROOM_ROUTE);
      const files = groups.flatMap((group) => group.students).flatMap((student) => student.files);
      const filesById = new Map(files.map((file) => [file.id, file]));
      for (const change of pendingChanges) {
        const file = filesById.get(change.fileId);
        if (((change.kind === "edit" ? file : file?.check)?.revision ?? 0) < change.revision) continue;
        delaysMs[change.kind].push(performance.now() - change.startMs);
        pendingChanges.delete(change);
      }
      await sleep(GRID_POLL_MS);
    }
  }
  const before = await server.read();
  const endMs = performance.now() + TYPING_MS;
  async function runTyping(): Promise<number> {
    await Promise.all(
      students.map((student, index) =>
        student.typeCode(index / students.length, endMs, (change) => pendingChanges.add(change)),
      ),
    );
    isTyping = false;
    const after = await server.read();
    return (after.cpuMs - before.cpuMs) / (after.ms - before.ms);
  }
  const [shareOfCore] = await Promise.all([runTyping(), pollGrid()]);
  const saveDurationsMs = students.flatMap((student) => student.saveDurationsMs);
  return {
    saveCount: saveDurationsMs.length,
    save: getDistribution(saveDurationsMs),
    editDelay: getDistribution(delaysMs.edit),
    checkDelay: getDistribution(delaysMs.check),
    shareOfCore,
  };
}

async function measureMarking(teacher: ApiClient): Promise<MarkingMetrics> {
  const startMs = performance.now();
  await teacher.sendRequest("POST", `${CLASSROOM_ROUTE}/freeze`);
  const { fileCount, markedFileCount, students } = await pollUntil(
    async () => {
      // The teacher's page polls both.
      const [marks] = await Promise.all([
        teacher.sendRequest<MarksState>("GET", `${CLASSROOM_ROUTE}/marks`),
        teacher.sendRequest("GET", CLASSROOM_ROUTE),
      ]);
      return marks;
    },
    (marks) => marks.markedFileCount === marks.fileCount,
  );
  const fullMarkCount = students
    .flatMap(({ marks = [] }) => marks)
    .filter(({ passedCount, ruleCount }) => passedCount === ruleCount).length;
  return { durationMs: performance.now() - startMs, fileCount, markedFileCount, fullMarkCount };
}

async function measurePrecheckedMarking(
  server: ServerProcess,
  teacher: ApiClient,
  students: readonly StudentClient[],
): Promise<ClassroomMetrics["precheckedMarking"]> {
  await Promise.all(students.map((student) => student.finishTyping()));
  const startMs = performance.now();
  await sleep(PRECHECK_DELAY_MS);
  await pollUntil(
    () => addCpuTime(server, () => sleep(GRID_POLL_MS, {})),
    ({ cpuMs }) => cpuMs < MAX_IDLE_SHARE * GRID_POLL_MS,
  );
  return { pauseMs: performance.now() - startMs, ...(await measureMarking(teacher)) };
}

async function measureWall(teacher: ApiClient): Promise<WallMetrics> {
  const startMs = performance.now();
  await teacher.sendRequest("POST", `${CLASSROOM_ROUTE}/wall`, { seed: "bench" });
  const { games } = await pollUntil(
    () => teacher.sendRequest<WallState>("GET", `${CLASSROOM_ROUTE}/wall`),
    (wall) => wall.games.every(({ result, problem }) => result ?? problem),
  );
  return {
    durationMs: performance.now() - startMs,
    gameCount: games.length,
    finishedGameCount: games.filter(({ result }) => result).length,
    noticeCount: games.flatMap(({ notices }) => notices).length,
    roundCount: games.reduce((sum, { result }) => sum + (result?.round ?? 0), 0),
  };
}

async function addCpuTime<Metrics>(
  server: ServerProcess,
  measureStage: () => Promise<Metrics>,
): Promise<WithCpuTime<Metrics>> {
  const before = await server.read();
  const metrics = await measureStage();
  return { ...metrics, cpuMs: (await server.read()).cpuMs - before.cpuMs };
}

/** Returns the first state that satisfies `isDone`, or the last one within `STAGE_TIMEOUT_MS`. */
async function pollUntil<State>(
  readState: () => Promise<State>,
  isDone: (state: State) => boolean,
): Promise<State> {
  const endMs = performance.now() + STAGE_TIMEOUT_MS;
  for (;;) {
    const state = await readState();
    if (isDone(state) || performance.now() > endMs) return state;
    await sleep(GRID_POLL_MS);
  }
}

function getDistribution(samplesMs: readonly number[]): Distribution {
  const sorted = samplesMs.toSorted((a, b) => a - b);
  const getQuantile = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  return { p50Ms: getQuantile(0.5), p99Ms: getQuantile(0.99), maxMs: getQuantile(1) };
}
