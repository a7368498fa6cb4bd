import type { Session } from "@peaches/client";
import type { PersonInfo, RoomSnapshot, SeatInfo } from "@peaches/protocol";
import { escapeControls } from "@peaches/rules";
import { printStatus } from "../../output";
import { UserError } from "../../user-error";

/** Takes a seat of one role, and returns to that role when the host rotates or changes the seats. */
export class SeatKeeper {
  private hasSat = false;
  /** The held seat and the target seat at the last request, so that each request is sent once. */
  private lastSeatKey: string | undefined;
  private lastReportedGame = 0;

  constructor(
    private readonly session: Session,
    private readonly role: string,
  ) {}

  /** Rejects with a UserError if no seat of the role is free initially. */
  keepSeat(): Promise<never> {
    const { session } = this;
    session.joined.subscribe(() => (this.lastSeatKey = undefined));
    session.messages.refused.subscribe(({ code, seq }) => {
      // A seat that was taken meanwhile shows in the state. A request refused by a rate or load limit is
      // retried.
      if (seq === undefined && (code === "tooFast" || code === "busy")) this.lastSeatKey = undefined;
    });
    return new Promise((_, reject) =>
      session.snapshot.subscribe((room) => {
        try {
          if (session.me) this.handleSnapshot(room, session.me);
        } catch (error) {
          reject(error);
        }
      }),
    );
  }

  private handleSnapshot(room: RoomSnapshot, me: PersonInfo): void {
    const roleSeats = room.seats.filter(({ role }) => role.toLowerCase() === this.role.toLowerCase());
    const heldSeat = roleSeats.find(({ id }) => id === me.seat);
    const targetSeat = heldSeat ?? roleSeats.find(({ owner }) => owner === undefined);
    if (!targetSeat && !this.hasSat)
      throw new UserError(escapeControls(this.describeMissingSeat(room, roleSeats)));
    if (heldSeat && !me.ready && room.phase === "lobby") this.session.send("ready", { ready: true });
    if (heldSeat) this.reportResult(room, heldSeat);

    const seatKey = `${me.seat} ${targetSeat?.id}`;
    if (seatKey === this.lastSeatKey) return;
    this.lastSeatKey = seatKey;
    if (heldSeat) {
      this.hasSat = true;
      printStatus(`${me.name} drives ${heldSeat.id} in room ${this.session.code}. Press Ctrl+C to leave.`);
    } else if (targetSeat) {
      this.session.send("sit", { seat: targetSeat.id });
    } else if (me.seat) {
      this.session.send("stand", undefined);
    } else {
      printStatus(`${this.describeMissingSeat(room, roleSeats)} Waiting for a seat…`);
    }
  }

  private reportResult({ game, results }: RoomSnapshot, seat: SeatInfo): void {
    const result = results?.seats.find(({ id }) => id === seat.id);
    if (!result || game === this.lastReportedGame) return;
    this.lastReportedGame = game;
    const team = results?.mode === "peaches" ? ` The team ${results.outcome}.` : "";
    printStatus(`Game ${game} is over.${team} ${seat.id} scored ${result.score}.`);
  }

  private describeMissingSeat({ seats }: RoomSnapshot, roleSeats: readonly SeatInfo[]): string {
    const room = `Room ${this.session.code}`;
    if (roleSeats.length === 0) return `${room} has no role "${this.role}". It has ${formatRoles(seats)}.`;
    const freeRoles = formatRoles(seats.filter(({ owner }) => owner === undefined));
    return `${room} has no free ${this.role} seat. ${freeRoles ? `These roles have one: ${freeRoles}` : "Every seat is taken"}.`;
  }
}

function formatRoles(seats: readonly SeatInfo[]): string {
  return [...new Set(seats.map(({ role }) => role))].join(", ");
}
