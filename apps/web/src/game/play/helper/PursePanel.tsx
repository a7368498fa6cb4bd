import type { SeatedView } from "@peaches/bots/hints";
import type { RoomInfo } from "@peaches/protocol";
import { DASH_TURNS, type Intent, LANTERN_ROUNDS, priceOf, type Ware, WARES } from "@peaches/rules";
import { type ReactElement, useState } from "react";
import { formatDuration } from "../../../format";
import { useRoom } from "../../../room/room-context";
import { Icon } from "../../../ui/Icon";
import { DroppyLegend } from "../../droppy/DroppyLegend";
import { KeyButton } from "../../input/Key";
import "./PursePanel.css";

const WARE_NAMES: Readonly<Record<Ware, string>> = { dash: "Dash", plank: "Plank", lantern: "Lantern" };

function describeWare(ware: Ware, choices: RoomInfo["choices"]): string {
  if (ware === "dash") return `${2 * DASH_TURNS} steps at double speed`;
  return ware === "plank"
    ? "Bridges your next pit"
    : `Pushes back the dark: +${formatDuration(LANTERN_ROUNDS, choices).replace(" ", "\u00a0")}, stars too`;
}

/** The amount of `ware` held. A dash is counted in remaining steps. */
function getOwnedCount(ware: Ware, { you: { notes }, home }: SeatedView): number {
  return { dash: 2 * (notes.dash ?? 0), plank: notes.planks ?? 0, lantern: home.lanterns ?? 0 }[ware];
}

interface PursePanelProps {
  readonly view: SeatedView;
  act(intent: Intent): void;
}

/**
 * Home's purse and the wares that a Helper seat can buy. A ware is listed from the first time that it is
 * affordable.
 */
export function PursePanel({ view, act }: PursePanelProps): ReactElement | undefined {
  const { choices } = useRoom().snapshot;
  const { home, settings, you } = view;
  const { purse = 0 } = home;
  const [maxBalance, setMaxBalance] = useState(purse);
  if (purse > maxBalance) setMaxBalance(purse);
  if (you.notes.dash === undefined || home.purse === undefined) return undefined;

  const forSale = WARES.filter((ware) => ware !== "lantern" || settings.duskRounds !== null);
  const isUnlocked = (ware: Ware): boolean =>
    maxBalance >= priceOf(ware, {}) || getOwnedCount(ware, view) > 0;
  const [nextWare] = forSale
    .filter((ware) => !isUnlocked(ware))
    .sort((a, b) => priceOf(a, home) - priceOf(b, home));
  return (
    <section className="purse card" aria-label="Home's purse">
      <h2>
        <Icon name="purse" />
        <span className="verbose">Home's purse</span>
        <b key={purse} data-testid="purse">
          {purse}
        </b>
      </h2>
      {forSale.filter(isUnlocked).map((ware) => {
        const [price, ownedCount] = [priceOf(ware, home), getOwnedCount(ware, view)];
        return (
          <KeyButton
            key={ware}
            command={ware}
            className="ware"
            icon={ware}
            tone="leaf"
            ignoresDoubleClick
            aria-disabled={price > purse}
            onClick={() => act({ type: "buy", ware })}
          >
            <span className="ware-name">{WARE_NAMES[ware]}</span>
            <small>{describeWare(ware, choices)}</small>
            <span className="ware-price">
              <Icon name="purse" label="Costs" />
              {price}
            </span>
            {ownedCount > 0 && (
              <span className="ware-held">
                <span className="visually-hidden">You have</span> {ownedCount}
              </span>
            )}
          </KeyButton>
        );
      })}
      {nextWare && you.status === "standby" && (
        <small className="purse-next">
          Catch prizes: {priceOf(nextWare, home)} coins buy a {nextWare}.
        </small>
      )}
      {!forSale.some(isUnlocked) && you.status === "standby" && <DroppyLegend hasPurse />}
    </section>
  );
}
