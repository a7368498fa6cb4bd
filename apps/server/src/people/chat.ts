import type { ChatLine, ValidatedMessage } from "@peaches/protocol";
import type { Person } from "./person";

const MAX_RECENT_LINES = 30;

/** The most recent chat lines, which are sent to each joining client. */
export class ChatHistory {
  recent: readonly ChatLine[] = [];

  /** Returns undefined for a duplicate `key`, which a client resends if it missed the echo. */
  add(person: Person, { text, key }: ValidatedMessage<"chat">): ChatLine | undefined {
    if (key && this.recent.some((line) => line.key === key && line.person === person.id)) return undefined;
    const id = (this.recent.at(-1)?.id ?? 0) + 1;
    const line = { id, person: person.id, name: person.name, text, ...(key && { key }) };
    this.recent = [...this.recent, line].slice(-MAX_RECENT_LINES);
    return line;
  }
}
