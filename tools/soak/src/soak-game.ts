import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type CreateOptions, JoinError, type RoomState } from "@peaches/protocol";
import { DIRECTIONS, type Random } from "@peaches/rules";
import type { TestClient } from "@peaches/server/testing/test-client";
import type { TcpProxy } from "@peaches/server/testing/tcp-proxy";
import { createRoom, joinRoom } from "@peaches/server/testing/connect";
import { RollbackMeter } from "./rollback-meter";

const RETRY_MS = 100;
const LOST_ROOM_CODES: readonly unknown[] = [JoinError.noSuchRoom, JoinError.unreadable];

/** One game in its own room. Each player connects through a proxy that fails, and always reconnects. */
export class SoakGame {
  code: string | undefined;
  /** The results as first received. */
  results: string | undefined;
  /** Why the game counts as lost, if it does. */
  lossReason: string | undefined;
  readonly meter = new RollbackMeter();
  readonly hostToken = randomUUID();
  private readonly clients = new Set<TestClient>();

  constructor(
    private readonly proxies: readonly TcpProxy[],
    private readonly options: Partial<CreateOptions>,
    private readonly random: Random,
  ) {}

  get isOver(): boolean {
    return this.results !== undefined || this.lossReason !== undefined;
  }

  async play(): Promise<void> {
    await Promise.all(this.proxies.map((proxy, seat) => this.runPlayer(proxy, seat)));
  }

  markLost(reason: string): void {
    this.lossReason ??= reason;
    this.disconnectAll();
  }

  private disconnectAll(): void {
    for (const client of this.clients) client.socket.close();
  }

  private async runPlayer(proxy: TcpProxy, seat: number): Promise<void> {
    const name = `Person ${seat + 1}`;
    const token = seat === 0 ? this.hostToken : randomUUID();
    while (!this.isOver) {
      const { generation } = this.meter;
      try {
        if (this.code)
          await this.playUntilClosed(await joinRoom(proxy, this.code, name, token), seat, generation);
        else if (seat === 0)
          await this.playUntilClosed(
            await createRoom(proxy, { ...this.options, name, token }),
            seat,
            generation,
          );
      } catch (error) {
        const { code, message } = error as { code?: unknown; message?: string };
        if (LOST_ROOM_CODES.includes(code)) this.markLost(`a join was refused: ${message}`);
      }
      await sleep(RETRY_MS);
    }
  }

  /** Plays until the connection closes. The join was requested in server generation `generation`. */
  private async playUntilClosed(client: TestClient, seat: number, generation: number): Promise<void> {
    const { room } = client;
    this.code = room.roomId;
    this.meter.recordArrival(room.state.round, generation);
    let lastActedRound: number | undefined;
    const handleState = (state: RoomState): void => {
      if (state.phase === "lobby") return this.takeSeatAndStart(client, seat);
      this.meter.recordRound(state.round, performance.now());
      this.results ??= state.results || undefined;
      if (this.isOver) return this.disconnectAll();
      if (lastActedRound !== state.round)
        room.send("act", { type: "move", direction: this.random.pick(DIRECTIONS) });
      lastActedRound = state.round;
    };
    this.clients.add(client);
    room.onStateChange(handleState);
    handleState(room.state);
    await client.closed;
    this.clients.delete(client);
  }

  private takeSeatAndStart({ room, me, state }: TestClient, seat: number): void {
    const seated = state.seats.filter(({ owner }) => owner).length;
    if (!me.seat) room.send("sit", { seat: state.seats[seat]?.id });
    else if (state.host === me.id && seated === this.proxies.length) room.send("start");
  }
}
