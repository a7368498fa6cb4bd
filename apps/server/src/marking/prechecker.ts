import { PRECHECK_DELAY_MS, type ProjectFile } from "@peaches/protocol/projects";
import type { CheckerPool } from "@peaches/sandbox";
import pLimit from "p-limit";
import type { Logger } from "pino";
import { redactError } from "../storage/errors";
import type { ProjectReader } from "../storage/projects/project-reader";
import { markClass } from "./mark-class";

/** More than the class files of the largest classroom. */
const MAX_PENDING_FILES = 1000;

/**
 * Checks students' classes during a lesson, one at a time, so that the pool has their results cached when the classroom is
 * frozen. It stores nothing: a file that it has missed is checked then.
 */
export class Prechecker {
  /** By project and file. An entry stays until its check starts. */
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly runSerially = pLimit(1);
  private isClosed = false;

  constructor(
    private readonly projectReader: Pick<ProjectReader, "getProject">,
    private readonly pool: Pick<CheckerPool, "checkClass">,
    private readonly log: Pick<Logger, "warn">,
    private readonly delayMs = PRECHECK_DELAY_MS,
  ) {}

  /** Call it when a browser has reported a check of the file. A later call for the file replaces this one. */
  scheduleCheck(projectId: string, fileId: string): void {
    const key = `${projectId}/${fileId}`;
    if (this.isClosed || (this.timers.size >= MAX_PENDING_FILES && !this.timers.has(key))) return;
    clearTimeout(this.timers.get(key));
    const runCheck = async (): Promise<void> => {
      if (this.timers.get(key) !== timer) return;
      this.timers.delete(key);
      await this.checkFile(projectId, fileId).catch((error: unknown) => {
        if (!this.isClosed) this.log.warn(redactError(error), "A class was not checked before its freeze.");
      });
    };
    const timer = setTimeout(() => void this.runSerially(runCheck), this.delayMs);
    this.timers.set(key, timer);
  }

  close(): void {
    this.isClosed = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
  }

  private async checkFile(projectId: string, fileId: string): Promise<void> {
    const files = (await this.projectReader.getProject(projectId)).files.filter((file) => !file.isDeleted);
    const file = files.find(({ id }) => id === fileId);
    if (!file?.classId || !hasPassedRule(file)) return;
    await markClass(this.pool, {
      studentId: file.ownerId,
      classId: file.classId,
      files: files.map(({ ownerId, text = "", ...rest }) => ({ ...rest, memberId: ownerId, text })),
    });
  }
}

/** A class that passes no rule is quick to mark, and is likely to change. */
function hasPassedRule({ check, revision }: ProjectFile): boolean {
  return check?.revision === revision && check.rules.some(({ status }) => status === "passed");
}
