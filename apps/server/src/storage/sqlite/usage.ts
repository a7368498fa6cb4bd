import { statfs } from "node:fs/promises";
import { sql } from "kysely";
import type { StorageUsage } from "../backend";
import type { Database } from "../database";

/** Free pages count as free space, since SQLite reuses them. `directory` is undefined for a database in memory. */
export async function readSqliteUsage(
  database: Database,
  directory: string | undefined,
): Promise<StorageUsage> {
  const pages = await database
    .selectFrom(sql`(select * from pragma_page_count, pragma_freelist_count, pragma_page_size)`.as("pages"))
    .select([
      sql<number>`(page_count - freelist_count) * page_size`.as("usedBytes"),
      sql<number>`freelist_count * page_size`.as("freeBytes"),
    ])
    .executeTakeFirstOrThrow();
  return { ...pages, freeBytes: pages.freeBytes + (await readFreeDiskBytes(directory)) };
}

/** Some network file systems fail, or report no blocks at all. */
async function readFreeDiskBytes(directory: string | undefined): Promise<number> {
  const disk = directory === undefined ? undefined : await statfs(directory).catch(() => undefined);
  return disk?.blocks ? disk.bavail * disk.bsize : Infinity;
}
