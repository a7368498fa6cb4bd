import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "colyseus.js";

export const PLAYERS_PER_ROOM = 4;

export interface LoadOptions {
  readonly rooms: number;
  readonly roundMs: number;
  /** Spectators per room. */
  readonly spectators?: number;
  /** Scenario JSON, used in place of generated worlds. */
  readonly scenario?: string;
}

/** A server to connect to. */
export interface Endpoint {
  readonly url: string;
  createClient(): Client;
}

/** A move that is neither acknowledged nor refused. */
export interface PendingMove {
  readonly sentAtMs: number;
}

/** Creates one room and connects clients that move every round. */
export type RoomFiller = (server: Endpoint, load: LoadOptions, pool: ClientPool) => Promise<void>;

/** The clients of one load test, and their measurements since the last `reset`. */
export class ClientPool {
  clientCount = 0;
  intentsSent = 0;
  /** The latest round that any client has received. */
  latestRound = 0;
  readonly pendingMoves = new Set<PendingMove>();
  /** From an intent to the patch that shows it, in milliseconds. */
  latencies: number[] = [];
  /** From an intent to another client's patch that shows it, in milliseconds. Peaches only. */
  broadcastLatencies: number[] = [];
  private readonly disconnectCallbacks: (() => unknown)[] = [];

  /** Creates rooms one at a time, spread evenly over a round. */
  static async connect(fillRoom: RoomFiller, server: Endpoint, load: LoadOptions): Promise<ClientPool> {
    const pool = new ClientPool();
    for (let room = 0; room < load.rooms; room++) {
      await fillRoom(server, load, pool);
      await sleep(load.roundMs / load.rooms);
    }
    return pool;
  }

  add(disconnect: () => unknown): void {
    this.clientCount++;
    this.disconnectCallbacks.push(disconnect);
  }

  reset(): void {
    this.intentsSent = 0;
    this.pendingMoves.clear();
    this.latencies = [];
    this.broadcastLatencies = [];
  }

  /** Counts the moves that have had no answer for longer than `timeoutMs`. */
  countUnansweredMoves(timeoutMs: number): number {
    return [...this.pendingMoves].filter(({ sentAtMs }) => performance.now() - sentAtMs > timeoutMs).length;
  }

  async disconnect(): Promise<void> {
    await Promise.all(this.disconnectCallbacks.map((disconnect) => disconnect()));
  }
}
