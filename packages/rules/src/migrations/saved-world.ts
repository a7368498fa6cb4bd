// Converts worlds stored by earlier releases, which kept scores, reports and visits in the classes' fields.
import { type ClassRegistry, getInheritedId } from "../engine/class-registry";
import { saveField } from "../engine/saved-fields";
import {
  SAVED_WORLD_VERSION,
  type SavedLocation,
  type SavedPlayer,
  type SavedWorld,
} from "../engine/saved-world";
import type { SavedSeat } from "../engine/seat";
import { toCell } from "../position";
import type { Untyped } from "../validation";
import { LegacyMemory } from "./legacy-memory";

const VISIT_FIELDS = new Map([
  ["grove", "entries"],
  ["pit", "fallen"],
  ["den", "friends"],
]);

export function migrateWorld(stored: SavedWorld, registry: ClassRegistry): SavedWorld {
  if (stored.version === SAVED_WORLD_VERSION) return stored;
  const { abilities, houseRules, calls, ...old } = stored as Untyped;
  const cellChanges: SavedWorld["cellChanges"] = abilities?.changes ?? [];
  const letters = [...stored.map.join("")];
  for (const [cell, letter] of cellChanges) letters[cell] = letter;
  const size = { rows: stored.map.length, cols: stored.map[0]?.length ?? 0 };

  let home = {
    homeRecords: { deposits: {}, reportedPits: [], helperHazards: [] },
    callers: [],
  } as ReturnType<typeof takeHomeRecords>;
  const locations = stored.locations.map((location): SavedLocation => {
    const Class = registry.getLocationClass(letters[toCell(size, location.at)] ?? "");
    const memory = new LegacyMemory(location.memory, getInheritedId(Class));
    if (Class.kind.id === "home") home = takeHomeRecords(memory);
    const visits = readVisits(memory);
    return { ...location, ...(visits.length > 0 && { visits }), memory: memory.toSaved() };
  });

  const steps = new Map<string, number>();
  const seats = new Map(stored.seats.map((seat) => [seat.plan.id, seat]));
  const players = stored.players.map((player): SavedPlayer => {
    const seat = seats.get(player.seat) as SavedSeat;
    const memory = new LegacyMemory(player.memory, getInheritedId(registry.getPlayerClass(seat.plan.role)));
    const { stepCount, scorecard } = takeScorecard(memory);
    if (stepCount) steps.set(player.id, stepCount);
    if (seat.plan.role !== "helper") return { ...player, scorecard, memory: memory.toSaved() };
    const isSeated = seat.player === player.id;
    const errand = isSeated
      ? ((seat.memory as Untyped).errand ?? toRescue(memory.firstReleaseData, stored))
      : undefined;
    if (errand) seats.set(player.seat, { ...seat, memory: { ...(seat.memory as object), errand } });
    const caller: string | undefined = errand?.mission.caller || undefined;
    if (memory.inheritedId === "helper")
      memory.setHelperFields(caller, errand?.mission.stage !== "delivering");
    return { ...player, ...(caller && { caller }), scorecard, memory: memory.toSaved() };
  });

  return {
    ...old,
    version: SAVED_WORLD_VERSION,
    behaviourVersion: abilities?.playsAsReleased === false ? 2 : 1,
    cellChanges,
    plugins: {
      ...houseRules,
      fatigue: { steps: saveField(steps) },
      abilities: { lessons: saveField(new Map(abilities?.lessons)) },
      questions: { askings: saveField(abilities?.askings ?? []) },
    },
    calls: calls ?? home.callers,
    homeRecords: home.homeRecords,
    locations,
    seats: [...seats.values()],
    players,
  };
}

function takeHomeRecords(memory: LegacyMemory): {
  homeRecords: SavedWorld["homeRecords"];
  callers: string[];
} {
  const first = memory.firstReleaseData;
  if (first?.calls) {
    const deposits = Object.fromEntries<number>(first.deposits);
    memory.set("deposits", deposits);
    const callers = first.calls.map(({ caller }: Untyped) => caller);
    return {
      homeRecords: { deposits, reportedPits: first.reportedPits, helperHazards: first.helpersHazards },
      callers,
    };
  }
  const isInherited = memory.inheritedId === "home";
  const tally = Object.entries<number>(memory.read("deposits") ?? {});
  const homeRecords = {
    deposits: Object.fromEntries(tally.filter(([, count]) => Number.isSafeInteger(count) && count >= 0)),
    reportedPits: [...(memory.take(isInherited ? "pits" : "booksOfPits") ?? [])],
    helperHazards: [...((isInherited && memory.take("helpersHazards")) || [])],
  };
  return { homeRecords, callers: [] };
}

function readVisits(memory: LegacyMemory): [string, number][] {
  const name = VISIT_FIELDS.get(memory.inheritedId ?? "");
  if (!name) return [];
  if (memory.read(name) === undefined) {
    const list = memory.findInFirstReleaseData(Array.isArray) ?? [];
    memory.set(name, name === "entries" ? new Map(list) : new Set(list));
  }
  const value = memory.read(name);
  return value instanceof Map ? [...value] : [...value].map((id) => [id, 1]);
}

function takeScorecard(memory: LegacyMemory): {
  stepCount: number | undefined;
  scorecard: SavedPlayer["scorecard"];
} {
  const id = memory.inheritedId;
  const first = memory.findInFirstReleaseData((value) => "credited" in value || "gained" in value) ?? {};
  const take = (name: string, ...owners: string[]): Untyped =>
    owners.includes(id ?? "") ? (memory.take(name) ?? first[name]) : undefined;
  // These keys were stored for classes that extend `Player` directly.
  const foraging = memory.take("booksOfForaging");
  const finding = memory.take("booksOfFinding");
  const gained = take("gained", "thief", "smarty") ?? memory.take("booksOfGains");
  if (id === "smarty" && memory.read("sold") === undefined) memory.set("sold", new Map(first.sold));
  return {
    stepCount: take("steps", "hunter", "finder") ?? foraging?.steps,
    scorecard: {
      credited: [...(take("credited", "hunter", "finder") ?? foraging?.credited ?? gained ?? [])],
      owed: take("owed", "hunter", "finder") ?? foraging?.owed ?? 0,
      points: take("points", "finder") ?? finding?.points ?? 0,
      unreported: take("unreported", "finder") ?? finding?.unreported ?? [],
      sold: id === "smarty" ? Object.fromEntries(memory.read("sold")) : (memory.take("booksOfSales") ?? {}),
    },
  };
}

/** The first release kept a Helper's mission in the Helper. */
function toRescue({ sentIn, ...mission }: Untyped, { settings: { callPatience } }: SavedWorld): Untyped {
  const isTimed = mission.stage === "delivering" && typeof callPatience === "number";
  return { sentIn, mission: isTimed ? { ...mission, until: sentIn + callPatience } : mission };
}
