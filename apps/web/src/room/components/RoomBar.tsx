import { type KeyboardEvent, type ReactElement, useRef, useState } from "react";
import { useIsPractice } from "../use-daily";
import type { ChatLine } from "@peaches/protocol";
import { useGameKey } from "../../game/input/use-keyboard";
import { MuteButton } from "../../sound/MuteButton";
import { playUiSound } from "../../sound/play-sounds";
import { IconButton } from "../../ui/Button";
import { useExpiringList } from "../../ui/use-expiring-list";
import { useSignal, useStore } from "../../ui/use-store";
import { ChatMessage, ChatPanel } from "./ChatPanel";
import { ProjectControls } from "./ProjectControls";
import { useRoom } from "../room-context";
import { RoomMenu } from "./RoomMenu";

/** Shows whether a daily game counts. It takes the position of the chat button, which a daily room lacks. */
function DailyTag({ day }: { readonly day: string }): ReactElement {
  const isPractice = useIsPractice(day);
  return (
    <b className="daily-tag" role="status" data-practice={isPractice}>
      {isPractice !== undefined && (isPractice ? "Practice" : describeAttempt(day))}
    </b>
  );
}

/** "Today’s try" or "Wednesday’s try", since a try can be resumed after its `day`. */
function describeAttempt(day: string): string {
  if (new Date().toISOString().startsWith(day)) return "Today’s try";
  return `${new Date(day).toLocaleDateString("en-GB", { weekday: "long", timeZone: "UTC" })}’s try`;
}

const CHAT_LINE_MS = 6000;
const MAX_VISIBLE_LINES = 3;
const IME_KEY_CODE = 229;

/**
 * The toolbar in the corner of a game screen. Hidden while the results are shown, which render `RoomButtons`
 * themselves.
 */
export function RoomBar(): ReactElement | undefined {
  return useRoom().snapshot.results ? undefined : <RoomButtons />;
}

export function RoomButtons(): ReactElement {
  const { choices, daily, project, phase } = useRoom().snapshot;
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <div className="room-bar">
      {daily && <DailyTag day={daily} />}
      {project && phase === "playing" && <ProjectControls project={project} />}
      <MuteButton />
      {choices.chat && <ChatOverlay />}
      <IconButton icon="menu" label="Menu" onClick={() => setMenuOpen(true)} />
      {isMenuOpen && <RoomMenu onClose={() => setMenuOpen(false)} />}
    </div>
  );
}

/** The chat button and panel. While the panel is closed, new lines are shown for `CHAT_LINE_MS`. */
function ChatOverlay(): ReactElement {
  const { connection, me } = useRoom();
  const { chat } = connection;
  const isOpen = useStore(chat.isOpen);
  const pendingLines = useStore(chat.pendingLines);
  const [recentLines, addRecentLine] = useExpiringList<{ line: ChatLine }>(CHAT_LINE_MS);
  const previousFocus = useRef<Element>(null);

  function openChat(): void {
    previousFocus.current = document.activeElement;
    chat.isOpen.set(true);
  }

  function closeChat(): void {
    if (previousFocus.current instanceof HTMLElement) previousFocus.current.focus();
    chat.isOpen.set(false);
  }

  /**
   * During IME composition, Escape cancels the candidate. Safari reports `isComposing` as false then, but
   * sets `keyCode` to 229.
   */
  function closeOnEscape({ key, nativeEvent }: KeyboardEvent): void {
    if (key === "Escape" && !nativeEvent.isComposing && nativeEvent.keyCode !== IME_KEY_CODE) closeChat();
  }

  useGameKey("chat", openChat);
  useSignal(chat.lines, (lines) => {
    const line = lines.at(-1);
    if (line) addRecentLine({ line });
    if (line?.person !== me?.id) playUiSound("chat");
  });

  return (
    <>
      <IconButton icon="chat" label="Chat" aria-expanded={isOpen} onClick={isOpen ? closeChat : openChat} />
      {isOpen ? (
        <div className="chat-overlay card" onKeyDown={closeOnEscape}>
          <ChatPanel autoFocus onSent={closeChat} />
        </div>
      ) : (
        <div className="chat-overlay chat-recent" aria-live="polite">
          {recentLines.slice(-MAX_VISIBLE_LINES).map(({ id, line }) => (
            <ChatMessage key={id} line={line} className="card" />
          ))}
          {pendingLines.slice(-MAX_VISIBLE_LINES).map(({ key, text }) => (
            <ChatMessage key={key} line={{ name: me?.name ?? "", text }} className="card unsent" />
          ))}
        </div>
      )}
    </>
  );
}
