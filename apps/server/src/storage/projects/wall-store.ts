import type { WallGame, WallState } from "@peaches/protocol/projects";
import type { Database } from "../database";
import { withClassroomLock } from "./locks";
import { generateId } from "./values";

export type WallOutcome = Pick<WallGame, "notices" | "problem" | "result">;

/** A game of the wall that has no outcome yet. */
export interface PendingWallGame {
  readonly runId: string;
  readonly projectId: string;
  readonly seed: string;
}

/** Stores each classroom's latest run of the wall. */
export class WallStore {
  constructor(private readonly database: Database) {}

  /** Replaces the classroom's run with one that has a pending game for each group with a student. */
  createRun(classroomId: string, seed: string): Promise<void> {
    return withClassroomLock(this.database, classroomId, async (transaction) => {
      const id = generateId();
      await transaction.deleteFrom("wall_runs").where("classroom_id", "=", classroomId).execute();
      await transaction
        .insertInto("wall_runs")
        .values({ id, classroom_id: classroomId, seed, started_at: Date.now() })
        .execute();
      const groups = await transaction
        .selectFrom("projects")
        .innerJoin("project_members as member", "member.project_id", "projects.id")
        .select("projects.id as project_id")
        .distinct()
        .where("classroom_id", "=", classroomId)
        .execute();
      const games = groups.map((group) => ({ ...group, run_id: id, outcome: null }));
      if (games.length > 0) await transaction.insertInto("wall_games").values(games).execute();
    });
  }

  async findState(classroomId: string): Promise<WallState | undefined> {
    const rows = await this.database
      .selectFrom("wall_runs as run")
      .leftJoin("wall_games as game", "game.run_id", "run.id")
      .leftJoin("projects", "projects.id", "game.project_id")
      .select([
        "run.seed",
        "run.started_at",
        "projects.id as projectId",
        "projects.name as groupName",
        "game.outcome",
      ])
      .where("run.classroom_id", "=", classroomId)
      .orderBy("projects.position")
      .execute();
    const games = rows.flatMap(({ projectId, groupName, outcome }) =>
      projectId === null || groupName === null
        ? []
        : { projectId, groupName, notices: [], ...(JSON.parse(outcome ?? "{}") as Partial<WallOutcome>) },
    );
    return rows[0] && { seed: rows[0].seed, startedAt: rows[0].started_at, games };
  }

  /** In order of group. */
  listPendingGames(classroomId: string): Promise<PendingWallGame[]> {
    return this.database
      .selectFrom("wall_runs as run")
      .innerJoin("wall_games as game", "game.run_id", "run.id")
      .innerJoin("projects", "projects.id", "game.project_id")
      .select(["run.id as runId", "projects.id as projectId", "run.seed"])
      .where("run.classroom_id", "=", classroomId)
      .where("game.outcome", "is", null)
      .orderBy("projects.position")
      .execute();
  }

  /** Does nothing if the game's run has been replaced or deleted. */
  async recordOutcome({ runId, projectId }: PendingWallGame, outcome: WallOutcome): Promise<void> {
    await this.database
      .updateTable("wall_games")
      .set({ outcome: JSON.stringify(outcome) })
      .where("run_id", "=", runId)
      .where("project_id", "=", projectId)
      .execute();
  }
}
