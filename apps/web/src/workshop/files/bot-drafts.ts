import { STARTERS } from "@peaches/bots/user-bot";
import { addBackupFile, createSourceStore, fileNames } from "../../user-files/file-store";
import type { PersistentStore } from "../../storage/persistent-store";

/** The starter for a role that a mod adds. */
const GENERIC_STARTER = `import { Bot, DIRECTIONS } from "peaches-adventure";
import type { Decision, Random, View } from "peaches-adventure";

/** Wanders about. To improve it, teach it what its role is for. */
export default class MyBot extends Bot {
  override decide(view: View, memory: object, random: Random): Decision {
    return { intent: { type: "move", direction: random.pick(DIRECTIONS) }, reason: "Wandering" };
  }
}
`;

export function hasStarter(role: string): role is keyof typeof STARTERS {
  return Object.hasOwn(STARTERS, role);
}

/** The source of one role's bot, stored on every edit. */
export class BotDraft {
  private static readonly byRole = new Map<string, BotDraft>();
  readonly starter: string;
  readonly text: PersistentStore<string>;
  /** The text that the last `reset` replaced, or an empty string. */
  readonly backup: PersistentStore<string>;

  private constructor(readonly role: string) {
    this.starter = hasStarter(role) ? STARTERS[role] : GENERIC_STARTER;
    this.text = createSourceStore(`draft.${role}`, this.starter, () => this.file);
    this.backup = createSourceStore(`draftSetAside.${role}`, "", () => `${role}-set-aside.ts`);
  }

  /** The name by which it is imported. A user file has precedence, so that an upload keeps its name. */
  get file(): string {
    // A mod's role is likely to have a user file named `<role>.ts`.
    let name = hasStarter(this.role) ? `${this.role}.ts` : `${this.role}-bot.ts`;
    while (fileNames.get().includes(name)) name = name.replace(/\.ts$/, "-bot.ts");
    return name;
  }

  static forRole(role: string): BotDraft {
    const draft = BotDraft.byRole.get(role) ?? new BotDraft(role);
    BotDraft.byRole.set(role, draft);
    return draft;
  }

  /** The drafts of the built-in roles, and of any other role that has been opened. */
  static listAll(): BotDraft[] {
    return [...new Set([...Object.keys(STARTERS), ...BotDraft.byRole.keys()])].map(BotDraft.forRole);
  }

  reset(): void {
    const [text, backupText] = [this.text.get(), this.backup.get()];
    if (text.trim() && text !== backupText) {
      addBackupFile(this.file, "earlier", backupText);
      this.backup.set(text);
    }
    this.text.set(this.starter);
  }

  /** Swaps `text` and `backup`, so that neither is lost. */
  swapWithBackup(): void {
    const currentText = this.text.get();
    this.text.set(this.backup.get());
    this.backup.set(currentText === this.starter ? "" : currentText);
  }
}
