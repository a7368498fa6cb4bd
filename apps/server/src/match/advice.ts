import {
  formatPeachCount,
  type GameEvent,
  Helper,
  PeachHunter,
  PeachPit,
  PeachThief,
  PitFinder,
  type PlayerId,
  pluralize,
  type Settings,
  SmartyPants,
} from "@peaches/rules";

/** One person's share of a game. */
interface AdviceContext {
  /** For a mod's role, the built-in role that it extends. */
  readonly role: string;
  readonly settings: Settings;
  /** The built-in roles of the other seats. */
  readonly otherRoles: readonly string[];
  readonly hasGreatTree: boolean;
  /** Every player's events while the person drove. */
  readonly events: readonly GameEvent[];
  readonly hasMoved: boolean;
  isOwn(player: PlayerId): boolean;
}

type PeachTotal =
  | "picked"
  | "deposited"
  | "handedOver"
  | "robbed"
  | "stolen"
  | "stashed"
  | "confiscated"
  | "seized";
type CountedEvent =
  | "deposit"
  | "shake"
  | "fall"
  | "sting"
  | "maul"
  | "mission"
  | "rescue"
  | "recall"
  | "penalty"
  | "sale"
  | "foundPit";
/** `deposited` includes the loads that a Helper brought Home, and `reported` counts pits. */
type Totals = Readonly<Record<PeachTotal | "reported" | `${CountedEvent}Count`, number>>;
/** Returns candidate texts, the most important first, with `false` for each that does not apply. */
type Adviser = (totals: Totals, context: AdviceContext) => readonly (string | false)[];

/** Losses below this many peaches are not mentioned. */
const MIN_NOTABLE_LOSS = 10;
/** Nor are a gatherer's losses below this fraction of what they brought Home. */
const MIN_NOTABLE_LOSS_FRACTION = 0.1;
/** A Hunter whose mean load is below this could have carried twice as much. */
const SMALL_LOAD = 50;

const ADVISERS: Readonly<Record<string, Adviser>> = {
  [PeachHunter.role.id]: (totals, { settings, otherRoles, hasGreatTree }) => {
    const { picked, handedOver, deposited, depositCount, fallCount, stingCount, shakeCount } = totals;
    const meanLoad = Math.round(deposited / depositCount);
    const hasCarrier = settings.carryLoads && otherRoles.includes(Helper.role.id);
    return [
      picked + deposited === 0 && "You picked no peaches. Walk into a grove, pick, and carry them Home.",
      deposited === 0 &&
        `You picked ${formatPeachCount(picked)}, but brought none Home. Only those at Home count, so turn back sooner.`,
      fallCount > 1 &&
        `You fell into a pit ${fallCount} times. Keep to ground that somebody has walked safely.`,
      ...listGathererAdvice(totals),
      depositCount > 2 &&
        handedOver === 0 &&
        meanLoad < SMALL_LOAD &&
        `Your loads averaged ${formatPeachCount(meanLoad)}. Fill your basket before you walk Home.`,
      stingCount > 2 &&
        `Bees stung you ${stingCount} times. Each visit brings more, so pick a grove in one go.`,
      hasGreatTree &&
        shakeCount === 0 &&
        "You shook no great tree. Meet a team-mate under one for a huge crop.",
      `You sent ${formatPeachCount(deposited)} Home. ${hasCarrier && handedOver === 0 ? "Hand a load to a Helper, and keep picking." : "Try for the same in fewer trips."}`,
    ];
  },
  [PitFinder.role.id]: (totals, { settings }) => [
    totals.reported === 0 &&
      totals.foundPitCount > 0 &&
      `You found ${pluralize(totals.foundPitCount, "pit")}, but reported nothing new. Bring the news Home sooner: it scores only there.`,
    totals.reported === 0 && "You reported no new pits. Find one, and bring the news Home to score.",
    settings.pitCounts &&
      totals.fallCount > 1 &&
      `You fell into a pit ${totals.fallCount} times. Use the counts to flag a pit from beside it.`,
    ...listGathererAdvice(totals),
    totals.deposited === 0 && "You brought no peaches Home. Pick some on your way back: they score too.",
    `You reported ${pluralize(totals.reported, "pit")}. Look for more where nobody has been yet.`,
  ],
  [Helper.role.id]: ({ missionCount, rescueCount, recallCount, fallCount, penaltyCount }, { settings }) => [
    missionCount > 0 &&
      rescueCount === 0 &&
      "You reached no caller. Head straight for them when you are sent out.",
    recallCount > 1 && `You were called back ${recallCount} times. Reach your caller sooner.`,
    fallCount > 1 && `You fell into a pit ${fallCount} times. A safe way round is quicker than a fall.`,
    penaltyCount > 4 &&
      `You caught ${penaltyCount} spiky things in Droppy. Dodge them, as each costs a point.`,
    rescueCount === 0 && "You were sent on no rescue. Catch prizes in Droppy while you wait: they score too.",
    settings.carrierLoad !== null &&
      `You reached a team-mate ${pluralize(rescueCount, "time")}. Choose large loads far from Home${settings.purse ? ", and buy a dash for the way" : ""}.`,
    `You made ${pluralize(rescueCount, "rescue")}. Get there faster, for a bigger bonus.`,
  ],
  [PeachThief.role.id]: ({ stolen, stashed, confiscated }, { settings }) => [
    stolen === 0 && "You stole nothing. Wait on the way Home for a Hunter with a full basket.",
    confiscated >= MIN_NOTABLE_LOSS &&
      `SmartyPants took ${formatPeachCount(confiscated)} from you. Keep away from them while you carry loot.`,
    settings.thiefHides &&
      stashed * 2 < stolen &&
      `You stole ${formatPeachCount(stolen)}, but hid only ${stashed}. Loot scores at your stash, so go back sooner.`,
    `You stole ${formatPeachCount(stolen)}. Go for whoever carries the most.`,
  ],
  [SmartyPants.role.id]: ({ saleCount, seized }, { otherRoles }) => [
    saleCount === 0 && "You sold nothing. Find a Hunter who has the peaches to pay you.",
    seized === 0 &&
      otherRoles.includes(PeachThief.role.id) &&
      `You made ${pluralize(saleCount, "sale")}. Catch the Thief with loot, as that scores too.`,
    `You made ${pluralize(saleCount, "sale")}. Stay near Hunters who carry enough to pay, and sell again.`,
  ],
};

function listGathererAdvice({ robbed, deposited, maulCount }: Totals): (string | false)[] {
  return [
    robbed >= Math.max(MIN_NOTABLE_LOSS, deposited * MIN_NOTABLE_LOSS_FRACTION) &&
      `The Thief took ${formatPeachCount(robbed)} from you. Keep your distance while you carry a load.`,
    maulCount > 0 && "A bear mauled you. Carry a few peaches to pay it with, or go round its den.",
  ];
}

/** Returns one thing to try next time, with the figure from the person's share that suggests it. */
export function chooseAdvice(context: AdviceContext): string {
  if (!context.hasMoved) return "You took no turn. Use the arrow keys, or tap where you want to go.";
  const candidates = ADVISERS[context.role]?.(computeTotals(context), context) ?? [];
  return candidates.find((text) => text !== false) ?? "Watch the replay, and look for where you lost time.";
}

function computeTotals({ events, isOwn }: AdviceContext): Totals {
  function sumEvents<Type extends GameEvent["type"]>(
    type: Type,
    getAmount: (event: Extract<GameEvent, { type: Type }>) => number | boolean,
  ): number {
    const matching = events.filter(
      (event): event is Extract<GameEvent, { type: Type }> => event.type === type,
    );
    return matching.reduce((sum, event) => sum + Number(getAmount(event)), 0);
  }
  const isActor = ({ player }: { player: PlayerId }): boolean => isOwn(player);
  const getOwnCount = (event: { player: PlayerId; count: number }): number =>
    isActor(event) ? event.count : 0;
  const countInjuries = (cause: string): number =>
    sumEvents("hurt", (event) => isActor(event) && event.cause === cause);
  return {
    picked: sumEvents("took", getOwnCount),
    deposited: sumEvents("deposited", getOwnCount),
    handedOver: sumEvents("tookLoad", ({ other, count }) => isOwn(other) && count),
    depositCount: sumEvents("deposited", isActor),
    shakeCount: sumEvents("shook", ({ player, other }) => isOwn(player) || isOwn(other)),
    fallCount: countInjuries("pit"),
    stingCount: countInjuries("bees"),
    maulCount: countInjuries("bear"),
    robbed: sumEvents("stole", ({ victim, count }) => isOwn(victim) && count),
    reported: sumEvents("reported", getOwnCount),
    missionCount: sumEvents("dispatched", isActor),
    rescueCount: sumEvents("rescued", isActor) + sumEvents("mended", isActor),
    recallCount: sumEvents("recalled", isActor),
    penaltyCount: sumEvents("caught", ({ seat, item }) => isOwn(seat) && item.type === "penalty"),
    stolen: sumEvents("stole", getOwnCount),
    stashed: sumEvents("stashed", getOwnCount),
    confiscated: sumEvents("confiscated", ({ thief, count }) => isOwn(thief) && count),
    seized: sumEvents("confiscated", getOwnCount),
    foundPitCount: sumEvents("discovered", (event) => isActor(event) && event.kind === PeachPit.kind.id),
    saleCount: sumEvents("sold", isActor),
  };
}
