import type { RoomTicket } from "@peaches/protocol/projects";
import { createPersistentStore, hasShape, isArrayOf } from "./create-store";

/** In sessionStorage, so that a reload rejoins, and a shared computer keeps none once the tab closes. */
const tickets = createPersistentStore(
  "roomTickets",
  [],
  isArrayOf(hasShape<RoomTicket>({ code: "", token: "", name: "" })),
  "sessionStorage",
);

export function saveTicket(ticket: RoomTicket): void {
  tickets.update((others) => [...others.filter(({ code }) => code !== ticket.code), ticket]);
}

export function findTicket(code: string): RoomTicket | undefined {
  return tickets.get().find((ticket) => ticket.code === code);
}
