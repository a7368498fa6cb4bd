import type { RequestHandler } from "express";
import type { LoadControl } from "../limits/load-control";
import type { Storage } from "../storage/storage";
import { collectDefaultMetrics, Gauge, type Registry } from "prom-client";
import type { RoomController } from "../room/room-controller";

/**
 * The health check, `/healthz`. Always responds 200: games are still served, and a restart would lose unsaved
 * changes.
 */
export function createHealthHandler(
  storage: Storage,
  load: Pick<LoadControl, "isOverloaded">,
  redis?: { readonly isFailing: boolean },
): RequestHandler {
  return (_request, response) => {
    const problems = {
      ...(storage.problem && { storage: storage.problem }),
      ...(storage.projectHealth.problem && { projects: storage.projectHealth.problem }),
      ...(load.isOverloaded && { load: "high" }),
      ...(redis?.isFailing && { redis: "failing" }),
    };
    response.json({ status: Object.keys(problems).length > 0 ? "degraded" : "ok", ...problems });
  };
}

/** Serves `registry` in the Prometheus format, with process metrics and room gauges. */
export function createMetricsHandler(
  registry: Registry,
  openRooms: ReadonlyMap<string, RoomController>,
): RequestHandler {
  function addRoomGauge(name: string, help: string, getCount: (room: RoomController) => number): void {
    new Gauge({
      name: `peaches_${name}`,
      help,
      registers: [registry],
      collect() {
        this.set([...openRooms.values()].reduce((total, room) => total + getCount(room), 0));
      },
    });
  }
  addRoomGauge("rooms", "Open rooms", () => 1);
  addRoomGauge("games", "Games in play", ({ phase }) => Number(phase === "playing"));
  addRoomGauge(
    "clients",
    "Players and spectators who are connected",
    ({ people }) => people.connected.length,
  );
  collectDefaultMetrics({ register: registry });

  return async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  };
}
