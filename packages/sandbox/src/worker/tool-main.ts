// The entry point of a thread that compiles users' files, and tries or checks their classes.
import { compileProgram } from "@peaches/compiler";
import { SANDBOX_LIMITS } from "../limits";
import { parseReply, parseReplyJson } from "../messages/invalid-reply";
import { REPLY_SCHEMAS } from "../messages/replies";
import type { ToolRequest } from "../messages/requests";
import type { ThreadApi, ThreadReply, ThreadResponse } from "../messages/thread-api";
import { CheckHandler } from "./check-handler";
import { GuestClient } from "./guest-client";
import { parseCatalogue } from "./parse-catalogue";
import { lowerThreadPriority } from "./thread-priority";
import { createRoomApi, deadline, type RequestHandler, serveApi, startEngine } from "./thread-server";

class ToolHandler implements RequestHandler {
  constructor(private readonly guest: GuestClient) {}

  handleRequest(request: ToolRequest): ThreadResponse {
    return this.guest.catchFailure(() => this.getReply(request));
  }

  private getReply(request: ToolRequest): ThreadReply {
    if (request.type === "describe") return parseCatalogue(parseReplyJson(this.guest.loadMods()));
    if (request.type === "compile") return this.guest.addModules(SANDBOX_LIMITS.ms.load);
    parseReply<unknown>(REPLY_SCHEMAS[request.kind], parseReplyJson(request.json));
    throw new Error("The reply to explain is valid.");
  }
}

let checkHandler: CheckHandler | undefined;

serveApi<ThreadApi>({
  ...createRoomApi((engine, mods) => new ToolHandler(new GuestClient(engine, mods, compileProgram))),
  async loadClass(request) {
    if (!checkHandler) lowerThreadPriority();
    checkHandler = new CheckHandler(await startEngine(), deadline, request);
    return checkHandler.loadClass();
  },
  checkRule(ruleId) {
    if (!checkHandler) throw new Error("loadClass must be called before checkRule.");
    return checkHandler.checkRule(ruleId);
  },
});
