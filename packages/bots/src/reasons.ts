// Why a tactic chose its intent. A bot's thought (thoughts.ts) and a player's hint (hints/) are both rendered
// from the reason, so a new code needs an entry in each.
import type { Bearing, Offer, Place, PlayerView, Position, RoleNotes, Ware } from "@peaches/rules";

interface PlayerSubject {
  readonly player: PlayerView;
}

/** The reason codes of the built-in bots' tactics, each with its parameters. */
interface BotReasonParameters {
  advisedAction: { readonly label: string };
  eat: { readonly health: number };
  take: { readonly count: number };
  deposit: { readonly count: number };
  goHome: { readonly count: number; readonly isWinning: boolean; readonly isFinalTrip: boolean };
  enterPitToGoHome: object;
  fetch: { readonly place: Place };
  searchGroves: object;
  searchClearing: object;
  seekAdvice: PlayerSubject;
  goToGreatTree: object;
  joinAtGreatTree: PlayerSubject;
  waitAtGreatTree: PlayerSubject;
  meetCarrier: PlayerSubject;
  callCarrier: { readonly count: number };
  waitForCarrier: PlayerSubject;

  call: { readonly health: number; readonly isLame: boolean };
  waitForStockpile: object;
  waitForHelper: { readonly helper: PlayerView | undefined; readonly isLame: boolean };
  limpHome: { readonly helper: PlayerView | undefined };
  meetHelper: PlayerSubject & { readonly isLame: boolean };

  report: { readonly pitCount: number; readonly hasTrail: boolean };
  flagByCounts: object;
  flagByDraught: { readonly probability: number };
  enterByDraught: { readonly probability: number };
  searchPits: object;
  treadTrail: object;
  countPits: object;

  /** `basket` is undefined if Home chooses the size. */
  answerCall: PlayerSubject & {
    readonly isForLoad: boolean;
    readonly basket: number | undefined;
    readonly neededCount: number;
    readonly stockpile: number;
  };
  /** `isSpare` means that it is bought only because the purse has coins to spare. */
  buy: { readonly ware: Ware; readonly isSpare?: boolean };
  carryBasket: PlayerSubject & { readonly count: number; readonly steps: number };
  handOverBasket: PlayerSubject & { readonly count: number };
  mend: PlayerSubject;
  collectLoad: PlayerSubject;
  endMission: { readonly notes: RoleNotes };

  rob: PlayerSubject;
  confiscate: PlayerSubject;
  sell: PlayerSubject;
  shadow: PlayerSubject;
  waitToMeet: PlayerSubject;
  followBearing: { readonly bearing: Bearing };
  searchPlayers: object;
  waitInGrove: object;
  flee: { readonly from: Position; readonly count: number };
  goToStash: { readonly count: number; readonly loot: number | undefined };
  dropAtStash: { readonly count: number };
}

/** The reason codes of the tactics in hints/, which only a human needs. They have no thought. */
interface HumanReasonParameters {
  eatToWin: object;
  rest: object;
  climbOut: object;
  standBy: object;
  buyTip: PlayerSubject & { readonly offer: Offer };
  searchDraughts: object;
  stayHidden: PlayerSubject;
  approachHome: object;
  goToWatchGrove: object;
  meet: PlayerSubject;
  explore: object;
}

type ReasonParameters = BotReasonParameters & HumanReasonParameters;
export type BotReasonCode = keyof BotReasonParameters;
export type ReasonCode = keyof ReasonParameters;

/** Its parameters may be read after the game has advanced, so none of them may be a `View`. */
export type CodedReason<Code extends ReasonCode = ReasonCode> = {
  [Each in Code]: { readonly code: Each } & ReasonParameters[Each];
}[Code];

/** One step of a walk, with what a thought says about its route. */
export interface StepReason {
  readonly code: "step";
  readonly purpose: Reason;
  /** Probability that the step enters a pit. */
  readonly risk: number;
  readonly threatName: string | undefined;
  /** Names the hazards that the route avoids, such as " round 2 pits". */
  readonly detour: string;
}

/**
 * A code, or else the thought's own text, which gives no hint. A function is called when the thought is read,
 * which may be after the game has advanced, so it must not read a `View`.
 */
export type Reason = CodedReason | StepReason | string | (() => string);
