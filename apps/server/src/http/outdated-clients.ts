// colyseus.js 0.16 cannot decode this server's state, and its requests name no version. It reports the `error` of
// any response with a status below 400, while later versions report that of any response whose status is not 2xx.
import { JoinError } from "@peaches/protocol";
import type { Request } from "express";
import type { Reservation } from "../matchmaking/room-directory";

/** Every version reads a refusal from a response with this status. With no `Location`, nothing is redirected. */
const MULTIPLE_CHOICES = 300;

const UPGRADE_NOTICE = {
  code: JoinError.outdated,
  error:
    "This server needs a newer client than colyseus.js 0.16. For `peaches bot`, install peaches-adventure 0.2.0 " +
    "or later. For your own client, run: npm install colyseus.js@npm:@colyseus/sdk@0.18",
};

/**
 * Makes colyseus.js 0.16 fail with `UPGRADE_NOTICE`, which later versions ignore. It is added only where 0.16 may be
 * the caller, since the SDKs for other languages may not ignore it.
 */
export function addUpgradeNotice(request: Request, reservation: Reservation): Reservation {
  const isBrowser = request.get("user-agent")?.startsWith("Mozilla/");
  return isBrowser || lacksUserAgent(request) ? { ...reservation, ...UPGRADE_NOTICE } : reservation;
}

/** The HTTP status for a refusal with this `JoinError` code: the code itself, unless 0.16 may have to read it. */
export function getRefusalStatus(request: Request, code: number): number {
  return code === JoinError.outdated || lacksUserAgent(request) ? MULTIPLE_CHOICES : code;
}

/** In Node, 0.16 sends none. Later versions use `fetch`, which always does. */
function lacksUserAgent(request: Request): boolean {
  return request.get("user-agent") === undefined;
}
