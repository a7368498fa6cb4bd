import {
  LIMITS,
  type ModErrorInfo,
  type ModId,
  type ModInfo,
  type ModLogLine,
  type PersonId,
} from "@peaches/protocol";
import { type Attempt, type Catalogue, type ClassRegistry, refuse } from "@peaches/rules";
import {
  createStubRegistry,
  ModSandbox,
  type OpenRequest,
  SandboxedRunner,
  type SandboxFailure,
  type SandboxLogLine,
  type SandboxResult,
} from "@peaches/sandbox";
import type { ModRoomSlot } from "../limits/mod-room-limiter";
import type { Priority } from "../limits/load-meter";
import type { Person } from "../people/person";
import {
  assignLetters,
  countModBytes,
  createModId,
  describeModError,
  mergeCatalogues,
  type OfferedFiles,
  type RoomMod,
  type SavedRoomMods,
  subtractCatalogues,
  toModSource,
} from "./room-mod";

/** A mod, as `replaceAll` takes it. */
interface ModOffer extends OfferedFiles {
  readonly owner: Person;
  readonly name: string;
}

const EMPTY_CATALOGUE: Catalogue = { roles: [], locations: [] };

/**
 * The mods offered to a room. Their code never runs in this thread: each is validated and played in a
 * sandbox.
 */
export class RoomMods {
  /** A registry of stub classes for the accepted mods. Undefined while there are none. */
  registry: ClassRegistry | undefined;
  /** Cleared when the accepted mods change or another game starts. */
  error: ModErrorInfo | undefined;
  private offered: readonly RoomMod[] = [];
  private offersMade = 0;
  private sandbox: ModSandbox | undefined;
  /** Accepting a room's only mod would repeat the trial of its offer. An id identifies an offer's files. */
  private lastTrial: { readonly modIds: string; readonly reply: Catalogue } | undefined;

  constructor(
    private readonly slot: ModRoomSlot,
    private readonly getPriority: () => Priority,
    private readonly sendLogs: (owner: PersonId, lines: readonly ModLogLine[]) => void,
  ) {}

  get hasSandbox(): boolean {
    return this.sandbox !== undefined;
  }

  get info(): ModInfo[] | undefined {
    if (this.slot.isDisabled) return undefined;
    return this.offered.map(({ id, name, owner, accepted }) => ({ id, name, owner, accepted }));
  }

  findById(id: ModId): RoomMod | undefined {
    return this.offered.find((mod) => mod.id === id);
  }

  findByName({ id }: Person, name: string): RoomMod | undefined {
    return this.offered.find((mod) => mod.owner === id && mod.name === name);
  }

  /** Replaces the owner's previous offer of the same `name`, unless it is refused. */
  async offer(owner: Person, name: string, files: OfferedFiles, accepted: boolean): Promise<Attempt> {
    const replaced = this.findByName(owner, name);
    const id = createModId(++this.offersMade);
    const mod = {
      id,
      name,
      owner: owner.id,
      ownerName: owner.name,
      ...files,
      accepted,
      kinds: EMPTY_CATALOGUE,
    };
    const others = this.offered.filter((other) => other !== replaced);
    return this.slot.checkAvailable() ?? checkModLimits(mod, others) ?? this.validateAndAdd(mod, replaced);
  }

  async accept(mod: RoomMod): Promise<Attempt> {
    return this.slot.checkAvailable() ?? this.validateAndAdd({ ...mod, accepted: true }, mod);
  }

  async unaccept(mod: RoomMod): Promise<Attempt> {
    await this.applyRemoval(this.getOffersWith({ ...mod, accepted: false, kinds: EMPTY_CATALOGUE }, mod));
    return undefined;
  }

  async withdraw(mod: RoomMod): Promise<Attempt> {
    await this.applyRemoval(this.offered.filter((other) => other !== mod));
    return undefined;
  }

  /**
   * Replaces every mod with `offers`, all accepted, after one trial. If one fails, changes nothing and returns the
   * error with its `index`. The first mod gets the kinds of all, so they must be replaced together too.
   */
  async replaceAll(offers: readonly ModOffer[]): Promise<(SandboxFailure & { index: number }) | undefined> {
    const mods: RoomMod[] = [];
    for (const [index, { owner, ...files }] of offers.entries()) {
      const id = createModId(++this.offersMade);
      const mod = {
        ...files,
        id,
        owner: owner.id,
        ownerName: owner.name,
        accepted: true,
        kinds: EMPTY_CATALOGUE,
      };
      const limit = findExceededLimit(mod, mods);
      if (limit) return { index, cause: limit };
      mods.push(mod);
    }
    if (mods.length === 0) return void this.setOffers([]);
    this.slot.setHeld(true);
    const { reply, error } = await this.loadCatalogue(mods);
    // The room may have closed meanwhile.
    if (!this.sandbox) return undefined;
    if (error) return { ...error, index: error.mod ?? (await this.findFirstFailingIndex(mods)) };
    this.setOffers(mods.map((mod, index) => (index === 0 ? { ...mod, kinds: reply } : mod)));
    return undefined;
  }

  /**
   * Starts or restores a game with the accepted mods. On failure, returns undefined and records the error.
   */
  async openRunner(request: OpenRequest, catalogue: Catalogue): Promise<SandboxedRunner | undefined> {
    const { reply, error } = await SandboxedRunner.open(
      this.createSandbox(this.accepted),
      request,
      catalogue,
    );
    // A sandbox that was closed with its room is not a mod error.
    if (error && this.sandbox) this.recordError(error);
    return reply;
  }

  recordError(failure: SandboxFailure): void {
    this.error = describeModError(failure, this.accepted);
  }

  save(): SavedRoomMods | undefined {
    const { offered, offersMade, error } = this;
    return offered.length > 0 ? { offered, offersMade, fault: error } : undefined;
  }

  restore({ offered, offersMade, fault }: SavedRoomMods): void {
    this.setOffers(offered);
    this.offersMade = offersMade;
    this.error = fault;
  }

  dispose(): void {
    this.sandbox?.close();
    this.sandbox = undefined;
    this.slot.setHeld(false);
  }

  private get accepted(): RoomMod[] {
    return filterAccepted(this.offered);
  }

  /**
   * An unaccepted offer is validated alone, so that the host can choose between two that conflict. An
   * accepted one is validated with the others.
   */
  private async validateAndAdd(mod: RoomMod, replaced: RoomMod | undefined): Promise<Attempt> {
    const otherMods = mod.accepted ? this.accepted.filter((other) => other !== replaced) : [];
    const trialMods = [...otherMods, mod];
    this.slot.setHeld(true);
    try {
      const { reply, error } = await this.loadCatalogue(trialMods);
      if (error) return refuse("badMod", describeModError(error, trialMods).text);
      const admitted = {
        ...mod,
        kinds: mod.accepted ? subtractCatalogues(otherMods, reply) : EMPTY_CATALOGUE,
      };
      const offered = this.getOffersWith(admitted, replaced);
      if (!mod.accepted) return void (await this.applyRemoval(offered));
      // The trial loads it last, so that a conflict is attributed to it. A game loads mods in offer order.
      const accepted = filterAccepted(offered);
      const inOrder = accepted.at(-1) === admitted ? { reply } : await this.loadCatalogue(accepted);
      if (!inOrder.reply) return refuse("badMod", describeModError(inOrder.error, accepted).text);
      this.setOffers(offered.map((offer) => assignLetters(inOrder.reply, offer)));
      return undefined;
    } finally {
      if (this.offered.length === 0) this.slot.setHeld(false);
    }
  }

  /**
   * Removing a mod may free a letter for the remaining ones. It is removed even if they then fail to load.
   */
  private async applyRemoval(offered: readonly RoomMod[]): Promise<void> {
    const remaining = filterAccepted(offered);
    if (remaining.length === this.accepted.length || mergeCatalogues(remaining).locations.length === 0)
      return this.setOffers(offered);
    const { reply } = await this.loadCatalogue(remaining);
    // The room may have closed meanwhile.
    if (this.sandbox) this.setOffers(reply ? offered.map((mod) => assignLetters(reply, mod)) : offered);
  }

  /** For `mods` that fail to load together, with an error that names none of them. */
  private async findFirstFailingIndex(mods: readonly RoomMod[]): Promise<number> {
    let index = 0;
    while (
      index < mods.length - 1 &&
      this.sandbox &&
      !(await this.loadCatalogue(mods.slice(0, index + 1))).error
    )
      index++;
    return index;
  }

  private async loadCatalogue(mods: readonly RoomMod[]): Promise<SandboxResult<Catalogue>> {
    const sandbox = this.createSandbox(mods);
    const modIds = mods.map(({ id }) => id).join();
    if (this.lastTrial?.modIds === modIds) return { reply: this.lastTrial.reply };
    const result = await sandbox.describeMods();
    if (result.reply) this.lastTrial = { modIds, reply: result.reply };
    return result;
  }

  private createSandbox(mods: readonly RoomMod[]): ModSandbox {
    this.sandbox?.close();
    return (this.sandbox = new ModSandbox(
      mods.map(toModSource),
      () => this.slot.beginRequest(this.getPriority()),
      (logs) => this.forwardLogs(logs, mods),
    ));
  }

  private forwardLogs(logs: readonly SandboxLogLine[], mods: readonly RoomMod[]): void {
    for (const owner of new Set(mods.map((mod) => mod.owner))) {
      const lines = logs.filter(({ mod }) => mods[mod]?.owner === owner);
      if (lines.length > 0)
        this.sendLogs(
          owner,
          lines.map(({ file, line, text }) => ({ file, line, text })),
        );
    }
  }

  private getOffersWith(mod: RoomMod, replaced: RoomMod | undefined): RoomMod[] {
    const { offered } = this;
    return replaced ? offered.map((other) => (other === replaced ? mod : other)) : [...offered, mod];
  }

  private setOffers(offered: readonly RoomMod[]): void {
    const before = this.accepted;
    this.offered = offered;
    const { accepted } = this;
    // A restored room with only unaccepted offers holds no slot until one is validated.
    if (accepted.length > 0 || offered.length === 0) this.slot.setHeld(accepted.length > 0);
    if (accepted.length === before.length && accepted.every((mod) => before.includes(mod))) return;
    this.registry = accepted.length > 0 ? createStubRegistry(mergeCatalogues(accepted)) : undefined;
    this.error = undefined;
  }
}

function filterAccepted(mods: readonly RoomMod[]): RoomMod[] {
  return mods.filter(({ accepted }) => accepted);
}

function checkModLimits(mod: RoomMod, others: readonly RoomMod[]): Attempt {
  const limit = findExceededLimit(mod, others);
  return limit === undefined ? undefined : refuse("badMod", `${mod.name}: ${limit} Withdraw one first.`);
}

/** Describes the limit that a room with `others` would exceed by adding `mod`. */
function findExceededLimit(mod: RoomMod, others: readonly RoomMod[]): string | undefined {
  const { perRoom, perPerson, bytesPerRoom } = LIMITS.mod;
  if (others.filter(({ owner }) => owner === mod.owner).length >= perPerson)
    return `One person can offer at most ${perPerson} class files.`;
  if (others.length >= perRoom) return `A room holds at most ${perRoom} class files.`;
  const bytes = [...others, mod].reduce((sum, offer) => sum + countModBytes(offer), 0);
  return bytes > bytesPerRoom
    ? `A room's class files have at most ${bytesPerRoom / 1024} KB in all.`
    : undefined;
}
