import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { connectPostgres } from "../../storage/postgres/postgres";
import { allocatePort, Daemon, findProgram, LOOPBACK } from "./daemon";

export const PASSWORD = "open-sesame";
const DEBIAN_DIRECTORY = "/usr/lib/postgresql";

function findPostgresProgram(name: string): string {
  const versions = existsSync(DEBIAN_DIRECTORY) ? readdirSync(DEBIAN_DIRECTORY).reverse() : [];
  return findProgram(name, ...versions.map((version) => join(DEBIAN_DIRECTORY, version, "bin")));
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function getUnprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function queryPostgres(url: string, statement: string): Promise<unknown[]> {
  const database = connectPostgres(url);
  try {
    return (await sql.raw(statement).execute(database)).rows;
  } finally {
    await database.destroy();
  }
}

/** A private PostgreSQL server, on loopback and in a temporary directory. */
export class Postgres {
  private databaseCount = 0;

  private constructor(
    readonly daemon: Daemon,
    readonly port: number,
    private readonly tempDirectory: string,
  ) {}

  /** Unless it `isDurable`, a commit does not wait for the disk. */
  static async start({ isDurable = false } = {}): Promise<Postgres> {
    const user = getUnprivilegedUser();
    // Root's temporary directory may be inaccessible to other users.
    const tempDirectory = mkdtempSync(join(user ? "/tmp" : tmpdir(), "peaches-postgres-"));
    writeFileSync(join(tempDirectory, "password"), PASSWORD);
    if (user)
      for (const path of [tempDirectory, join(tempDirectory, "password")])
        chownSync(path, user.uid, user.gid);
    const options = { ...user, cwd: tempDirectory, env: { PATH: process.env.PATH, LC_ALL: "C" } };
    const setUp = "-D data -U peaches --pwfile password -A scram-sha-256 -E UTF8 --no-sync";
    execFileSync(findPostgresProgram("initdb"), setUp.split(" "), options);
    const port = await allocatePort();
    const flags = `-D data -h ${LOOPBACK} -p ${port} -c unix_socket_directories= -c fsync=${isDurable}`;
    const daemon = new Daemon(findPostgresProgram("postgres"), flags.split(" "), {
      ...options,
      ready: /ready to accept connections/,
      stopSignal: "SIGINT",
    });
    await daemon.start();
    return new Postgres(daemon, port, tempDirectory);
  }

  /** Returns the URL of a new, empty database. */
  async createDatabase(): Promise<string> {
    const name = `peaches_${++this.databaseCount}`;
    await queryPostgres(this.getUrl("postgres"), `create database ${name}`);
    return this.getUrl(name);
  }

  /** Copies a database with the documented commands, and returns the copy's URL. */
  async backUpAndRestore(url: string): Promise<string> {
    const [file, copy] = [join(this.tempDirectory, "peaches.dump"), await this.createDatabase()];
    execFileSync(findPostgresProgram("pg_dump"), ["--format", "custom", "--file", file, url]);
    execFileSync(findPostgresProgram("pg_restore"), ["--no-owner", "--dbname", copy, file]);
    return copy;
  }

  async dispose(): Promise<void> {
    await this.daemon.stop();
    rmSync(this.tempDirectory, { recursive: true, force: true });
  }

  private getUrl(name: string): string {
    return `postgres://peaches:${PASSWORD}@${LOOPBACK}:${this.port}/${name}`;
  }
}
