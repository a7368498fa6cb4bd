// The text of the rules page. Every number is read from the rules package, so that the page cannot become
// stale.
import {
  BASKET_SIZE,
  BEAR_TOLL,
  CALL_HEALTH_THRESHOLD,
  DARK_DAMAGE,
  DASH_TURNS,
  DROPPY_BOARD,
  FINDER_POINTS,
  GROVE_ADVICE_PRICE,
  HAZARD_ADVICE_PRICE,
  HUNTER_CAPACITY,
  LANTERN_ROUNDS,
  LARGEST_BASKET,
  MAUL_DAMAGE,
  OFFER_ROUNDS,
  peachesToWin,
  PeachHunter,
  PeachThief,
  PIT_ADVICE_PRICE,
  PRESETS,
  RESCUE_POINTS,
  REVIVAL,
  SIGHT_RANGE,
  STEAL_CHANCE,
  STING_CHANCE,
  STING_DAMAGE,
} from "@peaches/rules";
import { createCharacterSvg } from "../../art/characters";
import { WATCHTOWER } from "../../art/home-buildings";
import { GEAR } from "../../art/gear";
import { drawGreatTree } from "../../art/grove";
import { PIT } from "../../art/hazards";
import { COTTAGE } from "../../art/home";
import { CALL_MARKER, CLUE_MARKERS } from "../../art/markers";
import { NIGHT } from "../../art/palette";
import { ROUGH_PLANTS, TRAILS } from "../../art/rough-ground";
import { createSvg, drawCircle, withTransform } from "../../art/svg";

const { adventure } = PRESETS;
const formatPercent = (chance: number): string => `${chance * 100}%`;

export const BASIC_RULES = [
  `Hunters, Pit Finders and Helpers are a team. They win by bringing enough peaches Home before night falls: ${peachesToWin(adventure)} in the usual game, and more for a larger team or a harder one.`,
  "SmartyPants and the Thief are rivals. Each wins by reaching a score of its own, whatever the team does.",
  "Everyone has one turn a round: step, pick, put down, meet somebody, flag, call or wait.",
  `You see ${SIGHT_RANGE} cells each way, and remember what you saw. Pits and bears stay hidden until you walk in or are told.`,
  "Eating takes no turn, and adds the peach's ripeness to your health. A bad peach looks the same, and takes as much away.",
  "At 0 health you are out, and your peaches fall where you stand.",
  `Walk into somebody to meet them. An offer of advice stays open for ${OFFER_ROUNDS} rounds.`,
];

export const ROLE_RULES: Readonly<Record<string, readonly string[]>> = {
  hunter: [
    `Carries ${HUNTER_CAPACITY.full} peaches, but only ${HUNTER_CAPACITY.weak} below ${HUNTER_CAPACITY.weakBelowHealth} health.`,
    `Can call for help when limping, or below ${CALL_HEALTH_THRESHOLD} health.`,
    "Scores a point for each peach deposited, less those that Helpers brought.",
  ],
  finder: [
    `Sells a Hunter the nearest pit that is new to them, for ${PIT_ADVICE_PRICE} peaches.`,
    `Carries only ${adventure.finderCapacity} peaches in Adventure, and calls for help as a Hunter does.`,
    `Scores like a Hunter, and ${FINDER_POINTS.firstReport} for each pit first reported, and ${FINDER_POINTS.sale} for a sale.`,
  ],
  helper: [
    `Home gives it a basket of the best peaches, usually ${BASKET_SIZE}. It hands them over on meeting the caller, then walks back.`,
    "It always knows where the caller is. It cannot pick peaches or pay a bear.",
    `Scores ${RESCUE_POINTS.base} for a rescue away from Home, up to ${RESCUE_POINTS.speedBonus} more for speed, and its Droppy points.`,
  ],
  smarty: [
    `Sells a Hunter a grove for ${GROVE_ADVICE_PRICE} peaches, and a Pit Finder a pit or a den for ${HAZARD_ADVICE_PRICE}.`,
    "Takes everything that the Thief carries when they meet.",
    `Wins the usual game by earning ${adventure.smartyGoal} peaches.`,
  ],
  thief: [
    `Each grab works ${formatPercent(STEAL_CHANCE)} of the time, and it keeps grabbing until one fails.`,
    "Eats the first peach of each theft, good or bad.",
    `Wins the usual game by stashing ${adventure.thiefGoal} stolen peaches.`,
  ],
};

export const LOCATION_RULES: Readonly<Record<string, readonly string[]>> = {
  home: [
    "Nobody can take peaches from the stockpile.",
    "Whoever of the team comes in learns every pit that has been reported.",
  ],
  grove: [
    `Where there are bees, your first visit wakes one, your second two, and so on. Each stings ${formatPercent(STING_CHANCE)} of the time, for ${STING_DAMAGE} health.`,
  ],
  pit: [
    "A pit never puts you out, and may hold a few peaches.",
    "In Adventure a fall leaves you limping, and if you are carried Home your load stays behind.",
  ],
  den: [
    `With fewer than ${BEAR_TOLL} peaches, or if you choose not to pay, it costs ${MAUL_DAMAGE} health every time.`,
  ],
};

export const DROPPY_HELP = [
  `Step left or right to catch what falls. You start with ${DROPPY_BOARD.turns} turns, and food grows rarer until it stops.`,
  "In a race, everyone has the same board.",
  "In Adventure, a Helper plays it between calls, and so does whoever of the team is out.",
];

const { adventure: adventureSettings } = PRESETS;

interface RuleTopic {
  readonly title: string;
  /** SVG sources of the game's own art. */
  readonly pictures: readonly string[];
  readonly points: readonly string[];
  /** Unlisted until this browser has finished a game, as in the game itself. */
  readonly isAdvanced?: boolean;
}

export const ADVENTURE_TOPICS: readonly RuleTopic[] = [
  {
    title: "Rough ground",
    pictures: [...ROUGH_PLANTS.slice(1, 2), createSvg(PIT), CLUE_MARKERS.flag, ...TRAILS.slice(-1)],
    points: [
      "Pits lie only in rough ground: scrub, water or rock. Follow a trail across, or take your chance.",
      "Where a Pit Finder has stood, it sees how many pits touch that cell, corners included.",
      `It can flag a pit beside it. A wrong flag costs ${adventureSettings.wrongFlagCost} health.`,
      "Its trail shows to whoever passes by, and to the whole team once it has been Home.",
    ],
  },
  {
    title: "Limping",
    pictures: [
      createSvg(createCharacterSvg(PeachHunter.role.id, PeachHunter.role.colour), GEAR.crutch),
      CALL_MARKER,
    ],
    points: [
      "A fall or a mauling leaves you limping: you walk at half pace, and your health ebbs.",
      "Call for help, or limp Home. Any Helper that you meet cures you, and Home also restores all your health.",
      `At 0 health you are out for ${adventureSettings.reviveAfter} rounds, and waking costs the stockpile ${REVIVAL.stockpileCost} peaches.`,
    ],
  },
  {
    title: "Answering calls",
    pictures: [WATCHTOWER, GEAR.wheelbarrow],
    points: [
      "The Helper sees the team's whole map, chooses a call, and takes a basket of peaches from the stockpile.",
      "Home's own Helpers take the other calls, at half pace.",
      "With 20 peaches or more you can call the Helper to carry them Home, and they count for you. It also takes the load of whoever it rescues.",
    ],
  },
  {
    title: "The purse and the basket",
    isAdvanced: true,
    pictures: [GEAR.speedLines, GEAR.planks, GEAR.lantern],
    points: [
      "Between calls the Helper plays Droppy. Its points fill Home's purse, to be spent at any time. So do those of whoever is out.",
      `A dash gives two steps a round for ${DASH_TURNS} rounds. A plank bridges the next pit for good. A lantern puts off the night by ${LANTERN_ROUNDS} rounds.`,
      `For a rescue, the Helper can choose a basket of up to ${LARGEST_BASKET} peaches.`,
    ],
  },
  {
    title: "Great trees",
    pictures: [createSvg(drawGreatTree(true))],
    points: [
      "A great tree drops its crop only when two of the team stand under it.",
      "Stand there alone, and the others are called.",
    ],
  },
  {
    title: "Dusk",
    pictures: [createSvg(drawCircle(50, 50, 48, NIGHT), GEAR.glow, withTransform(COTTAGE, 25, 22, 0.5))],
    points: [
      `For the last ${adventureSettings.duskRounds} rounds the dark closes in on Home. In it the team barely sees, and loses ${DARK_DAMAGE} health a round.`,
      "The team loses only if night falls first. The more daylight a win leaves, the more stars it earns.",
    ],
  },
  {
    title: "Rivals and bears",
    pictures: [
      createSvg(createCharacterSvg(PeachThief.role.id, PeachThief.role.colour), GEAR.hidingBush),
      GEAR.stash,
    ],
    points: [
      "The Thief is unseen in a grove, and scores by taking its loot to a stash that anybody may raid. Nobody is robbed at Home.",
      "SmartyPants calls out its offers. A Hunter buys a rich grove, a great tree or the stash, with a safe way there.",
      "SmartyPants cannot pick from groves, and the Thief only so many in a game.",
      "One step from a hidden bear, you hear snoring.",
    ],
  },
];
