// The event types and their log messages. schemas.ts has their Zod schemas. Replays store events, so no event or
// field can be removed.
import { type DroppyItem, formatCatchMessage } from "./droppy/item";
import { formatPeachCount as peaches, pluralize } from "./format";
import type { PlayerId, SeatId } from "./identity";
import { getBearing, type Position, stepsBetween } from "./position";
import type { Settings } from "./settings";
import type { Ware } from "./wares";

/** An event whose subject is one player. */
export type PlayerEvent = Readonly<
  | { type: "moved"; from: Position }
  | { type: "carriedHome" }
  | { type: "took"; count: number }
  | { type: "dropped"; count: number; spilled: boolean }
  | { type: "deposited"; count: number; stockpile: number }
  | { type: "ate"; ripeness: number; bad: boolean; healthChange: number }
  | { type: "hurt"; cause: string; amount: number }
  | { type: "dodgedBees"; bees: number }
  | { type: "paidBear"; count: number }
  | { type: "wentOut" }
  | { type: "woke"; eaten: number }
  | { type: "discovered"; kind: string; place: Position; how: Discovery }
  | { type: "sensed"; clue: SensedClue }
  | { type: "reported"; count: number }
  | { type: "called"; isForLoad?: boolean }
  | { type: "dispatched"; caller: PlayerId; count: number; firstAid: number; isForLoad?: boolean }
  | {
      type: "rescued";
      caller: PlayerId;
      count: number;
      firstAid: number;
      rounds: number;
      isForLoad?: boolean;
    }
  | { type: "recalled"; caller: PlayerId; why: RecallReason }
  | { type: "retired"; returned: number }
  | { type: "offered"; buyer: PlayerId; about: string; price: number }
  | { type: "sold"; buyer: PlayerId; price: number }
  | { type: "stole"; victim: PlayerId; count: number }
  | { type: "confiscated"; thief: PlayerId; count: number }
  | { type: "lamed" }
  /** A Helper has cured a player who is not its caller. */
  | { type: "mended"; other: PlayerId }
  | { type: "recovered" }
  | { type: "rested"; amount: number }
  | { type: "tookLoad"; other: PlayerId; count: number }
  | { type: "planked" }
  | { type: "charted" }
  | { type: "beckoned" }
  | { type: "shook"; other: PlayerId; count: number }
  | { type: "stashed"; count: number }
  | { type: "asked"; other: PlayerId; text: string }
  | { type: "replied"; other: PlayerId; accepted: boolean }
  /** A hidden location refused entry. A known one refuses the turn instead, with no event. */
  | { type: "turnedAway"; reason: string }
  /** A mod's own text, which goes between the player's name and that of `other`. */
  | { type: "narrated"; deed: string; other?: PlayerId }
>;

export type WorldEvent = Readonly<
  | { type: "reachedGoal"; player: PlayerId; goal: number }
  | { type: "ripened" }
  | { type: "caught"; seat: SeatId; item: DroppyItem; column: number }
  | { type: "boardEnded"; seat: SeatId; points: number }
  | { type: "dusk"; stage: DuskStage }
  | { type: "bought"; seat: SeatId; ware: Ware; price: number }
  | { type: "tooFew" }
  | { type: "ended"; outcome: Ending["outcome"]; cause: Ending["cause"] }
>;

/** The subject and position of a player event. */
interface Actor {
  readonly player: PlayerId;
  readonly at: Position;
}

export type EventPayload = (PlayerEvent & Actor) | WorldEvent;
export type GameEvent = Readonly<EventPayload & { round: number }>;

export interface WitnessedEvent {
  readonly event: GameEvent;
  readonly witnesses: readonly SeatId[] | "everyone";
  /** Whether a team member is among the witnesses. */
  readonly knownToTeam: boolean;
}

/** The events of one intent, or of the end of one round. */
export interface Changes {
  readonly events: readonly WitnessedEvent[];
}

type NameResolver = (id: PlayerId | SeatId) => string;

/** The options that differ between the programmers' log and the players' log. */
interface FormatOptions {
  /** Formats the suffix of a location's name, for a player at `from`. */
  formatPlace(place: Position, from: Position): string;
  readonly hasDusk: boolean;
  readonly limpMessage: string;
}

type Formatters<Event extends { readonly type: string }> = {
  readonly [Each in Event as Each["type"]]: (
    event: Each,
    getName: NameResolver,
    options: FormatOptions,
  ) => string;
};

const HARM_MESSAGES: Readonly<Record<string, string>> = {
  bees: "was stung by bees",
  pit: "fell into a pit",
  bear: "was mauled by a bear",
  fatigue: "tired from walking",
  wrongFlag: "flagged a cell with no pit",
  lameness: "limped on a bad leg",
  dark: "was caught out in the dark",
};

const DISCOVERY_VERBS = { seen: "spotted", entered: "found", flagged: "flagged", bought: "was told of" };

const CLUE_MESSAGES = {
  draught: "felt a draught: a pit is one step away",
  snoring: "heard snoring: a bear is one step away",
};

const DUSK_MESSAGES = {
  near: "The sun is low. Soon the dark will close in from the edges.",
  falling: "Dusk is falling. Keep to the light!",
  late: "Night is nearly here. Bring everything Home!",
};

const RECALL_MESSAGES = {
  callerOut: (caller: string) => `${caller} is out`,
  tooSlow: () => "Home lost patience",
  callerWell: (caller: string) => `${caller} is well again`,
  noLoad: (caller: string) => `${caller} no longer needs a carrier`,
  relieved: () => "a faster Helper has set out",
};

const ENDING_MESSAGES = {
  target: "Home has all the peaches that it needs: the team wins!",
  roundLimit: "Time ran out before the stockpile was big enough.",
  allOut: "Every Hunter and Pit Finder is out.",
  hopeless: "Too few peaches are left in the world to reach the target.",
  finished: "Every catcher has run out of turns.",
};

const NIGHTFALL_MESSAGE = "Night fell before the harvest was in.";

export const DISCOVERIES = getKeys(DISCOVERY_VERBS);
export const SENSED_CLUES = getKeys(CLUE_MESSAGES);
export const DUSK_STAGES = getKeys(DUSK_MESSAGES);
export const RECALL_REASONS = getKeys(RECALL_MESSAGES);
export const ENDING = { outcome: ["won", "lost"] as const, cause: getKeys(ENDING_MESSAGES) };

export type Discovery = keyof typeof DISCOVERY_VERBS;
type SensedClue = keyof typeof CLUE_MESSAGES;
type DuskStage = keyof typeof DUSK_MESSAGES;
export type RecallReason = keyof typeof RECALL_MESSAGES;
export type Ending = Readonly<{ outcome: "won" | "lost"; cause: keyof typeof ENDING_MESSAGES }>;
export type Outcome = "playing" | Ending["outcome"];

/** Each message follows the player's name. */
const PLAYER_EVENT_FORMATTERS: Formatters<PlayerEvent & Actor> = {
  moved: ({ at }) => `stepped to ${formatCoordinates(at)}`,
  carriedHome: () => "fell into the same pit again and was carried Home",
  took: ({ count }) => `picked up ${peaches(count)}`,
  dropped: ({ count, spilled }) => `${spilled ? "spilled" : "put down"} ${peaches(count)}`,
  deposited: ({ count, stockpile }) => `deposited ${peaches(count)}, making ${stockpile}`,
  ate: ({ bad, healthChange }) =>
    bad
      ? `ate a bad peach and lost ${-healthChange} health`
      : `ate a peach and gained ${healthChange} health`,
  hurt: ({ cause, amount }) => `${HARM_MESSAGES[cause] ?? `was hurt by ${cause}`} and lost ${amount} health`,
  dodgedBees: ({ bees }) => `dodged ${pluralize(bees, "bee")}`,
  paidBear: ({ count }) => `gave a bear ${peaches(count)} and made a friend`,
  wentOut: () => "is out",
  woke: ({ eaten }) => (eaten > 0 ? `woke up, and ate ${peaches(eaten)} from the stockpile` : "woke up"),
  discovered: ({ kind, place, how, at }, _, { formatPlace }) =>
    `${DISCOVERY_VERBS[how]} ${formatKind(kind)}${formatPlace(place, at)}`,
  sensed: ({ clue }) => CLUE_MESSAGES[clue],
  reported: ({ count }) => `reported ${pluralize(count, "new pit")}`,
  called: ({ isForLoad }) => (isForLoad ? "called for a carrier" : "called for help"),
  dispatched: (event, getName) =>
    event.isForLoad
      ? `set out for the load of ${getName(event.caller)}`
      : `set out for ${getName(event.caller)} with ${formatBasket(event)}`,
  rescued: (event, getName) =>
    event.isForLoad
      ? `brought ${getName(event.caller)} ${formatBasket(event)}`
      : `rescued ${getName(event.caller)} with ${formatBasket(event)}`,
  recalled: ({ caller, why }, getName) => `was called back, as ${RECALL_MESSAGES[why](getName(caller))}`,
  retired: ({ returned }) =>
    returned > 0 ? `is back Home and returned ${peaches(returned)}` : "is back Home",
  offered: ({ buyer, about, price }, getName) =>
    `offered to show ${getName(buyer)} ${about} for ${peaches(price)}`,
  sold: ({ buyer, price }, getName) => `sold ${getName(buyer)} advice for ${peaches(price)}`,
  stole: ({ victim, count }, getName) =>
    count > 0
      ? `stole ${peaches(count)} from ${getName(victim)}, ${count === 1 ? "to eat at once" : "one of them to eat at once"}`
      : `tried to rob ${getName(victim)} and got nothing`,
  confiscated: ({ thief, count }, getName) =>
    count > 0
      ? `caught ${getName(thief)} and emptied their pockets of ${peaches(count)}`
      : `caught ${getName(thief)}, whose pockets were empty`,
  lamed: (_event, _getName, { limpMessage }) => limpMessage,
  mended: ({ other }, getName) => `stopped to mend ${getName(other)}`,
  recovered: () => "limped Home, and is well again",
  rested: ({ amount }) => `rested at Home and gained ${amount} health`,
  tookLoad: ({ other, count }, getName) => `is carrying ${peaches(count)} Home for ${getName(other)}`,
  planked: () => "laid a plank over a pit",
  charted: () => "put a safe trail on the team's map",
  beckoned: () => "is under a great tree, and needs a second pair of hands",
  shook: ({ other, count }, getName) => `and ${getName(other)} shook ${peaches(count)} from a great tree`,
  stashed: ({ count }) => `hid ${pluralize(count, "stolen peach", "stolen peaches")}`,
  asked: ({ other, text }, getName) => `asked ${getName(other)}, “${text}”`,
  replied: ({ other, accepted }, getName) => `said ${accepted ? "yes" : "no"} to ${getName(other)}`,
  turnedAway: ({ reason }) => `was turned away: ${reason.replace(/\.$/, "")}`,
  narrated: ({ deed, other }, getName) => (other ? `${deed} ${getName(other)}` : deed.replace(/\.$/, "")),
};

/** Each message is a whole sentence. */
const WORLD_EVENT_FORMATTERS: Formatters<WorldEvent> = {
  reachedGoal: ({ player, goal }, getName) =>
    `${getName(player)} reached ${goal} points and wins as a rival.`,
  ripened: () => "Every peach being carried grew riper.",
  caught: ({ item }) => formatCatchMessage(item),
  boardEnded: ({ seat, points }, getName) =>
    `${getName(seat)} finished a Droppy board with ${pluralize(points, "point")}.`,
  dusk: ({ stage }) => DUSK_MESSAGES[stage],
  bought: ({ seat, ware }, getName) =>
    ware === "lantern"
      ? `${getName(seat)} lit a lantern, and the night waits.`
      : `${getName(seat)} bought a ${ware}.`,
  tooFew: () => ENDING_MESSAGES.hopeless,
  ended: (ending, _, { hasDusk }) => describeEnding(ending, hasDusk),
};

/** Formats an event as one sentence with coordinates, for scenario output. */
export function describeEvent(event: EventPayload, getName: NameResolver): string {
  return formatEvent(event, getName, {
    formatPlace: (place) => ` at ${formatCoordinates(place)}`,
    hasDusk: false,
    limpMessage: "is lame, and can only limp",
  });
}

/** Formats an event for a player's log or screen reader. `settings` is undefined in a Droppy race. */
export function narrateEvent(
  event: EventPayload,
  getName: NameResolver,
  settings: Settings | undefined,
): string {
  return formatEvent(event, getName, {
    formatPlace: formatDirection,
    hasDusk: (settings?.duskRounds ?? null) !== null,
    limpMessage: "is limping",
  });
}

export function describeEnding({ cause }: Pick<Ending, "cause">, hasDusk = false): string {
  return hasDusk && cause === "roundLimit" ? NIGHTFALL_MESSAGE : ENDING_MESSAGES[cause];
}

function formatEvent(event: EventPayload, getName: NameResolver, options: FormatOptions): string {
  if (isWorldEvent(event)) return WORLD_EVENT_FORMATTERS[event.type](event as never, getName, options);
  const text = PLAYER_EVENT_FORMATTERS[event.type](event as never, getName, options);
  return `${getName(event.player)} ${text}${/[.?!]”$/.test(text) ? "" : "."}`;
}

function formatCoordinates(at: Position): string {
  return `[${at.join(", ")}]`;
}

function formatDirection(place: Position, from: Position): string {
  return stepsBetween(from, place) === 0 ? "" : ` to the ${getBearing(from, place)}`;
}

function isWorldEvent(event: EventPayload): event is WorldEvent {
  return event.type in WORLD_EVENT_FORMATTERS;
}

function formatBasket({ count, firstAid }: { count: number; firstAid: number }): string {
  return firstAid > 0 ? `${peaches(count)} and ${firstAid} health of first aid` : peaches(count);
}

/** Empty ground is discovered only if it holds peaches. */
function formatKind(id: string): string {
  if (id === "empty") return "a heap of peaches";
  if (id === "den") return "a bear's den";
  if (id === "home") return "Home";
  if (id === "grove" || id === "pit") return `a ${id}`;
  // A mod's id may be a plural or a mass noun, so it takes "the".
  return `the ${id.replaceAll("-", " ")}`;
}

function getKeys<Key extends string>(table: Record<Key, unknown>): readonly Key[] {
  return Object.keys(table) as Key[];
}
