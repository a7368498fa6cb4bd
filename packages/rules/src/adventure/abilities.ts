import type { GameWorld } from "../engine/game-world";
import { EMPTY_KIND, isBuiltInId, KINDS } from "../model/descriptions";
import { getBaseId } from "../model/class-identity";
import { Location } from "../model/location";
import type { Player } from "../model/player";
import { STATE } from "../model/state";
import type { Self } from "../player-fields";
import type { Notes } from "../view";
import { getRefusalReason } from "../engine/game-observer";
import { getPerception } from "../engine/player-record";
import { type Mutable, Plugin } from "../engine/plugin";
import type { Seat } from "../engine/seat";
import { addWarnings } from "../engine/tiles";
import { getActionViews } from "../model/actions";
import { sanitizeText } from "../sanitize";
import { containsNotes } from "../state/knowledge";
import { isSameRecord, reuseList } from "../state/reuse";

/** Bots have built-in handling for these kinds and their subclasses. */
const BOT_KNOWN_KIND_IDS = [KINDS.PeachPit.id, KINDS.BearsDen.id, KINDS.PeachGrove.id];

/** The observed effects of a user's kind of location. Team members share one record. */
interface HazardRecord {
  /** The maximum damage of one entry. */
  readonly harm: number;
  readonly carriesOff: boolean;
}

/** Records the effect that `location` has just had on `player`. Returns true if the record changed. */
function recordHazard(
  hazards: Map<string, HazardRecord>,
  location: Location,
  player: Player,
  previousHealth: number,
): boolean {
  const { id } = location.kind;
  if (id === EMPTY_KIND.id || isBuiltInId(id) || findBotKnownKindId(location)) return false;
  const known = getHazardRecord(hazards, player, location);
  const isCarried = player.location.cell !== location.cell;
  const harm = Math.max(known.harm, Math.ceil(previousHealth - player.health));
  if (harm === known.harm && (known.carriesOff || !isCarried)) return false;
  hazards.set(getHazardKey(player, location), { harm, carriesOff: known.carriesOff || isCarried });
  return true;
}

function getHazardNotes(hazards: Map<string, HazardRecord>, location: Location, viewer: Player): Notes {
  const { harm, carriesOff } = getHazardRecord(hazards, viewer, location);
  const knownKindId = findBotKnownKindId(location);
  const notes: Mutable<Notes> = {};
  if (knownKindId && knownKindId !== location.kind.id) notes.actsLike = knownKindId;
  if (harm > 0) notes.knownHarm = harm;
  if (carriesOff) notes.carriesOff = true;
  return notes;
}

function findBotKnownKindId(location: Location): string | undefined {
  const baseId = getBaseId(location);
  return BOT_KNOWN_KIND_IDS.find((id) => id === baseId);
}

function getHazardRecord(
  hazards: Map<string, HazardRecord>,
  player: Player,
  location: Location,
): HazardRecord {
  return hazards.get(getHazardKey(player, location)) ?? { harm: location.kind.harm ?? 0, carriesOff: false };
}

function getHazardKey({ isOnTeam, id }: Player, { kind }: Location): string {
  return isOnTeam ? kind.id : `${kind.id}/${id}`;
}

/** For each hook, whether a location overrides it. */
const OVERRIDES_HOOK = {
  atRoundEnd: (location) => location.atRoundEnd !== Location.prototype.atRoundEnd,
  extraActionsFor: (location) => location.extraActionsFor !== Location.prototype.extraActionsFor,
  refuseEntryTo: (location) => location.refuseEntryTo !== Location.prototype.refuseEntryTo,
  shownCounter: (location) => location.shownCounter !== Location.prototype.shownCounter,
} satisfies Record<string, (location: Location) => boolean>;

type Hook = keyof typeof OVERRIDES_HOOK;

/**
 * Runs the hooks that only users' classes override: `atRoundEnd`, extra actions, counters and
 * `refuseEntryTo`.
 */
export class AbilitiesPlugin extends Plugin {
  static override isEnabled({ registry }: GameWorld): boolean {
    return registry.hasMods;
  }

  override readonly storageKey = "abilities";
  override readonly state = {
    /** Hazard records, keyed by `getHazardKey`. */
    lessons: new Map<string, HazardRecord>(),
  };
  private readonly counters = new WeakMap<Location, number | string | undefined>();

  override onLocationActed(location: Location, player: Player, previousHealth: number): void {
    if (this.learnsHazards && recordHazard(this.state.lessons, location, player, previousHealth))
      this.refreshNotes(this.world.landmarks.filter(({ kind }) => kind === location.kind));
  }

  override onRoundEnd(): void {
    const { world } = this;
    for (const location of this.findLocationsWith("atRoundEnd")) {
      if (world.getLocationByCell(location.cell) !== location) continue;
      const before = location.players.map((player) => ({ player, health: player.health }));
      location.atRoundEnd();
      for (const { player, health } of before) this.onLocationActed(location, player, health);
    }
    for (const player of world.seats.players) if (player.isActive) player.atRoundEnd();
    world.interpreter.finishChanges();
    this.refreshNotes(this.findLocationsWith("refuseEntryTo"));
  }

  override afterTurn(): void {
    for (const location of this.findLocationsWith("shownCounter")) {
      const counter = location.shownCounter();
      if (this.counters.has(location) && this.counters.get(location) !== counter)
        this.world.markChanged(location);
      this.counters.set(location, counter);
    }
    this.refreshNotes(this.findLocationsWith("refuseEntryTo"), { onlyInSight: true });
  }

  /** A seat is volatile while its player's location overrides `extraActionsFor`. */
  override isVolatile({ playerState }: Seat): boolean {
    return playerState !== undefined && OVERRIDES_HOOK.extraActionsFor(playerState.location);
  }

  override getTileNotes(location: Location): Notes | undefined {
    const counter = location.shownCounter();
    return counter === undefined
      ? undefined
      : { shownCounter: typeof counter === "string" ? sanitizeText(counter) : counter };
  }

  override getWarnings(location: Location, viewer: Player): Notes {
    const refusal = location.refuseEntryTo(viewer);
    const notes = this.learnsHazards ? getHazardNotes(this.state.lessons, location, viewer) : {};
    if (!OVERRIDES_HOOK.refuseEntryTo(location)) return notes;
    return { refusesEntry: refusal ? getRefusalReason(refusal) : false, ...notes };
  }

  override extendSelfView(self: Mutable<Self>, player: Player | undefined, previous?: Self): void {
    const actions = player?.isActive ? getActionViews(player) : [];
    const counters = Object.entries(player?.shownCounters() ?? {}).map(([label, value]) => ({
      label,
      value,
    }));
    self.actions = actions.length > 0 ? reuseList(previous?.actions, actions, isSameRecord) : undefined;
    self.counters = counters.length > 0 ? reuseList(previous?.counters, counters, isSameRecord) : undefined;
  }

  private get learnsHazards(): boolean {
    return this.world.behaviourVersion > 1;
  }

  private refreshNotes(locations: readonly Location[], { onlyInSight = false } = {}): void {
    for (const location of locations) {
      const { at, cell, kind } = location[STATE];
      for (const seat of this.world.seats.withPlayers) {
        if (onlyInSight && !seat.hasInSight(at)) continue;
        const player = seat.player as Player;
        const perception = getPerception(player);
        const tile = perception.knowledge.getTile(cell);
        if (
          tile?.kind === kind.id &&
          !containsNotes(tile.notes, addWarnings(this.world, {}, location, player))
        )
          perception.recordLocation(location);
      }
    }
  }

  /** Home first, and then in row-major order. */
  private findLocationsWith(hook: Hook): readonly Location[] {
    const { home, grid } = this.world;
    const landmarks = grid.findLandmarks(OVERRIDES_HOOK[hook]);
    return OVERRIDES_HOOK[hook](home) ? [home, ...landmarks] : landmarks;
  }
}
