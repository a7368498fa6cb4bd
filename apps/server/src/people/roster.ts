import { createHash } from "node:crypto";
import { isSameName, type JoinOptions, LIMITS, type PersonId, truncateCharacters } from "@peaches/protocol";
import type { SeatId, Stance } from "@peaches/rules";
import type { Clock } from "../clock";
import { Person } from "./person";

/** The time that a dropped connection has to reconnect before a bot covers its seat. Enough for a reload. */
export const RECONNECT_GRACE_MS = 3000;
/** The grace period after a restart, which each client discovers only at its next retry. */
export const RESTART_GRACE_MS = 5000;
/** Beyond this count, the earliest absent people without a seat are pruned. */
const MAX_REMEMBERED = 500;

/** The field names are stored keys. The optional ones may be missing from a room that an earlier release saved. */
interface SavedPerson {
  readonly id: PersonId;
  readonly tokenHash: string;
  readonly name: string;
  readonly isBot: boolean;
  readonly isPresent: boolean;
  readonly watching?: SeatId;
  readonly ready: boolean;
  readonly removed: boolean;
  readonly browserHash?: string;
  readonly hasLeft?: boolean;
  readonly isExpected?: boolean;
  readonly isInGame?: boolean;
  /** `Person.seatChoices`. */
  readonly wishes?: Person["seatChoices"];
  readonly rolesPlayed?: Person["rolesPlayed"];
  readonly stance: Stance;
  readonly totals: { readonly games: number; readonly wins: number; readonly total: number };
}

export interface SavedRoster {
  readonly arrivals: number;
  readonly known: readonly SavedPerson[];
  /** The hashes of banned browsers. */
  readonly barred?: readonly string[];
  /** The pinned host. */
  readonly keeper?: PersonId;
}

/** Everyone who has joined a room, in order of first arrival, keyed by the hash of their token. */
export class Roster {
  private readonly byTokenHash = new Map<string, Person>();
  /** The hashes of banned browsers. */
  private bannedBrowsers: readonly string[] = [];
  /** The total number of people who have ever joined. */
  arrivals = 0;
  /** The host pinned by `keepHost`, who remains eligible while absent. */
  pinnedHost: Person | undefined;

  constructor(private readonly clock: Clock) {}

  get all(): Person[] {
    return [...this.byTokenHash.values()].filter((person) => !person.removed);
  }

  get connected(): Person[] {
    return this.all.filter((person) => person.isConnected);
  }

  /**
   * The earliest present person, with people before bots. The role passes on when the host leaves, and
   * returns when they do.
   */
  get host(): Person | undefined {
    const present = this.all.filter((person) => person.isPresent || person === this.pinnedHost);
    return present.find((person) => !person.isBot) ?? present[0];
  }

  /** Whether the absent `person` would become the host by returning. */
  precedesHost(person: Person): boolean {
    const { all, host } = this;
    if (!host || person.hasLeft || person.isPresent) return false;
    return person.isBot === host.isBot ? all.indexOf(person) < all.indexOf(host) : host.isBot;
  }

  /**
   * If an earlier person returns, they are pinned instead, so that a temporary host cannot take the room from
   * them.
   */
  setHostPinned(isPinned: boolean): void {
    this.pinnedHost = isPinned ? this.host : undefined;
  }

  /** Makes the `turns` pace stop waiting for people whose reconnect grace period has expired. */
  stopAwaitingAbsent(): void {
    for (const person of this.all) person.isExpected &&= person.isPresent;
  }

  findByToken(token: string): Person | undefined {
    return this.byTokenHash.get(hashSecret(token));
  }

  findById(id: PersonId): Person | undefined {
    return [...this.byTokenHash.values()].find((person) => person.id === id);
  }

  /**
   * Returns the person with this token. For a new token, that is a person who has left under this name from this
   * browser, or else a new one.
   */
  register({ token, name, browser, bot = false }: JoinOptions): Person {
    const tokenHash = hashSecret(token);
    const person =
      this.byTokenHash.get(tokenHash) ??
      this.takeDeparted(name, browser) ??
      new Person(`person-${++this.arrivals}`, name, bot, this.clock);
    if (person.hasLeft && person !== this.pinnedHost) this.byTokenHash.delete(tokenHash);
    this.byTokenHash.set(tokenHash, person);
    person.hasLeft = false;
    person.name = this.getUniqueName(person, name);
    if (browser !== undefined) person.browserHash = hashSecret(browser);
    return person;
  }

  /** Finds a person who has left permanently under `name` from `browser`, and unregisters their token. */
  private takeDeparted(name: string, browser: string | undefined): Person | undefined {
    if (browser === undefined) return undefined;
    const browserHash = hashSecret(browser);
    for (const [tokenHash, person] of this.byTokenHash) {
      if (!person.hasLeft || person.removed || person.browserHash !== browserHash) continue;
      if (!isSameName(person.name, name) && !hasNumberedName(person, name)) continue;
      this.byTokenHash.delete(tokenHash);
      return person;
    }
    return undefined;
  }

  /** Like `register`, for a person who may be absent. A known person is unchanged. */
  findOrRegister(options: JoinOptions): Person {
    return this.findByToken(options.token) ?? this.register(options);
  }

  isNameTaken(name: string, person: Person): boolean {
    return this.all.some(
      (other) =>
        other !== person && (other.isListed || other === this.pinnedHost) && isSameName(other.name, name),
    );
  }

  /** A second "Ann" becomes "Ann 2", and keeps that name on rejoining. */
  private getUniqueName(person: Person, requestedName: string): string {
    const isFree = (name: string): boolean => !this.isNameTaken(name, person);
    let name = hasNumberedName(person, requestedName) ? person.name : requestedName;
    for (let number = 2; !isFree(name); number++) name = appendNumber(requestedName, number);
    return name;
  }

  isBanned({ token, browser }: JoinOptions): boolean {
    const person = this.findByToken(token);
    return person
      ? person.removed
      : browser !== undefined && this.bannedBrowsers.includes(hashSecret(browser));
  }

  /**
   * Bans the browser of `person`, and returns the people to remove: `person`, and the disconnected people
   * from the same browser. A connected one counts as a different person, whom the host can see. The browser
   * of the host, or of anybody who precedes them, is never banned.
   */
  ban(person: Person): Person[] {
    const { browserHash } = person;
    const isHostBrowser = this.all.some(
      (other) => other.browserHash === browserHash && (other === this.host || this.precedesHost(other)),
    );
    if (browserHash === undefined || isHostBrowser) return [person];
    this.bannedBrowsers = [...this.bannedBrowsers, browserHash].slice(-MAX_REMEMBERED);
    return this.all.filter(
      (other) => other === person || (other.browserHash === browserHash && !other.isConnected),
    );
  }

  pruneInactive(holdsSeat: (person: Person) => boolean): void {
    for (const [tokenHash, person] of this.byTokenHash) {
      if (this.byTokenHash.size <= MAX_REMEMBERED) return;
      if (!person.isPresent && !holdsSeat(person) && person !== this.pinnedHost)
        this.byTokenHash.delete(tokenHash);
    }
  }

  save(): SavedRoster {
    const known = [...this.byTokenHash].map(([tokenHash, person]) => savePerson(person, tokenHash));
    return { arrivals: this.arrivals, known, barred: this.bannedBrowsers, keeper: this.pinnedHost?.id };
  }

  /** People who were present start a grace period of `RESTART_GRACE_MS`. */
  restore({ arrivals, known, barred = [], keeper }: SavedRoster, onGraceExpired: () => void): void {
    this.arrivals = arrivals;
    this.bannedBrowsers = barred;
    for (const saved of known) {
      const person = restorePerson(saved, this.clock);
      this.byTokenHash.set(saved.tokenHash, person);
      if (person.id === keeper) this.pinnedHost = person;
      if (!saved.isPresent) continue;
      person.isExpected = !person.isBot;
      person.graceTimer.set(RESTART_GRACE_MS, onGraceExpired);
    }
  }
}

function savePerson(person: Person, tokenHash: string): SavedPerson {
  const { id, name, isBot, isPresent, watching, ready, removed, browserHash } = person;
  const { hasLeft, isExpected, isInGame, seatChoices, rolesPlayed, stance, totals } = person;
  return {
    ...{ id, tokenHash, name, isBot, isPresent, watching, ready, removed, browserHash },
    ...{ hasLeft, isExpected, isInGame, wishes: seatChoices, rolesPlayed, stance, totals },
  };
}

function restorePerson(saved: SavedPerson, clock: Clock): Person {
  const person = new Person(saved.id, saved.name, saved.isBot, clock);
  person.watching = saved.watching;
  person.ready = saved.ready;
  person.removed = saved.removed;
  person.browserHash = saved.browserHash;
  person.hasLeft = saved.hasLeft ?? false;
  person.isExpected = saved.isExpected ?? false;
  person.isInGame = saved.isInGame ?? false;
  person.seatChoices = saved.wishes;
  person.rolesPlayed = saved.rolesPlayed ?? {};
  person.stance = saved.stance;
  person.totals = saved.totals;
  return person;
}

/** Whether the name of `person` is `name` with a number appended. */
function hasNumberedName(person: Person, name: string): boolean {
  return person.name === appendNumber(name, Number(/ (\d+)$/.exec(person.name)?.[1]));
}

function appendNumber(name: string, number: number): string {
  const suffix = ` ${number}`;
  return truncateCharacters(name, LIMITS.name - suffix.length).trimEnd() + suffix;
}

function hashSecret(token: string): string {
  return createHash("sha256").update(token).digest("base64");
}
