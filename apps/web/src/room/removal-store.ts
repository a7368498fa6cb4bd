import { Store } from "@peaches/client/store";
import type { ClientMessage, PersonId, ServerMessages } from "@peaches/protocol";

/** `pending` lasts until the room confirms or refuses the request. */
export type RemovalStatus = "pending" | "banned";

/** The host's requests to remove people. A request is resent after a reconnect, until the room responds. */
export class RemovalStore {
  readonly statuses = new Store<ReadonlyMap<PersonId, RemovalStatus>>(new Map());

  constructor(private readonly send: (message: ClientMessage<"remove">) => void) {}

  requestRemoval(person: PersonId): void {
    this.setStatus(person, "pending");
    this.send({ person, key: person });
  }

  resendPending(): void {
    for (const [person, status] of this.statuses.get())
      if (status === "pending") this.send({ person, key: person });
  }

  handleConfirmation({ person, isBanned }: ServerMessages["removed"]): void {
    this.setStatus(person, isBanned ? "banned" : undefined);
  }

  handleRefusal({ key }: ServerMessages["refused"]): void {
    if (key && this.statuses.get().get(key) === "pending") this.setStatus(key, undefined);
  }

  private setStatus(person: PersonId, status: RemovalStatus | undefined): void {
    const statuses = new Map(this.statuses.get());
    if (status) statuses.set(person, status);
    else statuses.delete(person);
    this.statuses.set(statuses);
  }
}
