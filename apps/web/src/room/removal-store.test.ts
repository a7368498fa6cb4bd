import { expect, it, vi } from "vitest";
import { RemovalStore } from "./removal-store";

it("resends a removal until the room responds, and reports only a confirmed ban", () => {
  const send = vi.fn();
  const store = new RemovalStore(send);
  for (const person of ["banned", "refused", "unseated", "unanswered"]) store.requestRemoval(person);
  store.handleConfirmation({ person: "banned", isBanned: true });
  store.handleConfirmation({ person: "unseated", isBanned: false });
  store.handleRefusal({ code: "notHost", message: "", key: "refused" });
  send.mockClear();
  store.resendPending();
  expect(send.mock.calls).toEqual([[{ person: "unanswered", key: "unanswered" }]]);
  expect(Object.fromEntries(store.statuses.get())).toEqual({ banned: "banned", unanswered: "pending" });
});
