type ProjectProblem = "failing" | "full";

/** A page retries an unsaved edit every few seconds, so a problem that lasts is recorded again within this time. */
export const PROJECT_PROBLEM_TTL_MS = 60_000;

/** Remembers why a request of a project or a classroom has recently failed. The server does not retry those. */
export class ProjectHealth {
  private latest: { readonly problem: ProjectProblem; readonly expiresAt: number } | undefined;

  get problem(): ProjectProblem | undefined {
    return this.latest && performance.now() < this.latest.expiresAt ? this.latest.problem : undefined;
  }

  recordProblem(problem: ProjectProblem): void {
    this.latest = { problem, expiresAt: performance.now() + PROJECT_PROBLEM_TTL_MS };
  }
}
