import { type ChatLine, countCharacters, isBlank, isTooLong, LIMITS, normalizeText } from "@peaches/protocol";
import { type ReactElement, type SubmitEvent } from "react";
import { IconButton } from "../../ui/Button";
import { useAutoScroll } from "../../ui/use-auto-scroll";
import { useStore } from "../../ui/use-store";
import { useRoom } from "../room-context";

interface ChatPanelProps {
  readonly autoFocus?: boolean;
  onSent?(): void;
}

export function ChatPanel({ autoFocus, onSent }: ChatPanelProps): ReactElement {
  const { connection, snapshot, me } = useRoom();
  const { chat } = connection;
  const lines = useStore(chat.lines);
  const pendingLines = useStore(chat.pendingLines);
  const draft = useStore(chat.draft);
  const list = useAutoScroll<HTMLDivElement>(pendingLines.at(-1) ?? lines);
  const text = normalizeText(draft);
  const exceedsLimit = isTooLong(text, LIMITS.chat);
  const excessLength = countCharacters(text) - LIMITS.chat;
  const isEnabled = snapshot.choices.chat;

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (exceedsLimit) return;
    if (!isBlank(text)) chat.sendLine(text);
    chat.draft.set("");
    onSent?.();
  }

  return (
    <div className="chat stack">
      <div ref={list} className="chat-lines" role="log" aria-label="Chat messages" tabIndex={0}>
        {lines.length + pendingLines.length === 0 && <small>Nobody has said anything yet.</small>}
        {lines.map((line) => (
          <ChatMessage key={line.id} line={line} />
        ))}
        {pendingLines.map(({ key, text }) => (
          <ChatMessage key={key} line={{ name: me?.name ?? "", text }} className="unsent" />
        ))}
      </div>
      <form onSubmit={handleSubmit}>
        <input
          value={draft}
          dir="auto"
          aria-label="Chat message"
          placeholder={isEnabled ? "Say something" : "The host has turned chat off"}
          autoComplete="off"
          autoFocus={autoFocus}
          disabled={!isEnabled}
          onChange={(event) => chat.draft.set(event.target.value)}
        />
        <IconButton type="submit" icon="send" label="Send" disabled={!isEnabled} />
      </form>
      {exceedsLimit && (
        <p className="problem" role="alert">
          A message has at most {LIMITS.chat} characters{excessLength > 0 && `: cut ${excessLength}`}.
        </p>
      )}
    </div>
  );
}

export function ChatMessage({
  line,
  className,
}: {
  readonly line: Pick<ChatLine, "name" | "text">;
  readonly className?: string;
}): ReactElement {
  return (
    <p className={className}>
      <b>
        <bdi>{line.name}</bdi>:
      </b>{" "}
      <bdi>{line.text}</bdi>
    </p>
  );
}
