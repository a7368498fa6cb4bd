import { type RoomState, ROUND_MS, SPEEDS } from "@peaches/protocol";
import type { Room } from "colyseus.js";
import { createRoomWithClients, isBusyError, seatPlayers, startGamesRepeatedly } from "./colyseus-clients";
import { ClientPool, type Endpoint, PLAYERS_PER_ROOM } from "./client-pool";
import { PaceMeter } from "./pace-meter";

const MAX_SPEED = Math.max(...SPEEDS);

/** Requests rooms beyond a server's capacity, and records refusals and pace. */
export class OverloadGenerator {
  readonly pool = new ClientPool();
  readonly humanPaces: PaceMeter[] = [];
  readonly botPaces: PaceMeter[] = [];
  /** The latency of each 503 response, in milliseconds. */
  readonly refusalTimes: number[] = [];
  requestedCount = 0;
  startsRefused = 0;

  constructor(private readonly server: Endpoint) {}

  get refusedCount(): number {
    return this.refusalTimes.length + this.startsRefused;
  }

  /**
   * Creates a room of the standard load. Returns the function that starts its game, or undefined if refused.
   */
  async addLobby(): Promise<(() => void) | undefined> {
    const rooms = await this.requestRoom(PLAYERS_PER_ROOM);
    const [host] = rooms;
    if (!host) return undefined;
    seatPlayers(rooms, ROUND_MS.default, this.pool);
    this.humanPaces.push(new PaceMeter(host, ROUND_MS.default));
    return () => {
      startGamesRepeatedly(host);
      // An idle lobby sends no patch, and `startGamesRepeatedly` runs on a patch.
      host.send("ready", { ready: true });
    };
  }

  async addHumanRoom(): Promise<void> {
    (await this.addLobby())?.();
  }

  /** Creates a room in which one spectator watches bots at `MAX_SPEED`. */
  async addBotRoom(): Promise<void> {
    const [spectator] = await this.requestRoom(1);
    if (!spectator) return;
    spectator.send("speed", { factor: MAX_SPEED });
    startGamesRepeatedly(spectator);
    this.botPaces.push(new PaceMeter(spectator, ROUND_MS.default / MAX_SPEED));
  }

  private async requestRoom(clients: number): Promise<Room<RoomState>[]> {
    this.requestedCount++;
    const start = performance.now();
    try {
      const rooms = await createRoomWithClients<RoomState>(this.server, clients, ROUND_MS.default, this.pool);
      rooms[0]?.onMessage("refused", ({ code }: { code: string }) => code === "busy" && this.startsRefused++);
      return rooms;
    } catch (error) {
      if (!isBusyError(error)) throw error;
      this.refusalTimes.push(performance.now() - start);
      return [];
    }
  }
}
