// Sends the requests that a student's project page sends.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type CheckReport,
  type Credentials,
  PROJECT_POLL_MS,
  type ProjectFile,
  type ProjectState,
  SAVE_THROTTLE_MS,
  type SavedFile,
} from "@peaches/protocol/projects";
import { ApiClient } from "./api-client";

const PROJECT_ROUTE = "/api/projects/current";
const SAVES_PER_CHECK = 5;
const RULE_COUNT = 4;
/** Relative to the bundle, which is in `tools/bench/dist`. */
const SOLUTIONS_URL = new URL("../../../solutions/", import.meta.url);

/** An edit or a check that the grid should show. Times are from `performance.now()`. */
export interface Change {
  readonly kind: "edit" | "check";
  readonly fileId: string;
  readonly revision: number;
  /** For an edit, its first keystroke, which precedes the save by `SAVE_THROTTLE_MS`. */
  readonly startMs: number;
}

type FileVersion = Pick<ProjectFile, "id" | "name" | "revision">;

function readSolution(name: string): string {
  return readFileSync(new URL(`${name}.ts`, SOLUTIONS_URL), "utf8");
}

function createUniqueText(solution: string): string {
  return `${solution}\nconst draftId = "${randomUUID()}";\n`;
}

export class StudentClient {
  /** The response time of each save while typing. */
  readonly saveDurationsMs: number[] = [];

  private constructor(
    private readonly api: ApiClient,
    private version: number,
    private readonly files: { file: FileVersion; readonly solution: string }[],
  ) {}

  static async join(serverUrl: string, code: string): Promise<StudentClient> {
    const { secret } = await new ApiClient(serverUrl).sendRequest<Credentials>(
      "POST",
      "/api/projects/codes",
      {
        code,
      },
    );
    const api = new ApiClient(serverUrl, secret);
    const { version, files, memberId, members } = await api.sendRequest<ProjectState>("GET", PROJECT_ROUTE);
    const ownFiles = files.flatMap((file) =>
      file.ownerId === memberId && file.classId ? { file, solution: readSolution(file.classId) } : [],
    );
    const student = new StudentClient(api, version, ownFiles);
    // The solutions of the Player classes import this module.
    if (members[0]?.id === memberId)
      await student.saveFile({ id: randomUUID(), name: "walking.ts", revision: 0 }, readSolution("walking"));
    return student;
  }

  /** `phase`, from 0 to 1, spreads the students' requests over the interval. */
  async pollProject(phase: number, signal: AbortSignal): Promise<void> {
    await sleep(phase * PROJECT_POLL_MS);
    while (!signal.aborted) {
      await this.fetchChanges();
      await sleep(PROJECT_POLL_MS);
    }
  }

  /** Types without a pause until `endMs`, and changes file after each check. Every saved text is unique. */
  async typeCode(phase: number, endMs: number, onChange: (change: Change) => void): Promise<void> {
    await sleep(phase * SAVE_THROTTLE_MS);
    const firstIndex = Math.floor(phase * SAVES_PER_CHECK);
    // Both files are saved at least once, however slow the server is.
    for (let index = firstIndex; index <= SAVES_PER_CHECK || performance.now() < endMs; index++) {
      const entry = this.files[Math.floor(index / SAVES_PER_CHECK) % this.files.length];
      if (!entry) throw new Error("The student has no class file.");
      const { file, solution } = entry;
      const target = { fileId: file.id, revision: file.revision + 1 };
      onChange({ ...target, kind: "edit", startMs: performance.now() });
      await sleep(SAVE_THROTTLE_MS);
      const saveStartMs = performance.now();
      entry.file = await this.saveFile(file, createUniqueText(solution));
      this.saveDurationsMs.push(performance.now() - saveStartMs);
      if ((index + 1) % SAVES_PER_CHECK > 0) continue;
      onChange({ ...target, kind: "check", startMs: performance.now() });
      await this.reportCheck(entry.file);
      await this.fetchChanges();
    }
  }

  /** Saves a new text in both files, and reports their checks. */
  async finishTyping(): Promise<void> {
    for (const entry of this.files) {
      entry.file = await this.saveFile(entry.file, createUniqueText(entry.solution));
      await this.reportCheck(entry.file);
    }
  }

  private async fetchChanges(): Promise<void> {
    const path = `${PROJECT_ROUTE}?since=${this.version}`;
    this.version = (await this.api.sendRequest<ProjectState>("GET", path)).version;
  }

  private async saveFile({ id, name, revision }: FileVersion, text: string): Promise<FileVersion> {
    const saved = await this.api.sendRequest<SavedFile>("PUT", `${PROJECT_ROUTE}/files/${id}`, {
      ...{ name, text, baseRevision: revision, editId: randomUUID() },
      ...{ isExcluded: false, isDeleted: false },
    });
    return { id, name, revision: saved.revision };
  }

  /** A check runs in the student's browser, so only its report reaches the server. */
  private async reportCheck({ id, revision }: FileVersion): Promise<void> {
    await this.api.sendRequest("PUT", `${PROJECT_ROUTE}/files/${id}/check`, {
      revision,
      rules: Array.from({ length: RULE_COUNT }, (_, index) => ({
        rule: `R${index}`,
        status: index === 0 ? "failed" : "passed",
      })),
      error: { message: `Expected the stockpile to have 5 peaches, but it has ${revision}.`, line: 12 },
    } satisfies CheckReport);
  }
}
