import { Store } from "@peaches/client/store";
import type { ChatLine, ClientMessage } from "@peaches/protocol";
import { generateSecret } from "../storage/identity";
import { createPersistentStore, hasShape, isArrayOf, isString } from "../storage/create-store";

const MAX_LINES = 100;

type PendingLine = Required<ClientMessage<"chat">>;

/** The client's chat state. Pending lines and the draft persist across screens, reconnections and reloads. */
export class ChatStore {
  readonly lines = new Store<readonly ChatLine[]>([]);
  /** Sent lines that the room has not yet echoed. */
  readonly pendingLines: Store<readonly PendingLine[]>;
  readonly draft: Store<string>;
  /** Whether the chat overlay is open. */
  readonly isOpen = new Store(false);

  constructor(
    roomCode: string,
    private readonly send: (line: PendingLine) => void,
  ) {
    this.pendingLines = createPersistentStore(
      `unsent.${roomCode}`,
      [],
      isArrayOf(hasShape<PendingLine>({ text: "", key: "" })),
      "sessionStorage",
    );
    this.draft = createPersistentStore(`draft.${roomCode}`, "", isString, "sessionStorage");
  }

  sendLine(text: string): void {
    const line = { text, key: generateSecret() };
    this.pendingLines.set([...this.pendingLines.get(), line]);
    this.send(line);
  }

  resendPending(): void {
    for (const line of this.pendingLines.get()) this.send(line);
  }

  /** Moves the refused line with `key` back into the draft. */
  restoreToDraft(key: string): void {
    const line = this.pendingLines.get().find((item) => item.key === key);
    if (!line) return;
    this.pendingLines.set(this.pendingLines.get().filter((item) => item !== line));
    this.draft.set(`${this.draft.get()} ${line.text}`.trim());
  }

  /** Merges `lines` without duplicates: the room resends recent lines on reconnection. */
  receiveLines(lines: readonly ChatLine[]): void {
    const knownLines = this.lines.get();
    const newLines = lines.filter(
      (line) => !knownLines.some(({ id, text }) => id === line.id && text === line.text),
    );
    this.pendingLines.set(
      this.pendingLines.get().filter(({ key }) => !lines.some((line) => line.key === key)),
    );
    if (newLines.length > 0)
      this.lines.set(
        [...knownLines.filter(({ id }) => id < (newLines[0]?.id ?? 0)), ...newLines].slice(-MAX_LINES),
      );
  }
}
