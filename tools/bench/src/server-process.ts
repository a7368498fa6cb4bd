import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Client } from "colyseus.js";
import { type Build, WORKING_TREE } from "./build";
import { fillFloorRoom, fillPeachesRoom } from "./clients/colyseus-clients";
import { ClientPool, type Endpoint, type LoadOptions, type RoomFiller } from "./clients/client-pool";
import { pinToCore } from "./cpu-affinity";
import { type GameCounters, readGameCounters } from "./game-counters";
import type { ProbeRequest, ProbeSample } from "./servers/probe";

export type ServerKind = "peaches" | "floor" | "peer";

export type ServerSample = ProbeSample & Partial<GameCounters>;

/** All the load comes from one address. */
const UNLIMITED = "1000000";

async function loadRoomFiller(kind: ServerKind): Promise<RoomFiller> {
  if (kind !== "peer") return kind === "peaches" ? fillPeachesRoom : fillFloorRoom;
  const peer: { fillPeerRoom: RoomFiller } = await import(new URL("peer-clients.js", import.meta.url).href);
  return peer.fillPeerRoom;
}

interface ServerProcessOptions {
  readonly build?: Build;
  /** Without it, load shedding is disabled, so that the benchmark finds the server's capacity. */
  readonly limitsLoad?: boolean;
  /** Whether the server is restricted to one core. */
  readonly isPinned?: boolean;
  readonly cluster?: Readonly<Record<"database" | "redis" | "publicAddress", string> & { port: number }>;
}

function getServeFlags(dataDirectory: string, { limitsLoad, cluster }: ServerProcessOptions): string[] {
  return Object.entries({
    port: String(cluster?.port ?? 0),
    host: "127.0.0.1",
    "log-level": "error",
    metrics: "on",
    "rooms-per-address": UNLIMITED,
    "joins-per-address": UNLIMITED,
    ...(!limitsLoad && { "max-load": "100" }),
    ...(cluster
      ? { database: cluster.database, redis: cluster.redis, "public-address": cluster.publicAddress }
      : { data: dataDirectory }),
  }).flatMap(([name, value]) => [`--${name}`, value]);
}

/** A server under measurement, in a child process. */
export class ServerProcess implements Endpoint {
  private constructor(
    private readonly kind: ServerKind,
    private readonly build: Build,
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  /** Starts a server, runs `task`, and stops the server. */
  static async runTask<Result>(
    kind: ServerKind,
    task: (server: ServerProcess) => Promise<Result>,
    options: ServerProcessOptions = {},
  ): Promise<Result> {
    const { build = WORKING_TREE, isPinned = true } = options;
    await using data = await mkdtempDisposable(join(tmpdir(), "peaches-bench-"));
    const args = kind === "peaches" ? [build.commandPath, "serve", ...getServeFlags(data.path, options)] : [];
    const child = fork(new URL(`${kind}.js`, import.meta.url), args, {
      execArgv: ["--expose-gc", ...process.execArgv],
      env: { ...process.env, NODE_ENV: "production" },
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const exited = once(child, "exit");
    const crashed = new Promise<never>((_, reject) =>
      child.once("exit", () => child.killed || reject(new Error(`The ${kind} server stopped by itself.`))),
    );
    const run = async (): Promise<Result> => {
      const [url] = (await once(child, "message")) as [string];
      if (isPinned) pinToCore(child.pid, "server");
      return task(new ServerProcess(kind, build, child, url));
    };
    try {
      return await Promise.race([run(), crashed]);
    } finally {
      if (child.connected && !child.killed) child.send("stop" satisfies ProbeRequest);
      await exited;
    }
  }

  createClient(): Client {
    return this.build.createClient(this.url);
  }

  async connectClients(load: LoadOptions): Promise<ClientPool> {
    return ClientPool.connect(await loadRoomFiller(this.kind), this, load);
  }

  async read(request: "read" | "collectAndRead" = "read"): Promise<ServerSample> {
    const sample = await this.sendRequest<ProbeSample>(request);
    return this.kind === "peaches" ? { ...sample, ...(await readGameCounters(this.url)) } : sample;
  }

  /** Returns the CPU time of all the server's threads so far. Unlike `read`, it costs the server almost nothing. */
  async readCpuMs(): Promise<number> {
    return (await this.sendRequest<ProbeSample>("read")).cpuMs;
  }

  /** Returns the longest event-loop stall since the last call, in milliseconds. */
  takeLongestStall(): Promise<number> {
    return this.sendRequest("longestStall");
  }

  kill(): void {
    this.child.kill("SIGKILL");
  }

  private async sendRequest<Response>(request: ProbeRequest): Promise<Response> {
    this.child.send(request);
    const [response] = (await once(this.child, "message")) as [Response];
    return response;
  }
}
