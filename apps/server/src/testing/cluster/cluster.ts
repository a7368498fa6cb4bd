import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ProcessOptions, ServerProcess } from "../server-process";
import { allocatePort, Daemon, findProgram, LOOPBACK } from "./daemon";
import { PASSWORD, Postgres, queryPostgres } from "./postgres";

interface MemberOptions extends ProcessOptions {
  /** Defaults to the process's own host and port. */
  readonly publicAddress?: string;
  readonly database?: string;
}

/** Redis, PostgreSQL and the server processes that share them. Call `reset` before use, and `dispose` after. */
export class Cluster {
  database = "";
  private readonly members: Promise<ServerProcess>[] = [];

  private constructor(
    readonly postgres: Postgres,
    readonly redis: Daemon,
    readonly redisUrl: string,
    private readonly tempDirectory: string,
  ) {}

  static async start(options?: { isDurable: boolean }): Promise<Cluster> {
    const program = findProgram("redis-server");
    const port = await allocatePort();
    const postgres = await Postgres.start(options);
    const cwd = mkdtempSync(join(tmpdir(), "peaches-redis-"));
    const flags = ["--bind", LOOPBACK, "--port", String(port), "--requirepass", PASSWORD, "--save", ""];
    const redis = new Daemon(program, flags, { cwd, ready: /Ready to accept/, stopSignal: "SIGKILL" });
    return new Cluster(postgres, redis, `redis://:${PASSWORD}@${LOOPBACK}:${port}`, cwd);
  }

  /** Stops every server process, and empties Redis and the database. */
  async reset(): Promise<void> {
    await this.disposeMembers();
    await this.redis.stop();
    await Promise.all([this.redis.start(), this.postgres.daemon.start()]);
    this.database = await this.postgres.createDatabase();
  }

  add(options: MemberOptions = {}): Promise<ServerProcess> {
    const member = this.launch(options);
    this.members.push(member);
    return member;
  }

  /** Starts two processes concurrently. */
  addPair(options: MemberOptions = {}): Promise<[ServerProcess, ServerProcess]> {
    return Promise.all([this.add(options), this.add(options)]);
  }

  query(statement: string): Promise<unknown[]> {
    return queryPostgres(this.database, statement);
  }

  async dispose(): Promise<void> {
    await this.disposeMembers();
    await Promise.all([this.redis.stop(), this.postgres.dispose()]);
    rmSync(this.tempDirectory, { recursive: true, force: true });
  }

  /** Returns the settings for one more process. */
  async createSettings(requestedPort?: number) {
    const port = requestedPort ?? (await allocatePort());
    return { port, database: this.database, redis: this.redisUrl, publicAddress: `${LOOPBACK}:${port}` };
  }

  private async launch(options: MemberOptions) {
    const { port, database, redis, publicAddress } = await this.createSettings(options.port);
    const env = {
      DATABASE: options.database ?? database,
      REDIS: redis,
      PUBLIC_ADDRESS: options.publicAddress ?? publicAddress,
      ...options.env,
    };
    return ServerProcess.start({ ...options, port, env });
  }

  private async disposeMembers(): Promise<void> {
    await Promise.allSettled(this.members.splice(0).map(async (member) => (await member).dispose()));
  }
}
