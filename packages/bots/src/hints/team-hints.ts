// The hint for each reason code of the team's roles, and for those that all roles share.
import {
  Clue,
  FINDER_CAPACITY,
  formatDistance,
  hasClue,
  HUNTER_CAPACITY,
  isDark,
  isGrove,
  mayBePit,
  neighbours,
  peachesToWin,
  type PlayerView,
  pluralize,
  step,
  stepsBetween,
} from "@peaches/rules";
import type { CodedReason } from "../reasons";
import { hasForagerRole } from "../situation";
import { estimateCrop } from "../tactics/gathering";
import { findOwnCall } from "../tactics/rescue";
import type { Hint } from "./hint";
import {
  createBeacon,
  getName,
  GROVE_BEACON,
  type HintBuilder,
  markUrgent,
  renderMeeting,
  type Renderers,
} from "./hint-builder";
import { explainPit, explainSafeCell } from "./pit-proofs";
import { getTransferableLoad, type SeatedView } from "./view-queries";

const TREE_BEACON = { label: "Great tree", tone: "grove" } as const;
/** Below this health, a meal is explained by weakness instead of by the load. */
const WEAK_BELOW_HEALTH = 30;
const PURCHASES = {
  dash: "It is a long way. A dash doubles your pace.",
  plank: "There is rough ground ahead. A plank saves you one fall.",
  lantern: "Night is coming. A lantern pushes the dark back.",
} as const;

export const TEAM_HINTS = {
  advisedAction: (builder, { label }) => builder.createIntentHint(`Now is a good time: ${label}.`, label),
  eat: (builder, { health }) => renderMeal(builder, explainMeal(builder.view, health)),
  eatToWin: (builder) => renderMeal(builder, "Eat first, or your load spills on the way Home."),
  take: (builder, { count }) => {
    const isInPit = builder.view.tileAt(builder.view.you.at)?.kind === "pit";
    const text = isInPit ? "Pick up what spilled, or it stays in the pit." : "Pick the peaches here.";
    return builder.createIntentHint(text, `Pick ${count}`);
  },
  deposit: (builder, { count }) => {
    const isWinning = builder.view.home.stockpile + count >= peachesToWin(builder.view.settings);
    return builder.createIntentHint(
      isWinning ? "This load wins! Deposit it." : "Deposit your peaches.",
      `Deposit ${count}`,
    );
  },
  goHome: renderTripHome,
  enterPitToGoHome: (builder) => builder.createWalkHint("A second fall carries you Home", "Go Home"),
  rest: (builder) => {
    const { view } = builder;
    if (stepsBetween(view.you.at, view.home.at) === 0)
      return builder.createHomeHint("Home heals whoever walks in");
    return builder.createHomeHint(
      `${isDark(view, view.you.at) ? "The dark hurts" : "You are weak"}. Rest at Home`,
    );
  },
  fetch: (builder, { place }) => {
    const { tile } = place;
    // The search of a clearing may end at a place that is known, but has nothing to take.
    if (estimateCrop(place) === 0) return renderGroveSearch(builder);
    if (isGrove(tile)) return builder.createWalkHint("Go to the grove", "Go to the grove", GROVE_BEACON);
    const isOnGround = ["empty", "pit", "den"].includes(tile.kind);
    const clause = `Fetch the ${tile.peaches} ${isOnGround ? "on the ground" : `at the ${tile.kind.replaceAll("-", " ")}`}`;
    return builder.createWalkHint(clause, "Fetch them", { label: "Peaches", tone: "grove" });
  },
  searchGroves: renderGroveSearch,
  searchClearing: renderGroveSearch,
  seekAdvice: (builder, { player }) =>
    renderMeeting(builder, player, `Ask ${getName(player)} where to find a grove`, "Ask"),
  buyTip: (builder, { player, offer }) =>
    builder.createIntentHint(
      `${getName(player)} knows ${offer.about}. That is worth ${offer.price} peaches.`,
      "Buy the tip",
    ),
  goToGreatTree: renderGreatTree,
  joinAtGreatTree: renderGreatTree,
  waitAtGreatTree: (_, { player }) => ({
    text: `It takes two to shake this tree. Stay here for ${getName(player)}.`,
    beacon: createBeacon(player),
  }),
  meetCarrier: (builder, { player }) =>
    builder.createWalkHint(
      `Meet ${getName(player)}, who will carry your load Home`,
      `Meet ${getName(player)}`,
      createBeacon(player),
    ),

  callCarrier: (builder, { count }) =>
    builder.createIntentHint(`A Helper can carry your ${count} Home while you pick more.`, "Call a carrier"),
  waitForCarrier: (_, { player }) => ({
    text: `${getName(player)} is coming for your load.`,
    beacon: createBeacon(player),
  }),
  call: (builder, { isLame }) =>
    markUrgent(
      builder.createIntentHint(
        isLame ? "You are limping: call for a Helper!" : "You are nearly out: call for help!",
        "Call for help",
      ),
    ),
  climbOut: (builder) => builder.createWalkHint("Climb out, or your Helper will fall in too", "Climb out"),
  waitForStockpile: ({ view }) => renderWaitForHelp(view, undefined),
  waitForHelper: ({ view }, { helper }) => renderWaitForHelp(view, helper),
  limpHome: (builder, { helper }) => {
    if (helper)
      return {
        ...builder.createHomeHint(`${getName(helper)} is coming. Limp towards Home`, "Limp Home"),
        beacon: createBeacon(helper),
      };
    return builder.createHomeHint(
      findOwnCall(builder.view) ? "Home has heard you. Limp towards it" : "Home will cure you",
      "Limp Home",
    );
  },
  meetHelper: (builder, { player }) =>
    builder.createIntentHint(`${getName(player)} is here!`, `Meet ${getName(player)}`),

  report: (builder, { pitCount }) =>
    builder.createHomeHint(
      pitCount > 0
        ? `Report ${pluralize(pitCount, "pit")} at Home`
        : "Take your trail Home for the team's map",
    ),
  flagByCounts: (builder) => {
    const { view, intent } = builder;
    return renderFlag(
      builder,
      explainPit(view, intent.type === "flag" ? step(view.you.at, intent.direction) : view.you.at),
    );
  },
  flagByDraught: (builder, { probability }) =>
    renderFlag(
      builder,
      probability === 1 ? "Only one cell can hide the pit" : "This cell is the likeliest to hide the pit",
    ),
  enterByDraught: (builder) => builder.createSearchHint("A draught! Step in to find the pit"),
  searchPits: (builder) => builder.createSearchHint("Walk on new ground to find a pit"),
  searchDraughts: (builder) => {
    const { view } = builder;
    if (!hasClue(view, view.you.at, Clue.Draught))
      return builder.createSearchHint("Walk about until you feel a draught");
    const cells = pluralize(neighbours(view, view.you.at).filter((at) => mayBePit(view, at)).length, "cell");
    return builder.createSearchHint(
      `A draught! One of ${cells} beside you is a pit. Try from another side`,
      "Go round",
    );
  },
  treadTrail: (builder) => {
    const { view, destination } = builder;
    const isNear = stepsBetween(view.you.at, destination) <= 2;
    return builder.createWalkHint(
      isNear ? explainSafeCell(view, destination) : "Lay a trail where the counts prove it safe",
      "Lay the trail",
    );
  },
  countPits: (builder) =>
    builder.createWalkHint("Stand by the rough ground to count its pits", "Go and count"),

  standBy: ({ view: { settings } }) => {
    if (settings.purse) return { text: "Catch prizes to fill the purse, until somebody calls." };
    return {
      text: `Catch prizes${settings.droppyRewards ? " to pack first aid," : ""} until somebody calls.`,
    };
  },
  answerCall: (builder, { player, isForLoad }) =>
    isForLoad
      ? builder.createIntentHint(`${getName(player)} has a load for you.`, `Go to ${getName(player)}`)
      : markUrgent(
          builder.createIntentHint(`${getName(player)} is calling: answer!`, `Go to ${getName(player)}`),
        ),
  buy: (builder, { ware, isSpare }) => ({
    ...builder.createIntentHint(
      isSpare ? "The purse has plenty to spare. A lantern pushes the dark back." : PURCHASES[ware],
      `Buy a ${ware}`,
    ),
    isUrgent: ware !== "lantern",
  }),
  carryBasket: (builder, { player }) =>
    markUrgent(
      builder.createWalkHint(`Run to ${getName(player)}`, `Run to ${getName(player)}`, createBeacon(player)),
    ),
  handOverBasket: (builder, { player }) =>
    markUrgent(
      builder.createIntentHint(`Hand the basket to ${getName(player)}.`, `Hand over to ${getName(player)}`),
    ),
  mend: (builder, { player }) =>
    builder.createWalkHint(
      `Mend ${getName(player)} on your way`,
      `Mend ${getName(player)}`,
      createBeacon(player),
    ),
  collectLoad: (builder, { player }) => {
    const clause = `Save ${getName(player)} the walk, and take their ${getTransferableLoad(builder.view, player)} peaches`;
    return builder.createWalkHint(clause, `Meet ${getName(player)}`, createBeacon(player));
  },
  endMission: (builder, { notes: { load, mission } }) => {
    if (load) return builder.createHomeHint(`Carry their ${load} peaches Home`);
    return builder.createHomeHint(`${mission?.delivered ? "Well done!" : "The call is off."} Walk back Home`);
  },

  meet: (builder, { player }) =>
    builder.createIntentHint(`${getName(player)} is here.`, `Meet ${getName(player)}`),
  explore: (builder) => builder.createSearchHint("Explore, and step onto somebody's cell to meet them"),
} satisfies Partial<Renderers>;

function renderMeal(builder: HintBuilder, text: string): Hint {
  const { view, intent } = builder;
  const missingHealth = (view.settings.maxHealth ?? Infinity) - view.you.health;
  const ripeness = (intent.type === "eat" ? intent.ripeness : undefined) ?? 0;
  return markUrgent(builder.createIntentHint(text, `Eat +${Math.min(ripeness, missingHealth)}`));
}

function explainMeal(view: SeatedView, health: number): string {
  if (health < WEAK_BELOW_HEALTH || !hasForagerRole(view)) return "You are weak: eat a peach.";
  const { weak, weakBelowHealth } = view.role === "hunter" ? HUNTER_CAPACITY : FINDER_CAPACITY;
  return `Eat: below ${weakBelowHealth} health you can carry only ${weak}.`;
}

function renderTripHome(
  builder: HintBuilder,
  { count, isWinning, isFinalTrip }: CodedReason<"goHome">,
): Hint {
  const hasNight = builder.view.settings.duskRounds !== null;
  if (count === 0)
    return builder.createHomeHint(`Nothing more can be fetched${hasNight ? " before night" : ""}. Head Home`);
  if (isWinning) return markUrgent(builder.createHomeHint("This load wins! Run Home"));
  if (!isFinalTrip) return builder.createHomeHint("Carry your load Home");
  return markUrgent(
    builder.createHomeHint(`${hasNight ? "Night is nearly here" : "Time is nearly up"}! Run Home`),
  );
}

function renderGroveSearch(builder: HintBuilder): Hint {
  return builder.createSearchHint("Look for a grove in the fog");
}

function renderGreatTree(builder: HintBuilder): Hint {
  return builder.createWalkHint("Two of you can shake the great tree", "Go to the tree", TREE_BEACON);
}

function renderWaitForHelp({ you }: SeatedView, helper: PlayerView | undefined): Hint {
  if (!helper) return { text: "Home has heard you. Stay where you are." };
  return {
    text: `Hold on! ${getName(helper)} is coming: ${formatDistance(you.at, helper.at)}.`,
    beacon: createBeacon(helper),
  };
}

function renderFlag(builder: HintBuilder, proof: string): Hint {
  const { intent } = builder;
  return builder.createIntentHint(
    `${proof}: flag it!`,
    intent.type === "flag" ? `Flag ${intent.direction}` : "Flag",
  );
}
