// The text that spectators see as a bot's `reason`.
import { formatPeachCount, isGrove, type Place, pluralize } from "@peaches/rules";
import { getBeeCount, isPit } from "./navigation/hazards";
import type { BotReasonCode, CodedReason, Reason, ReasonCode, StepReason } from "./reasons";

const PURCHASES = {
  dash: "It is a long way, so buying a dash",
  plank: "The safe way is a long one, so buying a plank",
  lantern: "Night is near, so lighting a lantern",
} as const;

type Formatters<Codes extends ReasonCode> = {
  readonly [Code in Codes]: (reason: CodedReason<Code>) => string;
};

const THOUGHTS: Formatters<BotReasonCode> = {
  advisedAction: ({ label }) => label,
  eat: ({ health }) => `Down to ${health} health, eating a peach`,
  take: ({ count }) => `Picking up ${formatPeachCount(count)}`,
  deposit: ({ count }) => `Adding ${formatPeachCount(count)} to the stockpile`,
  goHome: ({ count, isWinning }) =>
    `${count > 0 ? `Carrying ${count}${isWinning ? ", enough to win" : ""}` : "Nothing left to do"}, going Home`,
  enterPitToGoHome: () => "Walled in, so jumping into a pit to be carried Home",
  fetch: ({ place }) => formatFetch(place),
  searchGroves: () => "Looking for a grove",
  searchClearing: () => "Looking for the groves of a clearing",
  seekAdvice: ({ player }) => `Asking ${player.name} where to find a grove`,
  goToGreatTree: () => "Heading for a great tree, with a team-mate close enough to help",
  joinAtGreatTree: ({ player }) => `Joining ${player.name} under the great tree`,
  waitAtGreatTree: () => "Waiting for a second pair of hands",
  meetCarrier: ({ player }) => `${player.name} is close, and can carry these Home`,

  callCarrier: ({ count }) => `Has ${count} and is far from Home, so calling for a carrier`,
  waitForCarrier: ({ player }) => `Waiting for ${player.name} to fetch the load`,
  call: ({ health, isLame }) =>
    isLame
      ? "Limping, so calling for help"
      : `Only ${health} health and nothing safe to eat, calling for help`,
  waitForStockpile: () => "Too weak to walk, and Home has no peaches to send yet",
  waitForHelper: ({ helper, isLame }) =>
    `Resting until ${helper && !isLame ? helper.name : "the Helper"} arrives`,
  limpHome: ({ helper }) => (helper ? `Limping towards Home to meet ${helper.name}` : "Limping Home"),
  meetHelper: ({ player, isLame }) =>
    isLame ? `Letting ${player.name} mend it` : `Taking ${player.name}'s basket`,

  report: ({ pitCount, hasTrail }) =>
    hasTrail
      ? "Taking a new trail Home, for the team's map"
      : `Found ${pluralize(pitCount, "new pit")}, going Home`,
  flagByCounts: () => "The counts leave only this cell for a pit, so flagging it",
  flagByDraught: ({ probability }) => `Feels a draught, and flags ${formatOdds(probability)}`,
  enterByDraught: ({ probability }) => `Feels a draught, and steps on ${formatOdds(probability)}`,
  searchPits: () => "Heading for untried ground",
  treadTrail: () => "The counts prove this rough ground safe, so treading a trail over it",
  countPits: () => "Going to count the pits beside the rough ground",

  answerCall: (reason) =>
    reason.isForLoad
      ? `${reason.player.name} has the load that best repays the walk`
      : `${reason.player.name} needs it most, and ${formatBasket(reason)}`,
  buy: ({ ware, isSpare }) =>
    isSpare ? "The purse has plenty to spare, so lighting a lantern" : PURCHASES[ware],
  carryBasket: ({ player, count, steps }) =>
    `Taking ${formatPeachCount(count)} to ${player.name}, ${pluralize(steps, "step")} away`,
  handOverBasket: ({ count }) => `Handing over ${formatPeachCount(count)}`,
  mend: ({ player }) => `${player.name} is limping too, and close by`,
  collectLoad: ({ player }) =>
    `Fetching the ${player.peaches} that ${player.name} carries, to save them the walk`,
  endMission: ({ notes: { load, mission } }) => {
    if (load) return `Carrying a load of ${load} Home`;
    return mission?.delivered ? "Basket delivered, going Home" : "Taking the basket back Home";
  },

  rob: ({ player }) => `Closing in on ${player.name}, who carries ${player.peaches}`,
  confiscate: ({ player }) => `After the ${player.peaches} that ${player.name} carries`,
  sell: ({ player }) => `Bringing advice to ${player.name}, who can afford it`,
  shadow: ({ player }) => `Keeping ${player.name} in sight`,
  waitToMeet: ({ player }) => `Waiting for a better moment to meet ${player.name}`,
  followBearing: ({ bearing }) => `Senses a Hunter to the ${bearing}, and heads that way`,
  searchPlayers: () => "Looking for somebody to rob",
  waitInGrove: () => "Hidden in a grove, waiting for somebody to come picking",
  flee: ({ count }) => `Has ${count} to lose`,
  goToStash: ({ count, loot }) => `Taking ${count} to its stash, ${loot} of them stolen`,
  dropAtStash: ({ count }) => `Hiding ${count} in its stash`,
};

export function formatThought(reason: Reason): string {
  if (typeof reason === "string") return reason;
  if (typeof reason === "function") return reason();
  return reason.code === "step" ? formatStep(reason) : formatCode(reason);
}

/** A code that only hints use has no thought, and is shown as it is. */
function formatCode<Code extends ReasonCode>(reason: CodedReason<Code>): string {
  const formatters: Partial<Formatters<ReasonCode>> = THOUGHTS;
  return formatters[reason.code]?.(reason) ?? reason.code;
}

function formatStep({ purpose, risk, threatName, detour }: StepReason): string {
  const text = formatThought(purpose);
  if (risk > 0) return `${text}, chancing rough ground with a ${Math.round(100 * risk)}% risk of a pit`;
  return text + (threatName === undefined ? detour : `, keeping clear of ${threatName}`);
}

function formatFetch({ tile }: Place): string {
  if (!tile.counted) return "Heading for the grove that it was told of";
  const crop = formatPeachCount(tile.peaches);
  if (isPit(tile)) return `Braving a pit for the ${crop} in it`;
  if (!isGrove(tile)) return `Fetching ${crop} from the ground`;
  return `Heading for a grove with ${crop}${getBeeCount(tile) > 0 ? " and bees" : ""}`;
}

function formatOdds(probability: number): string {
  return probability === 1 ? "the only place it can be" : `a 1 in ${Math.round(1 / probability)} chance`;
}

function formatBasket({ basket, neededCount, stockpile }: CodedReason<"answerCall">): string {
  if (basket === undefined) return "Home chooses the basket";
  if (basket === neededCount) return `${basket} peaches should set them on their feet`;
  return `Home packs ${formatPeachCount(Math.min(basket, stockpile))}`;
}
