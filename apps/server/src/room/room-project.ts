import type { MessageType, ProjectRoomInfo, ValidatedMessage } from "@peaches/protocol";
import { type Attempt, refuse } from "@peaches/rules";
import type { Person } from "../people/person";

/** The link from a room to the project whose classes it plays. */
export interface RoomProject {
  readonly info: ProjectRoomInfo;
  /** Call when `person` has connected with the ticket `ticketToken`. */
  handleJoin(person: Person, ticketToken: string): void;
  /** Loads the project's classes and members, if they have changed. Call it only in the lobby. */
  refresh(): Promise<Attempt>;
  /** Returns to the lobby without the class that stopped the game, until its file is edited. */
  excludeFailedClass(): Promise<Attempt>;
  /**
   * Reads the project again: disconnects the holders of invalid tickets, and discards the room if the project has
   * been deleted. `isPlayRequested` is true when a member has pressed Play together.
   */
  sync(options?: { readonly isPlayRequested: boolean }): Promise<void>;
  save(): unknown;
  dispose(): void;
}

/** The project determines what these would change. */
const FIXED_TYPES: readonly MessageType[] = ["mod", "withdrawMod", "scenario", "remove", "rename"];
const CONFIGURABLE_KEYS: readonly string[] = [
  "pace",
  "roundMs",
  "seed",
] satisfies (keyof ValidatedMessage<"configure">)[];

const FIXED_BY_PROJECT = refuse(
  "project",
  "This room plays Classic with the project’s classes and members. Change those in the project.",
);
const NOT_OWN_SEAT = refuse("seatTaken", "In a project’s game, each member has the seat of their own class.");

/** `message` has been validated against the schema of `type`. */
export function checkProjectMessage(
  { info }: RoomProject,
  person: Person,
  type: MessageType,
  message: unknown,
): Attempt {
  switch (type) {
    case "configure":
      return Object.keys(message as object).every((key) => CONFIGURABLE_KEYS.includes(key))
        ? undefined
        : FIXED_BY_PROJECT;
    case "start":
      return (message as ValidatedMessage<"start">)?.rotate ? NOT_OWN_SEAT : undefined;
    case "sit": {
      // A seat that is no member's is open to all, such as the second Hunter's.
      const { seat } = message as ValidatedMessage<"sit">;
      const isReserved = info.members.some((member) => member.seat === seat && member.person !== person.id);
      return seat === undefined || isReserved ? NOT_OWN_SEAT : undefined;
    }
    default:
      return FIXED_TYPES.includes(type) ? FIXED_BY_PROJECT : undefined;
  }
}
