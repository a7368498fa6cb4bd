// The actions, counters and questions that a mod adds to the HUD.
import type { SeatedView } from "@peaches/bots/hints";
import { type ActionView, formatPeachCount, type Intent, type Terms } from "@peaches/rules";
import type { ReactElement } from "react";
import { formatDuration } from "../../../format";
import { useRoom } from "../../../room/room-context";
import { Portrait } from "../../../ui/Pictures";
import { KeyButton } from "../../input/Key";
import { useGameKey } from "../../input/use-keyboard";
import { useCard } from "../layout/Card";
import type { WorldControls } from "../use-world-controls";
import "./ModControls.css";

interface ModControlProps {
  readonly view: SeatedView;
  act(intent: Intent): void;
}

interface ModActionButtonProps extends Pick<ModControlProps, "act"> {
  readonly action: ActionView;
  /** Whether the primary button shows this action. Only its keyboard shortcut is then registered. */
  readonly isPrimary: boolean;
}

function ModActionButton({ action, isPrimary, act }: ModActionButtonProps): ReactElement | undefined {
  const command = `action${action.key}` as const;
  const performAction = (): void => act({ type: "use", action: action.name });
  useGameKey(isPrimary ? command : undefined, performAction);
  return isPrimary ? undefined : (
    <KeyButton command={command} className="mod-action" tone="leaf" onClick={performAction}>
      <bdi>{action.label}</bdi>
    </KeyButton>
  );
}

interface ModActionBarProps extends Pick<ModControlProps, "view"> {
  readonly controls: WorldControls;
}

/** A mod's counters, and a button for each of its actions. */
export function ModActionBar({ view, controls: { primaryAction, act } }: ModActionBarProps): ReactElement {
  const intent = primaryAction?.intent;
  return (
    <>
      <ModCounters view={view} />
      {view.you.actions && (
        <div className="mod-actions" role="group" aria-label="Your role's actions">
          {view.you.actions.map((action) => (
            <ModActionButton
              key={action.name}
              action={action}
              isPrimary={intent?.type === "use" && intent.action === action.name}
              act={act}
            />
          ))}
        </div>
      )}
    </>
  );
}

function ModCounters({ view: { you } }: Pick<ModControlProps, "view">): ReactElement | undefined {
  return (
    you.counters && (
      <ul className="counters" aria-label="Counters">
        {you.counters.map(({ label, value }) => (
          <li key={label}>
            <bdi>{label}</bdi> <b>{value}</b>
          </li>
        ))}
      </ul>
    )
  );
}

/** Shows the oldest open question. The mod supplies the text, and the game formats the terms. */
export function ModQuestionCard({ view, act }: ModControlProps): ReactElement | undefined {
  const { seats, choices } = useRoom().snapshot;
  const question = view.you.questions?.[0];
  if (!useCard("question", question !== undefined) || !question) return undefined;
  const { asker, text, price, until } = question;
  const askingPlayer = view.players.find(({ id }) => id === asker) ?? seats.find(({ id }) => id === asker);
  return (
    <section key={asker} className="hud-notice question card" aria-label="A question">
      {askingPlayer && <Portrait role={askingPlayer.role} colour={askingPlayer.colour} />}
      <p>
        <b>
          <bdi>{askingPlayer?.name ?? "Somebody"}</bdi>:
        </b>{" "}
        <bdi>{text}</bdi>
        <small>
          {formatTerms(question)} {formatDuration(until - view.round, choices)}
        </small>
      </p>
      <KeyButton
        command="accept"
        tone="leaf"
        disabled={view.you.peaches < price}
        onClick={() => act({ type: "accept", asker })}
      >
        Yes
      </KeyButton>
      <KeyButton command="decline" onClick={() => act({ type: "decline", asker })}>
        No
      </KeyButton>
    </section>
  );
}

function formatTerms({ price, gives, heals }: Terms): string {
  const gains = [gives > 0 && formatPeachCount(gives), heals > 0 && `${heals} health`].filter(Boolean);
  const parts = [
    price > 0 && `pay ${formatPeachCount(price)}`,
    gains.length > 0 && `get ${gains.join(" and ")}`,
  ];
  return parts.some(Boolean) ? `You ${parts.filter(Boolean).join(" and ")} ·` : "";
}
