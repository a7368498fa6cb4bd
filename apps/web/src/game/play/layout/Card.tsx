import {
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useId,
  useLayoutEffect,
  useState,
} from "react";
import { useStore } from "../../../ui/use-store";
import { type CardKind, CardQueue } from "./card-queue";

const CardQueueContext = createContext(new CardQueue());

/** Shows one of the cards among its descendants at a time. */
export function CardSlot({ children }: { readonly children: ReactNode }): ReactElement {
  const [queue] = useState(() => new CardQueue());
  return <CardQueueContext value={queue}>{children}</CardQueueContext>;
}

/** Requests the slot while `isRequested`. Returns whether this card is the most urgent, and so may render. */
export function useCard(kind: CardKind, isRequested: boolean): boolean {
  const queue = use(CardQueueContext);
  const id = useId();
  useLayoutEffect(
    () => (isRequested ? queue.addRequest(id, kind) : undefined),
    [queue, id, kind, isRequested],
  );
  return useStore(queue.visibleId) === id && isRequested;
}

interface CardProps {
  readonly kind: CardKind;
  readonly children: ReactNode;
}

/** Mounts `children` while no more urgent card is requested, so a hidden card's shortcuts are inactive. */
export function Card({ kind, children }: CardProps): ReactNode {
  return useCard(kind, true) && children;
}
