import { type Attempt, refuse } from "@peaches/rules";
import type { Monitor } from "../monitor";
import { getNetworkKey } from "./network-key";
import type { Priority, SandboxUsage } from "./load-meter";

export const MODS_DISABLED = refuse("modsOff", "This server does not take classes.");

const ADDRESS_FRACTION = 0.75;
/** Enough for a class of 32, in groups of four, behind one address. */
const MIN_ADDRESS_LIMIT = 8;

/** How many of the server's `maxModRooms` one address may hold. */
export function getAddressLimit(maxModRooms: number): number {
  return Math.max(MIN_ADDRESS_LIMIT, Math.ceil(maxModRooms * ADDRESS_FRACTION));
}

/** One room's slot under `maxModRooms`. A room that holds its slot may run one sandbox at a time. */
export interface ModRoomSlot {
  readonly isDisabled: boolean;
  /** Returns a refusal if the room neither holds its slot nor may acquire it. */
  checkAvailable(): Attempt;
  setHeld(isHeld: boolean): void;
  beginRequest(priority: Priority): () => void;
}

/** Limits the rooms with their own mods, in total and per address that opened them. */
export class ModRoomLimiter {
  private readonly networksBySlot = new Map<ModRoomSlot, string>();

  constructor(
    private readonly maxModRooms: number,
    private readonly usage: SandboxUsage,
    private readonly monitor: Pick<Monitor, "recordLimitReached" | "addGauge">,
  ) {
    monitor.addGauge("mod_rooms", "Rooms with mods of their own", () => this.networksBySlot.size);
  }

  get isDisabled(): boolean {
    return this.maxModRooms === 0;
  }

  /** Returns a refusal if `address` may not open another. */
  checkAvailable(address: string | undefined): Attempt {
    if (this.isDisabled) return MODS_DISABLED;
    if (this.networksBySlot.size >= this.maxModRooms) {
      this.monitor.recordLimitReached("maxModRooms");
      return refuse(
        "busy",
        "This server has as many rooms with their own classes as it can hold. Try again later.",
      );
    }
    const network = getNetworkKey(address);
    const heldCount = [...this.networksBySlot.values()].filter((other) => other === network).length;
    if (heldCount < getAddressLimit(this.maxModRooms)) return undefined;
    this.monitor.recordLimitReached("modRoomsPerAddress");
    return refuse(
      "busy",
      `The network that opened this room already has ${heldCount} rooms with their own classes, which is its limit. Try again later.`,
    );
  }

  /** For a sandbox whose caller limits how many run at once. */
  createUncountedSlot(): ModRoomSlot {
    return { ...this.createSlot(undefined), checkAvailable: () => undefined, setHeld: () => undefined };
  }

  createSlot(address: string | undefined): ModRoomSlot {
    const { networksBySlot } = this;
    const slot: ModRoomSlot = {
      isDisabled: this.isDisabled,
      checkAvailable: () =>
        networksBySlot.has(slot) && !this.isDisabled ? undefined : this.checkAvailable(address),
      setHeld(isHeld) {
        if (isHeld) networksBySlot.set(slot, getNetworkKey(address));
        else networksBySlot.delete(slot);
      },
      beginRequest: (priority) => this.usage.beginRequest(priority),
    };
    return slot;
  }
}
