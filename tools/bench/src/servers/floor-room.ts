import { Room } from "@colyseus/core";
import { schema, type SchemaType, t } from "@colyseus/schema";
import { ROUND_MS } from "@peaches/protocol";

const FloorState = schema({ round: t.number(), lastSeqs: t.map("number") }, "Floor");

/** As in the game's own room. A `patchRate` of 0 would start a 60 Hz timer, which would inflate the floor. */
const IDLE_PATCH_RATE_MS = 2 ** 31 - 1;

/** The cost of Colyseus alone: a room with no game, which patches after each intent and each round. */
export class FloorRoom extends Room<{ state: SchemaType<typeof FloorState> }> {
  private roundTimer: NodeJS.Timeout | undefined;

  override onCreate({ roundMs = ROUND_MS.default }: { roundMs?: number }): void {
    this.state = new FloorState({ round: 0 });
    this.patchRate = IDLE_PATCH_RATE_MS;
    this.onMessage("act", (client, { seq }: { seq: number }) => {
      this.state.lastSeqs.set(client.sessionId, seq);
      this.broadcastPatch();
    });
    this.roundTimer = setInterval(() => {
      this.state.round++;
      this.broadcastPatch();
    }, roundMs);
  }

  override onDispose(): void {
    clearInterval(this.roundTimer);
  }
}
