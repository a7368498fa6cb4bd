import { expect } from "vitest";
import type { RoomController } from "../room/room-controller";
import { requireDefined, type TestClient } from "./test-client";
import type { TestServer } from "./test-server";

export const WELL = `import { Location, type Player } from "peaches-adventure";
export default class Well extends Location {
  static readonly kind = { id: "well", name: "Well", letter: "W", glyph: "W", colour: "#3f7fe0", help: "Wet.", hidden: false, density: 5 };
  visits = 0;
  override enter(player: Player): void {
    super.enter(player);
    this.visits++;
    /* on entering */
  }
}`;
export const LINE_ON_ENTERING = 8;

export const MEDIC = `import { PeachHunter } from "peaches-adventure";
export class Medic extends PeachHunter {
  static readonly role = { id: "medic", name: "Medic", glyph: "M", colour: "#ff0000", help: "Lucky.", side: "team" };
  override get score(): number {
    return 77;
  }
}`;

export function createWellSource(code: string): string {
  return WELL.replace("/* on entering */", () => code);
}

/** A Hunter at Home, with a Well on its right. */
export const WELL_SCENARIO = {
  name: "well.json",
  file: JSON.stringify({ map: ["HW.", "...", "..G"], players: [{ id: "ann", role: "hunter" }] }),
};

export function getMod(client: TestClient, name: string) {
  return requireDefined(client.state.mods?.find((mod) => mod.name === name));
}

export async function waitUntilIdle(controller: RoomController): Promise<void> {
  await expect.poll(() => controller.mailbox.isIdle, { interval: 1, timeout: 50_000 }).toBe(true);
}

/** A sandbox plays asynchronously, so the clock advances one round at a time. */
export async function playRounds(server: TestServer, client: TestClient, count: number): Promise<void> {
  const controller = server.getController(client);
  for (let round = 0; round < count && controller.phase === "playing"; round++) {
    await waitUntilIdle(controller);
    await server.clock.advance(controller.config.roundMs);
  }
  await server.waitForSync();
}

/** A Hunter whose `play()` runs `body`, which is on line 4. */
export function createHunterSource(body: string): string {
  return `import { Player } from "peaches-adventure";
export class PeachHunter extends Player {
  override play(): void {
    ${body}
  }
}`;
}
