// The entry point of a thread that plays one game at a time. Each room with mods has one, so it must not import the
// compiler, the rules' classes or the replies' schemas: they would double its memory.
import { SANDBOX_LIMITS } from "../limits";
import type { GameRequest } from "../messages/requests";
import type { ThreadResponse } from "../messages/thread-api";
import { GuestClient } from "./guest-client";
import { createRoomApi, type RequestHandler, serveApi } from "./thread-server";

class GameHandler implements RequestHandler {
  constructor(private readonly guest: GuestClient) {}

  handleRequest(request: GameRequest): ThreadResponse {
    const result = this.guest.catchFailure(() => this.getReplyJson(request));
    // `restore` would repeat lines that were logged earlier.
    const logs = request.type === "restore" ? [] : this.guest.getLogs();
    return logs.length === 0 ? result : { ...result, logs };
  }

  private getReplyJson(request: GameRequest): string {
    if (!("shouldSave" in request)) this.guest.loadMods();
    return this.guest.call(request, getTimeoutMs(request));
  }
}

function getTimeoutMs(request: GameRequest): number {
  const { open, play } = SANDBOX_LIMITS.ms;
  if ("shouldSave" in request) return play;
  // Each replayed call gets its original timeout.
  return open + (request.type === "restore" ? (request.saved.playedSince?.length ?? 0) * play : 0);
}

serveApi(
  createRoomApi(
    (engine, mods, compiledMods) =>
      new GameHandler(
        new GuestClient(engine, mods, (entry) => ({ modules: compiledMods?.get(entry) ?? [] })),
      ),
  ),
);
