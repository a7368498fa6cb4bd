import {
  type ClientMessage,
  type MessageType,
  readRoom,
  type RoomSnapshot,
  type RoomState,
  type ServerMessages,
} from "@peaches/protocol";
import type { Direction } from "@peaches/rules";
import type { Room } from "colyseus.js";

export type Refused = ServerMessages["refused"];

/** The server refuses an unknown type and echoes its `seq`, which gives a round trip with no side effects. */
const ECHO = "echo";
/** Far above any `seq` that a test uses. */
const FIRST_ECHO = 1_000_000_000;

/** A colyseus.js client that records everything it receives. */
export class TestClient {
  /** Every frame since the handshake, byte for byte. */
  readonly frames: Buffer[] = [];
  /** The number of entries in `views` after each change of state. */
  readonly viewCounts = new Set<number>();
  /** The code that the connection closed with. */
  readonly closed: Promise<number>;
  isOpen = true;
  private readonly inbox: { type: string | number; message: unknown }[] = [];
  private readonly echoes = new Map<number | undefined, () => void>();
  private readonly heartbeatWaiters: (() => void)[] = [];
  private nextEcho = FIRST_ECHO;

  constructor(
    readonly room: Room<RoomState>,
    readonly name: string,
    readonly token: string,
  ) {
    room.reconnection.enabled = false;
    this.socket.addEventListener("message", ({ data }) => this.frames.push(Buffer.from(data)));
    room.onStateChange((state) => this.viewCounts.add(state.views?.size ?? 0));
    room.onMessage("*", (type, message) => {
      const echo = type === "refused" && this.echoes.get((message as Refused).seq);
      if (echo) echo();
      else this.inbox.push({ type, message });
      if (type === "heartbeat") this.heartbeatWaiters.shift()?.();
    });
    this.closed = new Promise((resolve) =>
      room.onLeave((code) => {
        this.isOpen = false;
        for (const echo of this.echoes.values()) echo();
        resolve(code);
      }),
    );
  }

  get socket(): WebSocket {
    return (this.room.connection.transport as unknown as { ws: WebSocket }).ws;
  }

  get state(): RoomSnapshot {
    return readRoom(this.room.state);
  }

  get me() {
    return requireDefined(this.state.people.find(({ sessionId }) => sessionId === this.room.sessionId));
  }

  get view() {
    return requireDefined(this.state.viewSnapshot.view);
  }

  get you() {
    return requireDefined(this.view.you);
  }

  get results() {
    return requireDefined(this.state.results);
  }

  /** The client's entry of `views`, as decoded from the wire. */
  get rawView() {
    return requireDefined([...this.room.state.views.values()][0]);
  }

  /** Every event received in a `history` or `events` message. */
  get events() {
    return [...this.getReceived("history"), ...this.getReceived("events")].flat();
  }

  getSeat(id: string) {
    return requireDefined(this.state.seats.find((seat) => seat.id === id));
  }

  getReceived<Type extends keyof ServerMessages>(type: Type): ServerMessages[Type][] {
    return this.inbox
      .filter((item) => item.type === type)
      .map((item) => item.message as ServerMessages[Type]);
  }

  wasSent(text: string): boolean {
    return this.frames.some((frame) => frame.includes(text));
  }

  /**
   * Waits until the server has handled everything that this client sent, and all earlier server messages have
   * arrived.
   */
  async waitForSync(): Promise<void> {
    if (!this.isOpen) return;
    const seq = this.nextEcho++;
    await new Promise<void>((resolve) => {
      this.echoes.set(seq, resolve);
      this.room.send(ECHO, { seq });
    });
    this.echoes.delete(seq);
  }

  /** Sends an unchecked message, and returns its refusal, if any. */
  async trySend(type: string | number, message?: unknown): Promise<Refused | undefined> {
    const before = this.getReceived("refused").length;
    this.room.send(type, message);
    await this.waitForSync();
    return this.getReceived("refused")[before];
  }

  /**
   * Sends a heartbeat, and waits for its answer. `send` cannot, because the server answers a heartbeat after the
   * other messages of its packet, which may include the echo of `waitForSync`.
   */
  exchangeHeartbeat(): Promise<void> {
    return new Promise((resolve) => {
      this.heartbeatWaiters.push(resolve);
      this.room.send("heartbeat");
    });
  }

  move(direction: Direction, seq?: number): Promise<void> {
    return this.send("act", { type: "move", direction, seq });
  }

  async getRefusalCode(type: string | number, message?: unknown): Promise<string | undefined> {
    return (await this.trySend(type, message))?.code;
  }

  /** Sends a message that must not be refused. */
  async send<Type extends MessageType>(type: Type, message?: ClientMessage<Type>): Promise<void> {
    const refusal = await this.trySend(type, message);
    if (refusal) throw new Error(`${this.name}'s "${type}" was refused: ${refusal.message}`);
  }
}

export function requireDefined<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("Expected a value, found undefined.");
  return value;
}
