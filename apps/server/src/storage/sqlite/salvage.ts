import type { SQLOutputValue } from "node:sqlite";
import {
  IN_MEMORY,
  selectColumn,
  type SqliteConnection,
  SqliteFile,
  TOLERATE_SHORT_FILE,
  withConnection,
} from "./sqlite";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { NewerDatabaseError } from "../database";
import { getErrorCode, isCorruption } from "../errors";
import { MIGRATIONS } from "../migrations";
import { PROJECT_TABLE_NAMES } from "../projects/tables";
import { PRIVATE_FILE_MODE } from "./permissions";

/** The growth factor of the stride when skipping a corrupt range of a table. */
const STRIDE_GROWTH = 1.01;

export type Row = Record<string, SQLOutputValue>;

/** SQLite reads the keys from an index, so they survive corruption of the table itself. */
function readIndexedKeys(source: SqliteConnection, table: string, column: string): SQLOutputValue[] {
  return tryRead(() => selectColumn(source.prepare(`SELECT DISTINCT ${column} FROM ${table}`))) ?? [];
}

function* readRows(source: SqliteConnection, table: string): Generator<Row> {
  const select = tryRead(() => source.prepare(`SELECT * FROM ${table} WHERE rowid = ?`));
  if (!select) return;
  for (const rowid of readRowids(source, table)) {
    const row = tryRead(() => select.get(rowid));
    if (row) yield row;
  }
}

/**
 * A scan would stop at the first corrupt page. This skips it with growing strides, then seeks backwards for
 * the rows that it overshot.
 */
function* readRowids(source: SqliteConnection, table: string): Generator<number> {
  const createSeeker = (side: string): ((rowid: number) => number | undefined) => {
    const statement = source.prepare(`SELECT rowid FROM ${table} NOT INDEXED WHERE ${side} LIMIT 1`);
    return (rowid) => tryRead(() => Number(selectColumn(statement, rowid)[0] ?? Infinity));
  };
  const seekAfter = createSeeker("rowid > ? ORDER BY rowid");
  const seekBefore = createSeeker("rowid < ? ORDER BY rowid DESC");
  let [last, stride] = [0, 0];
  while (last + stride < Number.MAX_SAFE_INTEGER) {
    const next = seekAfter(last + stride) ?? -Infinity;
    if (next <= last + stride) {
      stride = Math.floor(stride * STRIDE_GROWTH) + 1;
      continue;
    }
    for (let upper = last + stride + 1; stride > 0;) {
      const overshot = seekBefore(upper) ?? last;
      if (overshot <= last || overshot >= upper) break;
      yield (upper = overshot);
    }
    if (next !== Infinity) yield next;
    [last, stride] = [next, 0];
  }
}

/**
 * Returns undefined on any error, because corruption has many symptoms, from a missing table to invalid
 * UTF-8.
 */
function tryRead<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Every page size is a multiple of it. */
const MIN_PAGE_BYTES = 512;
/** Distinguishes a later release's migration from a corrupt row. */
const MIGRATION_NAME = /^\d{3}-[\w-]+$/;
const LATEST_SWEEP = "(SELECT coalesce(max(id), 1) FROM sweeps)";

/** The counts of intact and of known damaged items in a copy. */
export type SalvageCounts = Readonly<Record<"rooms" | "replays" | "damagedRooms" | "damagedReplays", number>>;

/** Reads the whole file. */
export function isDamaged(file: string): boolean {
  // SQLite's own check passes a file that lacks only the end of its last page.
  if (statSync(file).size % MIN_PAGE_BYTES !== 0) return true;
  try {
    return withConnection(
      file,
      (source) => selectColumn(source.prepare("PRAGMA integrity_check(1)"))[0] !== "ok",
    );
  } catch (error) {
    if (isCorruption(error)) return true;
    throw error;
  }
}

/** Creates an empty, fully migrated database at `file`, replacing any existing file. */
export async function createEmptyDatabase(file: string): Promise<void> {
  const { connection, database } = await SqliteFile.open(IN_MEMORY);
  try {
    rmSync(file, { force: true });
    // SQLite would create it with mode 0644.
    writeFileSync(file, "", { mode: PRIVATE_FILE_MODE });
    connection.prepare("VACUUM INTO ?").run(file);
  } finally {
    await database.destroy();
  }
}

/**
 * Copies every readable row into the empty database at `file`. A room or replay of which only the key is
 * readable is kept with an empty blob, so that a request for it reports the damage.
 */
export function salvageDatabase(source: SqliteConnection, file: string): SalvageCounts {
  source.exec(TOLERATE_SHORT_FILE);
  for (const { name } of readRows(source, "kysely_migration"))
    if (MIGRATION_NAME.test(String(name)) && !(String(name) in MIGRATIONS)) throw new NewerDatabaseError();
  return withConnection(file, (target) => {
    target.exec("BEGIN");
    for (const table of ["rooms", "room_journal", "replays"])
      insertRows(target, table, filterIntactRows(readRows(source, table)));
    for (const table of ["daily_seeds", "daily_tries", "sweeps"])
      insertRows(target, table, readRows(source, table));
    salvageProjects(source, target);
    const emptyBlob = Buffer.alloc(0);
    const savedNow = { saved_at: Date.now(), sweep_id: Number.MAX_SAFE_INTEGER };
    const codes = ["rooms", "room_journal"].flatMap((table) => readIndexedKeys(source, table, "code"));
    const blankRooms = codes.map((code) => ({
      code,
      ...savedNow,
      format: 0,
      entries: 0,
      snapshot: emptyBlob,
    }));
    const blankReplays = readIndexedKeys(source, "replays", "id").map((id) => ({
      id,
      ...savedNow,
      file: emptyBlob,
    }));
    insertRows(target, "rooms", blankRooms);
    insertRows(target, "replays", blankReplays);
    // If the latest sweeps were lost, their ids will be used again, and rows that name them would expire late.
    for (const table of ["rooms", "replays", "daily_seeds", "daily_tries", "projects", "classrooms"])
      target.exec(`UPDATE ${table} SET sweep_id = ${LATEST_SWEEP} WHERE sweep_id > ${LATEST_SWEEP}`);
    // If all were lost, so was `keep_days`, and `UNKNOWN_KEEP_DAYS` must apply as it does before migration 005.
    target.exec("UPDATE replays SET sweep_id = 0 WHERE NOT EXISTS (SELECT 1 FROM sweeps)");
    target.exec("COMMIT");
    return countSalvaged(target);
  });
}

/** A file whose current revision is lost reverts to its latest intact one, and is dropped if it has none. */
function salvageProjects(source: SqliteConnection, target: SqliteConnection): void {
  for (const table of PROJECT_TABLE_NAMES) {
    const rows = readRows(source, table);
    insertRows(
      target,
      table,
      ["file_revisions", "submissions"].includes(table) ? filterIntactRows(rows) : rows,
    );
  }
  const revisions =
    "file_revisions WHERE project_id = file.project_id AND file_id = file.id AND is_conflict = 0";
  target.exec(`
    DELETE FROM project_files AS file WHERE NOT EXISTS (SELECT 1 FROM ${revisions});
    UPDATE project_files AS file
      SET (revision, byte_count) = (SELECT revision, byte_count FROM ${revisions} ORDER BY revision DESC LIMIT 1)`);
}

/**
 * Skips a row that already exists, that corruption has left incomplete, or whose parent row is lost. A column that an
 * older schema lacks gets its default.
 */
function insertRows(target: SqliteConnection, table: string, rows: Iterable<Row>): void {
  const columns = target.prepare("SELECT name, dflt_value FROM pragma_table_info(?)").all(table);
  const values = columns.map(({ dflt_value }) => `coalesce(?, ${String(dflt_value)})`);
  const statement = target.prepare(`INSERT OR IGNORE INTO ${table} VALUES (${values.join()})`);
  for (const row of rows) {
    try {
      statement.run(...columns.map(({ name }) => row[String(name)] ?? null));
    } catch (error) {
      if (getErrorCode(error) !== "SQLITE_CONSTRAINT_FOREIGNKEY") throw error;
    }
  }
}

/** Every blob is gzipped, and its checksum detects changed bytes that SQLite does not. */
function* filterIntactRows(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) {
    const blob = row.snapshot ?? row.entry ?? row.file ?? row.content;
    if (blob instanceof Uint8Array && tryRead(() => gunzipSync(blob))) yield row;
  }
}

function countSalvaged(target: SqliteConnection): SalvageCounts {
  const hasJournal =
    "entries = (SELECT count(*) FROM room_journal WHERE code = rooms.code AND position < entries)";
  const countRows = (table: string, condition: string): number =>
    Number(selectColumn(target.prepare(`SELECT count(*) FROM ${table} WHERE ${condition}`))[0]);
  const isWholeRoom = `length(snapshot) > 0 AND ${hasJournal}`;
  return {
    rooms: countRows("rooms", isWholeRoom),
    replays: countRows("replays", "length(file) > 0"),
    damagedRooms: countRows("rooms", `NOT (${isWholeRoom})`),
    damagedReplays: countRows("replays", "length(file) = 0"),
  };
}
