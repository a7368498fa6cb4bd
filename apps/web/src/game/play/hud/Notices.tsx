import type { SeatedView } from "@peaches/bots/hints";
import { formatPeachCount, type Intent, PING_PHRASES } from "@peaches/rules";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { formatDuration } from "../../../format";
import { useRoom } from "../../../room/room-context";
import { hintsSeen } from "../../../storage/preferences";
import { Button, IconButton } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Portrait } from "../../../ui/Pictures";
import { useStore } from "../../../ui/use-store";
import { KeyButton } from "../../input/Key";
import { getPickRefusal, listAcceptableOffers } from "../available-actions";
import { Card, useCard } from "../layout/Card";
import { PING_LABELS } from "../pings";
import { type Tip, TIPS } from "../tips";
import type { TargetingMode, WorldControls } from "../use-world-controls";

const TIP_MS = 7000;

/** A tip counts as seen, and starts its timeout, only once it is visible. */
export function TipNotice({ view }: { readonly view: SeatedView }): ReactElement {
  const [tip, setTip] = useState<Tip>();
  const isActive = view.you.status === "active";
  const seenIds = useStore(hintsSeen);
  const nextTip = useMemo(
    () =>
      isActive ? TIPS.find(({ id, isRelevant }) => !seenIds.includes(id) && isRelevant(view)) : undefined,
    [isActive, seenIds, view],
  );
  const isVisible = useCard("tip", isActive && (tip ?? nextTip) !== undefined);
  // A tip of higher priority replaces the current one.
  if (isVisible && nextTip && (!tip || TIPS.indexOf(nextTip) < TIPS.indexOf(tip))) setTip(nextTip);
  useEffect(() => {
    if (!tip) return;
    hintsSeen.update((ids) => (ids.includes(tip.id) ? ids : [...ids, tip.id]));
    const timer = setTimeout(() => setTip(undefined), TIP_MS);
    return () => clearTimeout(timer);
  }, [tip]);

  return (
    <div role="status" aria-label="Hint">
      {tip && isVisible && (
        <div key={tip.id} className="hud-notice card">
          <Icon name="bulb" />
          <p>{tip.text}</p>
          <IconButton
            icon="close"
            className="small"
            label="Dismiss the hint"
            onClick={() => setTip(undefined)}
          />
        </div>
      )}
    </div>
  );
}

const PICK_REFUSAL_MS = 4000;

/** Tells a rival why it cannot pick, on each entry to a grove. Mount it with the position as its `key`. */
export function PickRefusalNotice({ view }: { readonly view: SeatedView }): ReactElement | undefined {
  const [hasExpired, setExpired] = useState(false);
  const text = hasExpired ? undefined : getPickRefusal(view);
  const isVisible = useCard("refusal", text !== undefined);
  useEffect(() => {
    if (!isVisible) return;
    const timer = setTimeout(() => setExpired(true), PICK_REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [isVisible]);
  return isVisible ? <p className="hud-notice prompt card">{text}</p> : undefined;
}

interface OfferNoticeProps {
  readonly view: SeatedView;
  act(intent: Intent): void;
}

/** Shows the oldest offer that the player can accept. */
export function OfferNotice({ view, act }: OfferNoticeProps): ReactElement | undefined {
  const { seats, choices } = useRoom().snapshot;
  const [offer] = listAcceptableOffers(view);
  if (!offer) return undefined;
  const { seller: id, about, price, until } = offer;
  const seller = seats.find((seat) => seat.id === id);
  return (
    <Card kind="offer">
      <div key={id} className="hud-notice card">
        {seller && <Portrait role={seller.role} colour={seller.colour} />}
        <p>
          <bdi>{seller?.name}</bdi> can show you {about}.{" "}
          <small>{formatDuration(until - view.round, choices)}</small>
        </p>
        <KeyButton
          command="buy"
          tone="leaf"
          ignoresDoubleClick
          aria-label={`Buy for ${formatPeachCount(price)}`}
          onClick={() => act({ type: "interact", target: id })}
        >
          Buy for {price}
        </KeyButton>
      </div>
    </Card>
  );
}

const TARGETING_PROMPTS: Record<TargetingMode, string> = {
  flag: "Which way is the pit? Choose a direction.",
  ping: "Choose a cell to show your team.",
};

/** Shows the targeting prompt, or else the latest warning. */
export function PromptNotice({
  controls: { targetingMode, warning, pingPhrase, setPingPhrase },
}: {
  readonly controls: WorldControls;
}): ReactElement | undefined {
  const text = targetingMode ? TARGETING_PROMPTS[targetingMode] : warning;
  const isVisible = useCard(targetingMode ? "targeting" : "warning", text !== undefined);
  if (!isVisible) return undefined;
  if (targetingMode !== "ping" || !pingPhrase) return <p className="hud-notice prompt card">{text}</p>;
  return (
    <div className="hud-notice ping-picker card">
      <div role="group" aria-label="Phrase">
        {PING_PHRASES.map((phrase) => (
          <Button key={phrase} aria-pressed={phrase === pingPhrase} onClick={() => setPingPhrase(phrase)}>
            {PING_LABELS[phrase]}
          </Button>
        ))}
      </div>
      <p>{text}</p>
    </div>
  );
}

/** Reports that the target is unreachable, and lets the host end the game early. */
export function TooFewPeachesNotice(): ReactElement | undefined {
  const { connection, snapshot, isHost } = useRoom();
  const [isDismissed, setDismissed] = useState(false);
  const isUnreachable = snapshot.viewSnapshot.view?.home.tooFew === true && snapshot.phase === "playing";
  if (!useCard("tooFew", isUnreachable && !isDismissed)) return undefined;
  // Ending a daily game would forfeit its score and possibly a streak.
  const canEndGame = isHost && !snapshot.daily;
  const suggestion = snapshot.daily
    ? "Play on: each one still counts for your score."
    : "The host can end the game.";
  return (
    <div className="hud-notice card">
      <Icon name="warning" />
      <p>Too few peaches are left to win.{!canEndGame && ` ${suggestion}`}</p>
      {canEndGame && (
        <Button tone="alarm" onClick={() => connection.send("lobby", undefined)}>
          End the game
        </Button>
      )}
      <IconButton icon="close" className="small" label="Play on" onClick={() => setDismissed(true)} />
    </div>
  );
}
