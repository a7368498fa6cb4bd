import { getHeapCodeStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { ROUND_MS } from "@peaches/protocol";
import { pino } from "pino";
import { EMPTY_ROOM_TIMEOUT_MS } from "../persistence/room-persistence";
import type { RoomController } from "../room/room-controller";
import { type RunningServer, startServer } from "../server";
import { requireDefined } from "./test-client";
import { ManualClock } from "./manual-clock";
import { waitUntil } from "./wait-until";
import { createRoom } from "./connect";
import { createMeadow, createTestGame } from "./worlds";

const ROOM_BATCH_SIZE = 25;
const NO_LIMIT = 1_000_000;
const GAME_ROUNDS = 2;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc") as () => void;

/** An in-process server that repeatedly creates and unloads rooms, to detect leaks. */
export class RoomChurn {
  private controllers: WeakRef<RoomController>[] = [];

  private constructor(
    readonly server: RunningServer,
    readonly clock: ManualClock,
  ) {}

  static async start(): Promise<RoomChurn> {
    const clock = new ManualClock();
    const server = await startServer({
      port: 0,
      host: "127.0.0.1",
      clock,
      log: pino({ level: "error" }),
      capacity: { roomsPerAddress: NO_LIMIT, joinsPerAddress: NO_LIMIT },
      createGame: (options) => createTestGame(createMeadow(GAME_ROUNDS), options),
    });
    return new RoomChurn(server, clock);
  }

  /** The number of its rooms that survive garbage collection. */
  get reachableRoomCount(): number {
    collectGarbage();
    this.controllers = this.controllers.filter((controller) => controller.deref());
    return this.controllers.length;
  }

  /** Excludes compiled code, which keeps growing as more of it is optimised, and belongs to no room. */
  get heapBytes(): number {
    collectGarbage();
    const code = getHeapCodeStatistics();
    return process.memoryUsage().heapUsed - code.code_and_metadata_size - code.bytecode_and_metadata_size;
  }

  /** Each room gets a person and a game, and is left until it is unloaded. Every other game is played to its end. */
  async run(roomCount: number): Promise<void> {
    const { server, clock } = this;
    for (let createdCount = 0; createdCount < roomCount; createdCount += ROOM_BATCH_SIZE) {
      const clients = await Promise.all(
        Array.from({ length: ROOM_BATCH_SIZE }, () => createRoom(server, { lineUp: { hunter: 2 } })),
      );
      for (const [index, client] of clients.entries()) {
        this.controllers.push(new WeakRef(requireDefined(server.openRooms.get(client.room.roomId))));
        await client.send("sit", { role: "hunter" });
        await client.send("start", { after: index % 2 === 0 ? undefined : "countdown" });
      }
      await clock.advance(GAME_ROUNDS * ROUND_MS.default);
      await Promise.all(clients.map((client) => client.waitForSync()));
      await Promise.all(clients.map((client, index) => client.room.leave(index % 3 === 0)));
      const isUnloaded = await waitUntil(async () => {
        await clock.advance(EMPTY_ROOM_TIMEOUT_MS);
        return server.openRooms.size === 0;
      });
      if (!isUnloaded) throw new Error(`${server.openRooms.size} rooms were never unloaded.`);
    }
  }
}
