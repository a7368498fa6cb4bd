import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { JoinError, type JoinOptions, ROOM_NAME, type RoomState, ROUND_MS } from "@peaches/protocol";
import { Client, type Room } from "colyseus.js";
import { ROLES, startGamesRepeatedly, startMoving } from "./colyseus-clients";
import { ClientPool } from "./client-pool";
import { PaceMeter } from "./pace-meter";

const RETRY_MS = 1000;
const REJOIN_TIMEOUT_MS = 30_000;
/** The game's client retries after any other error, such as a request timeout. */
const PERMANENT_JOIN_ERRORS: readonly unknown[] = [JoinError.noSuchRoom, JoinError.unreadable];

interface Progress {
  readonly game: number;
  readonly round: number;
}

/** One room of the standard load, whose clients rejoin on another process after a failover. */
export class FailoverRoom {
  pace: PaceMeter | undefined;
  /** Whether the host received a round twice, other than on rejoining. */
  hasRepeatedRound = false;
  private readonly joinOptions: JoinOptions[] = ROLES.map((_, index) => ({
    name: `Guest ${index}`,
    token: randomUUID(),
  }));
  private code = "";
  private lastProgress: Progress = { game: 0, round: 0 };

  /** Creates the room at `urls[0]`. The other clients join through `urls` in rotation. */
  async open(urls: readonly string[]): Promise<void> {
    const rooms: Room<RoomState>[] = [];
    for (const [index, options] of this.joinOptions.entries()) {
      const client = new Client(urls[index % urls.length]);
      const room = await (this.code
        ? client.joinById<RoomState>(this.code, options)
        : client.create<RoomState>(ROOM_NAME, options));
      this.code = room.roomId;
      this.startClient(room);
      room.send("sit", { role: ROLES[index] });
      rooms.push(room);
    }
    if (rooms[0]) this.trackProgress(rooms[0]);
  }

  /** Rejoins every client. Returns the play rolled back in milliseconds, or undefined if the game is lost. */
  async rejoinAll(url: string): Promise<number | undefined> {
    const arrivals = await Promise.all(
      this.joinOptions.map((options, index) => this.rejoin(url, options, index === 0)),
    );
    const { before, after } = arrivals[0] ?? {};
    if (!before || !after || arrivals.includes(undefined) || after.game < before.game) return undefined;
    const earliest = Math.min(
      ...arrivals.map((each) => (each?.after.game === before.game ? each.after.round : Infinity)),
    );
    return Math.max(0, before.round - earliest) * ROUND_MS.default;
  }

  private async rejoin(
    url: string,
    options: JoinOptions,
    isHost: boolean,
  ): Promise<Record<"before" | "after", Progress> | undefined> {
    for (
      const deadline = performance.now() + REJOIN_TIMEOUT_MS;
      performance.now() < deadline;
      await sleep(RETRY_MS)
    ) {
      const room = await new Client(url)
        .joinById<RoomState>(this.code, options)
        .catch((error: { code?: number }) => {
          return PERMANENT_JOIN_ERRORS.includes(error.code) ? "gone" : "later";
        });
      if (room === "later") continue;
      if (room === "gone") return undefined;
      this.startClient(room);
      const { game, round } = await new Promise<RoomState>((resolve) => room.onStateChange.once(resolve));
      const arrival = { before: this.lastProgress, after: { game, round } };
      if (isHost) {
        this.lastProgress = arrival.after;
        this.trackProgress(room);
      }
      return arrival;
    }
    return undefined;
  }

  private startClient(room: Room<RoomState>): void {
    room.reconnection.enabled = false;
    room.onMessage("*", () => undefined);
    startMoving(room, ROUND_MS.default, new ClientPool());
  }

  private trackProgress(host: Room<RoomState>): void {
    this.pace = new PaceMeter(host, ROUND_MS.default);
    startGamesRepeatedly(host);
    host.onStateChange(({ game = 0, round = 0 }) => {
      const { lastProgress } = this;
      this.hasRepeatedRound ||=
        game < lastProgress.game || (game === lastProgress.game && round < lastProgress.round);
      this.lastProgress = { game, round };
    });
  }
}
