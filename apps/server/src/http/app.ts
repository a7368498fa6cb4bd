import type { ServerInfo } from "@peaches/protocol";
import type { ClassRegistry } from "@peaches/rules";
import compression from "compression";
import express, { type ErrorRequestHandler, type Express, type Request, type RequestHandler } from "express";
import type { Logger } from "pino";
import type { Registry } from "prom-client";
import type { DailyGames } from "../daily/daily-games";
import type { AdmissionControl } from "../limits/admission-control";
import type { LoadControl } from "../limits/load-control";
import type { StorageQuota } from "../limits/storage-quota";
import type { ClassroomMarker } from "../marking/classroom-marker";
import type { Prechecker } from "../marking/prechecker";
import type { RoomFinder } from "../matchmaking/room-finder";
import type { RoomOpener } from "../matchmaking/room-opener";
import type { WallRunner } from "../project-rooms/wall-runner";
import type { RoomController } from "../room/room-controller";
import type { Storage } from "../storage/storage";
import { createDailyHandler, createReplayHandler } from "./api-routes";
import { createHealthHandler, createMetricsHandler } from "./monitoring-routes";
import { createMatchmakingRouter } from "./matchmaking";
import { createPagesRouter, readClientBuild } from "./pages";
import { createClassroomRouter } from "./projects/classroom-routes";
import { createPlayRouter } from "./projects/play-routes";
import { createProjectRouter } from "./projects/project-routes";
import { createApiErrorHandler, refuseUnknownRoute } from "./projects/requests";
import { sendSandboxPage } from "./sandbox-page";
import { createSecurityHeaders } from "./security-headers";
import type { TrustProxy } from "./trust-proxy";

interface AppOptions {
  readonly log: Logger;
  readonly openRooms: ReadonlyMap<string, RoomController>;
  readonly finder: RoomFinder;
  readonly opener: RoomOpener;
  readonly daily: DailyGames;
  readonly marker: ClassroomMarker;
  readonly prechecker: Prechecker;
  readonly wallRunner: WallRunner;
  readonly storage: Storage;
  readonly storageQuota: StorageQuota;
  readonly redis?: { readonly isFailing: boolean };
  readonly admissionControl: AdmissionControl;
  readonly load: LoadControl;
  readonly registry: ClassRegistry;
  readonly trust: TrustProxy;
  /** If omitted, `/metrics` is not served. */
  readonly metricsRegistry?: Registry;
  /** The directory of the built client. If omitted, no pages are served, as when Vite serves them. */
  readonly webRoot?: string;
  readonly getLanUrls: () => readonly string[];
}

export function createApp(options: AppOptions): Express {
  const {
    log,
    openRooms,
    finder,
    opener,
    storage,
    redis,
    admissionControl,
    registry,
    trust,
    metricsRegistry,
    webRoot,
    getLanUrls,
  } = options;
  const { replays, leases } = storage;
  const app = express();
  app.set("trust proxy", trust);
  app.use(createSecurityHeaders(redis && (() => leases.addresses)), compression());
  app.use(["/healthz", "/metrics", "/api"], disableCaching);
  if (metricsRegistry) app.get("/metrics", createMetricsHandler(metricsRegistry, openRooms));
  app.get("/healthz", createHealthHandler(storage, options.load, redis));
  app.use(
    "/matchmake",
    createMatchmakingRouter({
      finder,
      opener,
      admissionControl,
      registry,
      plays: storage.plays,
      clientBuild: webRoot && readClientBuild(webRoot),
    }),
  );
  app.get("/api/rooms", async (_request, response) => response.json(await finder.list()));
  app.get("/api/server", (_request, response) =>
    response.json({ keepDays: replays.keepDays } satisfies ServerInfo),
  );
  app.get("/api/daily", createDailyHandler(options.daily));
  app.get("/api/replays/:id", createReplayHandler(replays));
  app.get("/api/lan", (request, response) => response.json(isLocalRequest(request) ? getLanUrls() : []));
  app.use("/api/projects", createProjectRouter(options));
  app.use("/api/classrooms", createClassroomRouter(options));
  app.use("/api", createPlayRouter(options));
  app.use(
    ["/api/projects", "/api/classrooms"],
    refuseUnknownRoute,
    createApiErrorHandler(log, storage.projectHealth),
  );
  app.get("/sandbox", sendSandboxPage);
  if (webRoot) app.use(createPagesRouter(webRoot));
  app.use((_request, response) => response.status(404).type("text").send("Not found"));
  app.use(createErrorHandler(log));
  return app;
}

const disableCaching: RequestHandler = (_request, response, next) => {
  response.set("Cache-Control", "no-store");
  next();
};

/** A local proxy's requests also come from loopback, but name another host or carry a forwarding header. */
function isLocalRequest(request: Request): boolean {
  const isForwarded = ["forwarded", "x-forwarded-for", "x-real-ip"].some((header) => request.get(header));
  return !isForwarded && isLoopback(request.socket.remoteAddress) && isLoopback(request.hostname);
}

function isLoopback(address: string | undefined): boolean {
  return /^(localhost|(::ffff:)?127(\.\d+){3}|\[?::1]?)$/.test(address ?? "");
}

/** Express's default handler would send a stack trace. */
function createErrorHandler(log: Logger): ErrorRequestHandler {
  return (error: { status?: number }, _request, response, _next) => {
    const status = error.status ?? 500;
    if (status >= 500) log.error({ err: error }, "A request failed");
    response.sendStatus(status);
  };
}
