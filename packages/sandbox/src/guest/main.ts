// The program that plays a room's game in QuickJS. It receives no host function: requests and replies are JSON strings.
import "./shims";
import type { CompiledModule, ModuleFactory } from "@peaches/compiler/runtime";
import { checkEvent } from "@peaches/library/mods";
import type { Catalogue, ClassRegistry } from "@peaches/rules";
import type { OpenReply, PlayReply } from "../messages/replies";
import type { GuestRequest } from "../messages/requests";
import { ModLoader } from "./mod-loader";
import { GameSession } from "./game-session";

// This first use is part of the engine's snapshot, so no room repeats the schema's setup.
checkEvent({ type: "ripened" });

const mods = new ModLoader();
let registry: ClassRegistry | undefined;
let session: GameSession | undefined;

function handleRequest(request: GuestRequest): Catalogue | OpenReply | PlayReply | undefined {
  if (request.type === "load") {
    registry = mods.load(request.entries);
    return { roles: registry.roles, locations: registry.locations };
  }
  if ("shouldSave" in request) return session?.play(request, request.shouldSave);
  session = registry && new GameSession(request, registry);
  return session?.opened;
}

/** `module` is JSON. */
export function addModule(module: string, factory: ModuleFactory): void {
  mods.add(JSON.parse(module) as CompiledModule, factory);
}

export function answer(request: string): string {
  return mods.createEnvelope(() => handleRequest(JSON.parse(request) as GuestRequest));
}
