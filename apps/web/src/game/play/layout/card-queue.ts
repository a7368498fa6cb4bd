import { Store } from "@peaches/client/store";

/** The kinds of card, most urgent first. */
const CARD_KINDS = [
  "hold",
  "idle",
  "targeting",
  "question",
  "warning",
  "offer",
  "banner",
  "tutorial",
  "refusal",
  "tooFew",
  "tip",
] as const;

export type CardKind = (typeof CARD_KINDS)[number];

/** Selects the most urgent of the requested cards. Among cards of one kind, the earliest request wins. */
export class CardQueue {
  readonly visibleId = new Store<string | undefined>(undefined);
  private readonly priorities = new Map<string, number>();

  /** Requests the card `id`, and returns a function that cancels the request. */
  addRequest(id: string, kind: CardKind): () => void {
    this.priorities.set(id, CARD_KINDS.indexOf(kind));
    this.updateVisibleId();
    return () => {
      this.priorities.delete(id);
      this.updateVisibleId();
    };
  }

  private updateVisibleId(): void {
    this.visibleId.set([...this.priorities].sort(([, a], [, b]) => a - b)[0]?.[0]);
  }
}
