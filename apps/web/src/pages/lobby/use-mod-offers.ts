import { useState } from "react";
import type { ClassFile } from "../../user-files/file-store";
import { useRoom } from "../../room/room-context";
import { getListedFileName } from "../../user-files/upload";
import { sendModOffer } from "../../room/offer-mod";

/** A mod that this client has sent and the room has not listed: it is pending or was rejected. */
export interface ModOffer {
  readonly name: string;
  readonly errorMessage?: string;
}

interface ModOffers {
  readonly offers: readonly ModOffer[];
  offer(source: ClassFile): void;
  dismiss(offer: ModOffer): void;
}

export function useModOffers(): ModOffers {
  const { connection } = useRoom();
  const [offers, setOffers] = useState<readonly ModOffer[]>([]);
  const dismiss = (offer: ModOffer): void => setOffers((all) => all.filter((other) => other !== offer));

  return {
    offers,
    dismiss,
    offer(source) {
      const offer = { name: getListedFileName(source.name) };
      setOffers((all) => [...all.filter(({ name }) => name !== offer.name), offer]);
      sendModOffer(connection, source).then(
        () => dismiss(offer),
        ({ message }: Error) =>
          setOffers((all) =>
            all.map((other) => (other === offer ? { ...offer, errorMessage: message } : other)),
          ),
      );
    },
  };
}
