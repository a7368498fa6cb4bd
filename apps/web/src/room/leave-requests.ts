import { JoinError } from "@peaches/protocol";
import { resolveUrl } from "../urls";
import { deleteClaim } from "../storage/room-claims";
import { getTabToken } from "../storage/identity";
import { createPersistentStore, hasShape, isArrayOf } from "../storage/create-store";

const RETRY_MS = 3000;
const REQUEST_TIMEOUT_MS = 5000;

interface LeaveRequest {
  readonly code: string;
  readonly token: string;
}

/**
 * Stored until the server acknowledges them, because the user may press Leave while offline and then close
 * the tab.
 */
const pendingRequests = createPersistentStore(
  "departures",
  [],
  isArrayOf(hasShape<LeaveRequest>({ code: "", token: "" })),
);
let currentFlush: Promise<unknown> = Promise.resolve();
let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** Releases this person's seat and host role in the room `code`. */
export function requestLeave(code: string): Promise<void> {
  deleteClaim(code);
  const request = { code, token: getTabToken() };
  pendingRequests.update((requests) => [...requests, request]);
  return flushLeaveRequests();
}

/** Sends each pending request once, and retries the failed ones after `RETRY_MS`. */
export async function flushLeaveRequests(): Promise<void> {
  await (currentFlush = currentFlush.then(() => Promise.all(pendingRequests.get().map(sendRequest))));
  clearTimeout(retryTimer);
  if (pendingRequests.get().length > 0) retryTimer = setTimeout(flushLeaveRequests, RETRY_MS);
}

/** Call before joining, so that a pending leave request cannot arrive after the join. */
export async function completeLeaveRequest(code: string): Promise<void> {
  const request = { code, token: getTabToken() };
  if (!pendingRequests.get().some((other) => isSameRequest(other, request))) return;
  await flushLeaveRequests();
  removeRequest(request);
}

async function sendRequest(request: LeaveRequest): Promise<void> {
  const body = await fetch(resolveUrl(`/matchmake/leave/${request.code}`), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ token: request.token }),
    keepalive: true,
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  })
    .then((response) => response.json() as Promise<{ code?: number }>)
    .catch(() => undefined);
  if (body && body.code !== JoinError.busy && body.code !== JoinError.tooMany) removeRequest(request);
}

function removeRequest(request: LeaveRequest): void {
  pendingRequests.update((requests) => requests.filter((other) => !isSameRequest(other, request)));
}

function isSameRequest(one: LeaveRequest, other: LeaveRequest): boolean {
  return one.code === other.code && one.token === other.token;
}
