import type { SeatedView } from "@peaches/bots/hints";
import {
  BASKET_SIZE,
  formatPeachCount,
  type Intent,
  type PlayerId,
  type PlayerView,
  pluralize,
} from "@peaches/rules";
import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { PeachPicture, Portrait } from "../../../ui/Pictures";
import { Key, KeyButton } from "../../input/Key";
import { COMMAND_KEYS, type KeyCommand } from "../../input/key-bindings";
import { useGameKey } from "../../input/use-keyboard";
import {
  type Basket,
  estimateHealing,
  getBaskets,
  getHandOverLoad,
  getNextBasket,
  type OpenCall,
  suggestBasket,
} from "./calls";
import "./CallList.css";

interface CallCardProps {
  readonly view: SeatedView;
  readonly call: OpenCall;
  readonly command: KeyCommand | undefined;
  /** Undefined if Home chooses the basket size. */
  readonly basket: Basket | undefined;
  onBasketChange(basket: Basket | undefined): void;
  onAnswer(): void;
}

/** One open call. Clicking the card answers it with the selected `basket`. */
function CallCard(props: CallCardProps): ReactElement {
  const { view, call, command, basket, onAnswer } = props;
  const { caller, route, isForLoad, slowHelper } = call;
  const load = getHandOverLoad(view, caller, basket?.size ?? BASKET_SIZE);
  return (
    <li className="call-card">
      <KeyButton
        command={command}
        className="call-face"
        tone={slowHelper ? "plain" : isForLoad ? "peach" : "alarm"}
        aria-disabled={view.home.stockpile === 0}
        onClick={onAnswer}
      >
        <Portrait role={caller.role} colour={caller.colour} />
        <span className="call-title">
          {isForLoad ? "Carry for" : "Help"} <bdi>{caller.name}</bdi>
        </span>
        <span className="call-facts">
          {!isForLoad && (
            <span>
              <Icon name={caller.lame ? "lame" : "heart"} />{" "}
              <span className="verbose">{caller.lame ? "limping" : "very weak"}</span>
            </span>
          )}
          {load > 0 && (
            <b>
              <PeachPicture label="Peaches to bring Home:" /> {load}
            </b>
          )}
          <span>{pluralize(route.length, "step")}</span>
        </span>
        <CallDeadline view={view} call={call} />
      </KeyButton>
      {!isForLoad && <BasketPicker {...props} />}
    </li>
  );
}

/** The most important warning, over a bar of the time left to choose. */
function CallDeadline({ view, call }: Pick<CallCardProps, "view" | "call">): ReactElement {
  const { slowHelper, fallRisk, roundsLeft = 0 } = call;
  const isStockEmpty = view.home.stockpile === 0;
  const remainingFraction = isStockEmpty ? 0 : roundsLeft / Math.max(1, view.settings.dispatchRounds ?? 1);
  const warning = fallRisk === 1 ? "Crosses a pit" : "May cross pits";
  const status = slowHelper ? "A slow Helper is going" : "Waiting for you";
  return (
    <span
      className="call-urgency"
      data-certain-fall={fallRisk === 1}
      style={{ backgroundSize: `${100 * remainingFraction}% 100%` }}
    >
      {fallRisk > 0 && !isStockEmpty && <Icon name="warning" />}{" "}
      {isStockEmpty ? "No peaches to send yet" : fallRisk > 0 ? warning : status}
    </span>
  );
}

/** One button that cycles, because radio inputs would capture the arrow keys that the board needs. */
function BasketPicker({ view, basket, onBasketChange }: CallCardProps): ReactElement | undefined {
  const baskets = getBaskets(view.home);
  if (!basket) return undefined;
  const peachCount = Math.min(basket.size, view.home.stockpile);
  if (baskets.length === 1)
    return (
      <p className="basket-fixed">
        <Icon name="basket" label="Basket of" /> {peachCount}
      </p>
    );
  return (
    <Button
      className="basket"
      icon="basket"
      aria-label={`${basket.name} basket of ${peachCount}: change`}
      title={`${formatPeachCount(peachCount)}, which heal about ${estimateHealing(peachCount)}`}
      onClick={() => onBasketChange(getNextBasket(baskets, basket))}
    >
      {basket.name}
    </Button>
  );
}

const CALL_KEYS: readonly KeyCommand[] = ["firstCall", "secondCall", "thirdCall"];

interface CallListProps {
  readonly view: SeatedView;
  readonly calls: readonly OpenCall[];
  /** The hint's intent, which the action key performs. */
  readonly suggestedIntent: Intent | undefined;
  act(intent: Intent): void;
}

/** Lists `calls`, which must not be empty. Its shortcuts do not overlap Droppy's movement keys. */
export function CallList({ view, calls, suggestedIntent, act }: CallListProps): ReactElement {
  const [chosenBaskets, setChosenBaskets] = useState<Readonly<Record<PlayerId, Basket | undefined>>>({});
  const baskets = getBaskets(view.home);
  const getBasket = (caller: PlayerView): Basket | undefined =>
    chosenBaskets[caller.id] ?? suggestBasket(baskets, caller);
  const answerCall = ({ caller }: OpenCall): void =>
    act({ type: "answer", caller: caller.id, basket: getBasket(caller)?.size });

  useGameKey("act", () => {
    const call = calls.find(
      ({ caller }) => suggestedIntent?.type === "answer" && suggestedIntent.caller === caller.id,
    );
    if (call) answerCall(call);
  });
  useGameKey("basket", () =>
    setChosenBaskets(
      Object.fromEntries(calls.map(({ caller }) => [caller.id, getNextBasket(baskets, getBasket(caller))])),
    ),
  );

  return (
    <section className="calls card" aria-label="Calls">
      <h2>
        <Icon name="bell" /> {calls.length > 1 ? "Whom will you help?" : "A call for you!"}
      </h2>
      <ul>
        {calls.map((call, index) => (
          <CallCard
            key={call.caller.id}
            view={view}
            call={call}
            command={CALL_KEYS[index]}
            basket={getBasket(call.caller)}
            onBasketChange={(basket) => setChosenBaskets({ ...chosenBaskets, [call.caller.id]: basket })}
            onAnswer={() => answerCall(call)}
          />
        ))}
      </ul>
      {baskets.length > 0 && calls.some(({ isForLoad }) => !isForLoad) && (
        <small className="verbose">
          The basket comes out of the stockpile.{" "}
          {baskets.length > 1 ? (
            <span className="key-hint">
              <Key code={COMMAND_KEYS.basket} /> changes it.
            </span>
          ) : (
            "This Home chooses its size."
          )}
        </small>
      )}
    </section>
  );
}
