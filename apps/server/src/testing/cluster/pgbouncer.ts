import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { allocatePort, Daemon, findProgram, LOOPBACK } from "./daemon";
import { getUnprivilegedUser, PASSWORD, type Postgres } from "./postgres";

/** A private PgBouncer in transaction mode, in front of every database of a PostgreSQL server. */
export class PgBouncer {
  private constructor(
    private readonly daemon: Daemon,
    private readonly port: number,
    private readonly tempDirectory: string,
  ) {}

  static async start(postgres: Postgres): Promise<PgBouncer> {
    const program = findProgram("pgbouncer", "/usr/sbin");
    const [user, port] = [getUnprivilegedUser(), await allocatePort()];
    const cwd = mkdtempSync("/tmp/peaches-pgbouncer-");
    if (user) chownSync(cwd, user.uid, user.gid);
    const settings = [
      "[databases]",
      `* = host=${LOOPBACK} port=${postgres.port}`,
      "[pgbouncer]",
      `listen_addr = ${LOOPBACK}`,
      `listen_port = ${port}`,
      "unix_socket_dir =",
      "auth_type = scram-sha-256",
      "auth_file = users.txt",
      "pool_mode = transaction",
      // So that a client rarely gets the same session twice in a row.
      "server_round_robin = 1",
    ];
    writeFileSync(join(cwd, "pgbouncer.ini"), settings.join("\n"));
    writeFileSync(join(cwd, "users.txt"), `"peaches" "${PASSWORD}"\n`);
    const daemon = new Daemon(program, ["pgbouncer.ini"], {
      ...user,
      cwd,
      ready: /process up/,
      stopSignal: "SIGKILL",
    });
    await daemon.start();
    return new PgBouncer(daemon, port, cwd);
  }

  /** The URL of the same database through PgBouncer. */
  getProxiedUrl(database: string): string {
    return Object.assign(new URL(database), { port: this.port }).href;
  }

  async dispose(): Promise<void> {
    await this.daemon.stop();
    rmSync(this.tempDirectory, { recursive: true, force: true });
  }
}
