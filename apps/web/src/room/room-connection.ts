import { type ClientRoom, RoomError, Session } from "@peaches/client";
import { Signal } from "@peaches/client/store";
import type { NarratedEvent, PersonId, PersonInfo, RoomSnapshot } from "@peaches/protocol";
import { Feed } from "../feed";
import { isBeginner } from "../storage/experience";
import { findOwnClaim, saveClaim } from "../storage/room-claims";
import { findRole } from "../format";
import { ChatStore } from "./chat-store";
import { rejoinRoom } from "./join";
import { RemovalStore } from "./removal-store";
import { respondToPresenceQueries } from "./tab-presence";

/**
 * A tab hidden for longer may have been suspended. Reconnecting is faster than detecting that or processing
 * the backlog.
 */
const MAX_HIDDEN_MS = 20_000;

/** Omits the events that name wares until this browser has finished a game. */
function filterEvents(events: readonly NarratedEvent[]): readonly NarratedEvent[] {
  return isBeginner() ? events.filter(({ type }) => type !== "bought" && type !== "planked") : events;
}

/**
 * A `Session` in a browser tab. Updates the `Feed` and the chat, and responds to other tabs' presence
 * queries.
 */
export class RoomConnection extends Session {
  readonly feed = new Feed(this.snapshot.get());
  readonly chat = new ChatStore(this.code, (line) => this.send("chat", line));
  readonly removals = new RemovalStore((message) => this.send("remove", message));
  /** What this person was when they last were in the room, before this connection. */
  readonly previousClaim = findOwnClaim(this.code);
  /** Messages to show as toasts. */
  readonly notifications = new Signal<string>();
  /** This person's id, which is retained while disconnected. */
  person: PersonId | undefined;
  private readonly abortController = new AbortController();
  private savedClaimJson: string | undefined;
  private hiddenSince = Infinity;

  private constructor(room: ClientRoom) {
    const { roomId } = room;
    super(room, () => rejoinRoom(roomId));
    const { feed, chat, removals, messages } = this;
    this.joined.subscribe(({ id }) => {
      this.person = id;
      this.savedClaimJson = undefined;
      feed.reset();
      chat.resendPending();
      removals.resendPending();
    });
    this.snapshot.subscribe((snapshot) => {
      // A member returns to a project's room with a ticket, so it needs no claim.
      if (this.me && !snapshot.project) this.updateClaim(this.me, snapshot);
      // An open chat would capture the new game's key presses.
      if (snapshot.game !== feed.snapshot.get().game) chat.isOpen.set(false);
      feed.setSnapshot(snapshot);
    });
    messages.events.subscribe((events) => feed.appendEvents(filterEvents(events)));
    messages.history.subscribe((events) => feed.setHistory(filterEvents(events)));
    messages.chat.subscribe((lines) => chat.receiveLines(lines));
    messages.refused.subscribe(({ key }) => key && chat.restoreToDraft(key));
    messages.refused.subscribe((refusal) => removals.handleRefusal(refusal));
    messages.removed.subscribe((confirmation) => removals.handleConfirmation(confirmation));

    const { signal } = this.abortController;
    document.addEventListener("visibilitychange", () => this.handleVisibilityChange(), { signal });
    window.addEventListener("online", () => this.reconnect(), { signal });
    const stopResponding = respondToPresenceQueries(
      this.code,
      () => !(this.status.get() instanceof RoomError),
    );
    signal.addEventListener("abort", stopResponding);
  }

  /** Resolves when the first snapshot has arrived, or the connection has failed. */
  static async open(pendingRoom: Promise<ClientRoom>): Promise<RoomConnection> {
    const connection = new RoomConnection(await pendingRoom);
    await new Promise((resolve) => {
      connection.snapshot.subscribe(resolve);
      connection.status.subscribe((status) => status instanceof RoomError && resolve(status));
    });
    return connection;
  }

  override close(): void {
    this.abortController.abort();
    super.close();
  }

  private handleVisibilityChange(): void {
    // Unlike `performance.now`, `Date.now` advances while a phone sleeps.
    if (document.hidden) this.hiddenSince = Date.now();
    else if (this.status.get() !== "open" || Date.now() - this.hiddenSince > MAX_HIDDEN_MS) this.reconnect();
  }

  private updateClaim({ id, name, seat }: PersonInfo, snapshot: RoomSnapshot): void {
    const role = findRole(snapshot, snapshot.seats.find((item) => item.id === seat)?.role)?.name;
    const membership = { person: id, name, role, wasHost: snapshot.host === id };
    const json = JSON.stringify(membership);
    if (json !== this.savedClaimJson) saveClaim(this.code, membership);
    this.savedClaimJson = json;
  }
}
