import { expect, it } from "vitest";
import { CardQueue } from "./card-queue";

it("shows the most urgent card, and the next when its request is cancelled", () => {
  const queue = new CardQueue();
  const cancelTip = queue.addRequest("tip", "tip");
  const cancelWarning = queue.addRequest("warning", "warning");
  const cancelOffer = queue.addRequest("offer", "offer");
  expect(queue.visibleId.get()).toBe("warning");
  cancelWarning();
  expect(queue.visibleId.get()).toBe("offer");
  cancelOffer();
  expect(queue.visibleId.get()).toBe("tip");
  cancelTip();
  expect(queue.visibleId.get()).toBeUndefined();
});

it("keeps the earlier of two cards of one kind", () => {
  const queue = new CardQueue();
  queue.addRequest("first", "offer");
  queue.addRequest("second", "offer");
  expect(queue.visibleId.get()).toBe("first");
});
