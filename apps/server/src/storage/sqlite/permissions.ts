// The database holds chat, names, secret seeds and every replay's id, which is all that keeps a replay private.
import { chmod, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "pino";

/** SQLite gives a database's `-wal` and `-shm` files the mode of the database. */
export const PRIVATE_FILE_MODE = 0o600;
export const PRIVATE_DIRECTORY_MODE = 0o700;
const GROUP_AND_OTHER_BITS = 0o077;
const STICKY_BIT = 0o1000;

/** The lock, the database, a damaged or rescued one, the manual's backup, and a second server's directory. */
const OWN_ENTRY = /^(peaches\.lock|(peaches|backup).*\.sqlite.*|(port|process)-\d+)$/;
/** The operating system creates these. */
const SYSTEM_ENTRY = /^(lost\+found|\.DS_Store)$/;

/**
 * Revokes the access of other users to the server's files in `directory`, and to `directory` itself unless it has
 * other uses, as `--data .` or `--data /tmp` would.
 */
export async function restrictToOwner(directory: string, log: Logger): Promise<void> {
  // Windows has access lists in place of modes, and those of a user's data directory are private.
  if (process.platform === "win32") return;
  const names = (await readdir(directory)).filter((name) => !SYSTEM_ENTRY.test(name));
  const paths = names.filter((name) => OWN_ENTRY.test(name)).map((name) => join(directory, name));
  const isShared = paths.length < names.length || ((await stat(directory)).mode & STICKY_BIT) !== 0;
  for (const path of isShared ? paths : [directory, ...paths]) {
    try {
      const { mode } = await stat(path);
      if (mode & GROUP_AND_OTHER_BITS) await chmod(path, mode & ~GROUP_AND_OTHER_BITS);
    } catch (error) {
      // It belongs to another user, or its file system has no modes. Neither is a reason to refuse to start.
      log.warn(`${path} could not be made private to its owner: ${(error as Error).message}`);
    }
  }
}
