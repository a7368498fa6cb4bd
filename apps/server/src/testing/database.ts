import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "kysely";
import { type Database, DATABASE_FILE } from "../storage/database";
import { SqliteFile } from "../storage/sqlite/sqlite";

/** Runs `task` on a separate connection to a server's database. */
export async function withDatabase<Result>(
  directory: string,
  task: (database: Database) => Promise<Result>,
): Promise<Result> {
  await mkdir(directory, { recursive: true });
  const { database } = await SqliteFile.open(join(directory, DATABASE_FILE));
  try {
    return await task(database);
  } finally {
    await database.destroy();
  }
}

export function querySqlite(directory: string, statement: string): Promise<unknown[]> {
  return withDatabase(directory, async (database) => (await sql.raw(statement).execute(database)).rows);
}

/** For saving a room that no process is running. */
export function createFakeLease(code: string) {
  return { code, token: "none" };
}
