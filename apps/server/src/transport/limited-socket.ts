import type { Duplex } from "node:stream";
import { CloseCode } from "@peaches/protocol";
import { CloseCode as ColyseusClose, Protocol } from "@colyseus/core";
import { WebSocket } from "ws";
import type { Monitor } from "../monitor";
import { RateLimiter } from "../rate-limiter";
import {
  FLOOD_FACTOR,
  getBurstSize,
  JOIN_TIMEOUT_MS,
  MAX_BUFFERED_BYTES,
  MESSAGE_BURST_MS,
} from "../limits/fixed-limits";
import { isSafeToDecode } from "./frame-validation";

const INCOMING_EVENTS: readonly (string | symbol)[] = ["message", "ping", "pong"];

/** Colyseus sends a patch to each client when any view has changed, even if it is empty for that client. */
function isEmptyPatch(frame: unknown): boolean {
  return frame instanceof Uint8Array && frame.length === 1 && frame[0] === Protocol.ROOM_STATE_PATCH;
}

/**
 * A WebSocket class that limits inbound frames and buffered output, neither of which Colyseus bounds. The frames
 * that are sent in one tick, such as a patch and its events, share one system call.
 */
export function createLimitedSocketClass(messagesPerSecond: number, monitor: Monitor): typeof WebSocket {
  const frameBurstSize = FLOOD_FACTOR * getBurstSize(messagesPerSecond);

  return class extends WebSocket {
    /** Set by `ws`. */
    declare private readonly _socket: Duplex;
    private isCorked = false;
    private readonly frameLimiter = new RateLimiter(frameBurstSize, MESSAGE_BURST_MS);
    /** Colyseus buffers every message for a client until it acknowledges the join. */
    private readonly joinTimer = setTimeout(
      () => this.terminateAtLimit("neverJoined"),
      JOIN_TIMEOUT_MS,
    ).unref();

    override emit(event: string | symbol, ...args: unknown[]): boolean {
      if (event === "close") clearTimeout(this.joinTimer);
      if (INCOMING_EVENTS.includes(event) && !this.acceptFrame(event, args[0] as Buffer)) return false;
      return super.emit(event, ...args);
    }

    override send(...parts: [data: unknown, ...rest: unknown[]]): void {
      if (isEmptyPatch(parts[0])) return;
      if (!this.isCorked) {
        this.isCorked = true;
        this._socket.cork();
        process.nextTick(this.uncork);
      }
      super.send(...(parts as Parameters<WebSocket["send"]>));
    }

    private readonly uncork = (): void => {
      this.isCorked = false;
      this._socket.uncork();
      this.checkBacklog();
    };

    private acceptFrame(event: string | symbol, frame: Buffer): boolean {
      if (this.readyState !== WebSocket.OPEN) return false;
      if (!this.frameLimiter.tryConsume())
        return this.closeAtLimit("flood", CloseCode.flooding, "Too many messages.");
      // `ws` has already answered a ping, without calling `send`.
      if (event !== "message") return this.checkBacklog();
      if (!isSafeToDecode(frame))
        return this.closeAtLimit("badFrame", ColyseusClose.WITH_ERROR, "That frame cannot be decoded.");
      if (frame[0] === Protocol.JOIN_ROOM && this.listenerCount("message") > 0) clearTimeout(this.joinTimer);
      monitor.recordFrameReceived();
      return true;
    }

    private checkBacklog(): boolean {
      const isWithinLimit = this.bufferedAmount <= MAX_BUFFERED_BYTES;
      if (!isWithinLimit && this.readyState === WebSocket.OPEN) this.terminateAtLimit("unread");
      return isWithinLimit;
    }

    private closeAtLimit(limit: "flood" | "badFrame", code: number, reason: string): false {
      monitor.recordLimitReached(limit);
      this.close(code, reason);
      return false;
    }

    /** A close frame would be queued behind the unread output, so the socket is terminated. */
    private terminateAtLimit(limit: "unread" | "neverJoined"): void {
      monitor.recordLimitReached(limit);
      this.terminate();
    }
  };
}
