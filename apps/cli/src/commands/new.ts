import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname, parse } from "node:path";
import type { Writable } from "node:stream";
import { STARTERS } from "@peaches/bots/user-bot";
import { REPLACEABLE, SKELETONS } from "@peaches/checker/skeletons";
import * as library from "@peaches/library";
import { BUILT_IN_REGISTRY, CATCHER, escapeControls } from "@peaches/rules";
import { Command } from "commander";
import { createFileError, listCodeFiles, readText } from "../files";
import { createChoiceParser, parseNonBlank } from "../flags";
import { formatCommandLine } from "../output";
import { UserError } from "../user-error";

/** The map letters used by the code in the directory of `file`. That code is read as text, and never run. */
async function findUsedLetters(file: string): Promise<string[]> {
  const files = await listCodeFiles(dirname(file)).catch(() => []);
  const texts = await Promise.all(files.map((each) => readText(each).catch(() => "")));
  const matches = texts.join("\n").matchAll(/\bletter["']?\s*:\s*["'`](.)["'`]/g);
  return Array.from(matches, ([, letter = ""]) => letter.toUpperCase());
}

/**
 * A starter's identifiers. They derive from the file's name, so that different users' starters seldom
 * conflict.
 */
interface StarterNames {
  readonly id: string;
  readonly name: string;
  readonly className: string;
  /** Not used by a built-in location or by another file. */
  readonly letter: string;
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Leaves room for "my-" within the maximum length of an id. */
const MAX_STEM_LENGTH = 21;
const RESERVED_WORDS = [
  ...[...BUILT_IN_REGISTRY.locations, ...BUILT_IN_REGISTRY.roles, CATCHER].map(({ id }) => id),
  ...Object.keys(library),
  ...["helper-seat", "constructor", "role", "location-kind", "set", "string"],
].map(normaliseWord);

/** "hot-spring.ts" gives Hot spring, and "pit.ts" My pit. `fallback` is for a name with no Latin letters. */
function getStarterNames(file: string, fallback: string, takenLetters: readonly string[] = []): StarterNames {
  const stem = parse(file)
    .name.normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .slice(0, MAX_STEM_LENGTH);
  const stemWords = stem.match(/[a-z][a-z\d]*/g) ?? [fallback];
  const isUsable = stemWords.join("").length > 1 && !RESERVED_WORDS.includes(stemWords.join(""));
  const words = isUsable ? stemWords : ["my", ...stemWords];
  const candidateLetters = [
    ...stemWords
      .filter((word) => word !== "my")
      .join("")
      .toUpperCase(),
    ...ALPHABET,
  ];
  const isFree = (candidate: string): boolean =>
    ALPHABET.includes(candidate) &&
    !takenLetters.includes(candidate) &&
    BUILT_IN_REGISTRY.locations.every(({ letter }) => letter !== candidate);
  return {
    id: words.join("-"),
    name: capitaliseFirstLetter(words.join(" ")),
    className: words.map(capitaliseFirstLetter).join(""),
    letter: candidateLetters.find(isFree) ?? "X",
  };
}

function capitaliseFirstLetter(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function normaliseWord(word: string): string {
  return word.toLowerCase().replaceAll("-", "");
}

function createLocationStarter({ id, name, className, letter }: StarterNames): string {
  return `import { Location } from "peaches-adventure";
import type { LocationKind, Player } from "peaches-adventure";

export default class ${className} extends Location {
  static readonly kind: LocationKind = {
    id: "${id}",
    name: "${name}",
    letter: "${letter}", // in a scenario's map
    glyph: "★", // on its signpost
    colour: "#3f9fe0",
    help: "Gives each player 20 health, once.",
    hidden: false, // true makes it a surprise, like a pit
  };

  // If another class has that letter, this one takes a free one.
  static readonly anyLetterWillDo = true;

  // Fields are saved with the game.
  private visitors = new Set<Player>();

  override enter(player: Player): void {
    super.enter(player);
    if (this.visitors.has(player)) return;
    this.visitors.add(player);
    const gain = player.heal(20);
    player.narrate(\`rested and gained \${gain} health\`);
  }
}
`;
}

function createPlayerStarter({ id, name, className }: StarterNames): string {
  return `import { HunterBot, PeachHunter } from "peaches-adventure";
import type { Player, Role } from "peaches-adventure";

export default class ${className} extends PeachHunter {
  static override readonly role: Role = {
    id: "${id}",
    name: "${name}",
    side: "team", // or "rival"
    glyph: "${name.charAt(0)}", // on its badge
    colour: "#9466dd",
    help: "Carries only 40 peaches, but cheers up team-mates: 5 health at each meeting.",
  };

  // It plays the seat while no person does. Any subclass of Bot will do.
  static readonly bot = HunterBot;

  override get capacity(): number {
    return 40;
  }

  override interact(other: Player): void {
    if (other.isOnTeam && other.heal(5) > 0) this.narrate("cheered up", other);
  }
}
`;
}

const TEMPLATES = ["bot", "location", "player", ...REPLACEABLE] as const;
type Template = (typeof TEMPLATES)[number];

const WRITE_ERROR_MESSAGES: Readonly<Record<string, string>> = {
  EEXIST: "It exists already, and was left as it is. Choose another name.",
  ENOTDIR: "Part of that path is a file, not a folder.",
  EACCES: "You do not have permission to write there.",
};

export function createNewCommand(stdout: Writable = process.stdout): Command {
  return new Command("new")
    .description("write a small working bot, location or role, or the skeleton of a built-in to fill in")
    .argument("<what>", TEMPLATES.join(", "), createChoiceParser(TEMPLATES))
    .argument("<file>", "a new TypeScript file, such as hot-spring.ts", parseNonBlank)
    .action(async (template: Template, file: string) => {
      await writeNewFile(file, await getTemplateSource(template, file));
      stdout.write(`${escapeControls(`Wrote ${file}. ${formatNextStep(template, file)}`)}\n`);
    });
}

async function getTemplateSource(template: Template, file: string): Promise<string> {
  if (template === "bot") return STARTERS.hunter;
  if (template === "location")
    return createLocationStarter(getStarterNames(file, template, await findUsedLetters(file)));
  return template === "player" ? createPlayerStarter(getStarterNames(file, template)) : SKELETONS[template];
}

async function writeNewFile(file: string, text: string): Promise<void> {
  if (/^\.[cm]?js$/i.test(extname(file)))
    throw new UserError(
      escapeControls(`${file}: The starters are TypeScript. Choose a name that ends in .ts.`),
    );
  // An error that prevents `mkdir` also prevents `writeFile`, and is reported below.
  await mkdir(dirname(file), { recursive: true }).catch(() => {});
  await writeFile(file, text, { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    throw createFileError(file, error, WRITE_ERROR_MESSAGES);
  });
}

function formatNextStep(template: Template, file: string): string {
  if (template === "bot")
    return `Try it with: ${formatCommandLine("simulate --games 5 --bot hunter=", file)}`;
  if (template === "location" || template === "player")
    return `Try it with: ${formatCommandLine("serve --mod", file)}`;
  return `Fill in each TODO, and try it with: ${formatCommandLine("check", file)}`;
}
