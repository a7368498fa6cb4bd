// Applies the host's settings, scenarios and mods to the next game's setup.
import { type ClassRegistry, createSeatPlans, GAMES } from "@peaches/rules";
import { parseScenarioMessage, type RoomScenario } from "../match/room-scenario";
import { adaptLineUp, getDefaultLineUp, mergeConfig, type RoomConfig } from "./room-config";
import type { RoomController } from "./room-controller";

/** A change of mode also changes the line-up, unless `change` includes one. */
export function getUpdatedConfig(room: RoomController, change: Partial<RoomConfig>): RoomConfig {
  const { mode = room.config.mode } = change;
  if (mode === room.config.mode) return mergeConfig(room.config, change);
  const defaultLineUp = getDefaultLineUp(mode, room.registry, room.seating.held.size);
  const lineUp = (mode === "peaches" && room.peachesLineUp) || defaultLineUp;
  return mergeConfig({ ...room.config, lineUp }, change);
}

/** Applies `config`, and arranges the seats of its line-up or of its scenario. */
export function applySetup(room: RoomController, config: RoomConfig): void {
  if (room.phase === "ended") room.returnToLobby();
  if (room.config.mode === "peaches") room.peachesLineUp = room.config.lineUp;
  room.config = config;
  // A project's seats change only with its members.
  if (room.project) return;
  room.seating.rearrange(config.mode, room.scenario?.seats ?? createSeatPlans(config.lineUp));
}

/**
 * Switches to the mode of `scenario`. If it is undefined, the current mode returns to generated worlds or
 * boards.
 */
export function chooseScenario(room: RoomController, scenario: RoomScenario | undefined): void {
  const mode = scenario?.mode ?? room.scenario?.mode ?? "peaches";
  room.scenarios[mode] = scenario;
  if (mode === "peaches") room.suspendedScenario = undefined;
  const config = scenario ? getUpdatedConfig(room, { mode }) : room.config;
  applySetup(room, config);
}

/** Call when the accepted mods have changed. A scenario that needs a missing class is suspended until that returns. */
export function adaptSetupToMods(room: RoomController, before: ClassRegistry): void {
  const { registry, config, peachesLineUp, scenarios } = room;
  const file = scenarios.peaches?.file ?? room.suspendedScenario;
  const lineUp = GAMES[config.mode].hasWorld ? adaptLineUp(config.lineUp, before, registry) : config.lineUp;
  room.returnToLobby();
  scenarios.peaches = file && parseScenarioMessage({ name: file.name, file: file.text }, registry).scenario;
  room.suspendedScenario = scenarios.peaches ? undefined : file;
  applySetup(room, { ...config, lineUp });
  room.peachesLineUp = peachesLineUp && adaptLineUp(peachesLineUp, before, registry);
}
