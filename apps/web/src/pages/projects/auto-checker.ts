import type { ProjectSync, SyncedFile } from "../../projects/project-sync";
import type { FileTexts } from "../../user-files/program";
import { rewriteImports } from "../../user-files/rewrite-imports";
import type { ProjectWorkspace } from "../../workshop/files/project-workspace";
import { CheckRun } from "../../workshop/runs/check-run";
import { createCheckReport } from "./check-report";

/** The pause in typing after which a class is checked. */
const IDLE_MS = 1200;

/** Checks the member's two classes whenever they or their imports have changed, and reports the results. */
export class AutoChecker {
  /** By file id: the `getSignature` of the latest report. */
  private readonly reportedSignatures = new Map<string, string>();
  private lastEditId: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private run: CheckRun | undefined;
  private isChecking = false;
  private isStopped = false;

  constructor(
    private readonly sync: ProjectSync,
    private readonly workspace: ProjectWorkspace,
  ) {}

  /** Returns a function that stops it for good. */
  start(): () => void {
    const unsubscribe = this.sync.state.subscribe(() => this.scheduleCheck());
    this.scheduleCheck();
    return () => {
      this.isStopped = true;
      unsubscribe();
      clearTimeout(this.timer);
      this.run?.stop();
    };
  }

  /** An edit restarts the timer. Any other change, such as a poll's, starts it only if it is not running. */
  private scheduleCheck(): void {
    const editId = this.sync.state.get().drafts.at(-1)?.edit.editId ?? this.lastEditId;
    if (this.timer && editId === this.lastEditId) return;
    this.lastEditId = editId;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.checkClasses(), IDLE_MS);
  }

  private async checkClasses(): Promise<void> {
    this.timer = undefined;
    if (this.isChecking) return;
    this.isChecking = true;
    try {
      for (const { id } of this.workspace.listProjectFiles()) await this.checkFile(id);
    } catch {
      // The report was not delivered. The next poll schedules another check.
    } finally {
      this.isChecking = false;
    }
  }

  private async checkFile(fileId: string): Promise<void> {
    const { files, drafts, pollError } = this.sync.state.get();
    const file = files.find(({ id }) => id === fileId);
    if (this.isStopped || pollError || !file?.classId || !this.workspace.isOwnFile(file)) return;
    if (drafts.some((draft) => draft.fileId === fileId)) return;
    const texts = this.workspace.getTexts();
    const signature = getSignature(file, texts);
    if (this.reportedSignatures.get(fileId) === signature) return;
    const run = (this.run = new CheckRun({ entry: file.name, texts }));
    await run.start();
    if (this.isStopped) return;
    const body = createCheckReport(file, run.state.get());
    await this.sync.dependencies.request(`/files/${fileId}/check`, { method: "PUT", body });
    this.reportedSignatures.set(fileId, signature);
    void this.sync.poll();
  }
}

/** Identifies the inputs of a check: the revision of `file`, and the texts that it imports, directly or not. */
function getSignature({ name, revision }: SyncedFile, texts: FileTexts): string {
  const names = new Set([name]);
  for (const importer of names)
    rewriteImports(texts[importer] ?? "", (imported) => (names.add(imported), imported));
  return JSON.stringify([revision, ...[...names].map((imported) => texts[imported])]);
}
