// The intent types. schemas.ts has their Zod schemas. Stored games contain intents, so none can be removed.
import type { PlayerId } from "./identity";
import type { Direction } from "./position";
import type { Ware } from "./wares";

/** An intent that spends the player's one turn of the round. */
export type Turn = Readonly<
  | {
      /** Steps one cell. On a Droppy board, left and right move the catcher. */
      type: "move";
      direction: Direction;
    }
  | {
      /** Picks up `count` peaches here, or as many as possible. */
      type: "take";
      count?: number;
    }
  | {
      /** Puts down `count` peaches, or all. At Home they join the stockpile. */
      type: "drop";
      count?: number;
    }
  | {
      /** Meets the player whose id is `target`, in the same cell. */
      type: "interact";
      target: PlayerId;
    }
  | {
      /** As a Pit Finder, tests the adjacent cell for a pit. */
      type: "flag";
      direction: Direction;
    }
  | {
      /** Calls for a Helper, when lame or with less than 10 health, or for a carrier with `carrierLoad` peaches. */
      type: "call";
    }
  | {
      /** Lets the turn pass. */
      type: "wait";
    }
  | {
      /** Performs the mod's action with that name, from `view.you.actions`. */
      type: "use";
      action: string;
    }
>;

/** An intent that does not spend the turn. */
export type FreeIntent = Readonly<
  | {
      /** Eats a peach of `ripeness`, or the ripest. It takes no turn. */
      type: "eat";
      ripeness?: number;
    }
  | {
      /** Sets whether the player pays bears and buys advice. It takes no turn. */
      type: "stance";
      payBears?: boolean;
      buyAdvice?: boolean;
    }
  | {
      /** As a Helper on standby, takes the call of `caller` with `basket` peaches. It takes no turn. */
      type: "answer";
      caller: PlayerId;
      basket?: number;
    }
  | {
      /** As a Helper, spends `view.home.purse` on a ware. It takes no turn. */
      type: "buy";
      ware: Ware;
    }
  | {
      /** Accepts the question of `asker`. It takes no turn. */
      type: "accept";
      asker: PlayerId;
    }
  | {
      /** Declines the question of `asker`. It takes no turn. */
      type: "decline";
      asker: PlayerId;
    }
>;

/** The turn of a class that has its own `play()`. No person, bot or script may send it. */
export const OWN_TURN = Object.freeze({ type: "play" } as const);
/** The only way in which a driver changes a game. */
export type Intent = Turn | FreeIntent | typeof OWN_TURN;

export type Stance = Readonly<{
  /** Whether the player pays a bear's toll. */
  payBears: boolean;
  /** Whether the player accepts offers of advice. */
  buyAdvice: boolean;
}>;

type Formatters<Union extends Intent> = {
  readonly [Each in Union as Each["type"]]: (intent: Each) => string;
};

const TURN_FORMATTERS: Formatters<Turn> = {
  move: ({ direction }) => `step ${direction}`,
  take: ({ count }) => `take ${count ?? "all"}`,
  drop: ({ count }) => `drop ${count ?? "all"}`,
  interact: () => "interact",
  flag: ({ direction }) => `flag ${direction}`,
  call: () => "call for help",
  wait: () => "wait",
  use: ({ action }) => `use ${action}`,
};

const FREE_INTENT_FORMATTERS: Formatters<FreeIntent> = {
  eat: () => "eat",
  stance: () => "change stance",
  answer: () => "answer a call",
  buy: ({ ware }) => `buy a ${ware}`,
  accept: () => "accept",
  decline: () => "decline",
};

const FORMATTERS: Formatters<Intent> = {
  ...TURN_FORMATTERS,
  ...FREE_INTENT_FORMATTERS,
  play: () => "run its play()",
};

/** Whether `intent` is a turn that a person, a bot or a script can choose. */
export function isChosenTurn(intent: Intent): intent is Turn {
  return intent.type in TURN_FORMATTERS;
}

export function isFreeIntent(intent: Intent): intent is FreeIntent {
  return intent.type in FREE_INTENT_FORMATTERS;
}

/** Formats an intent as a short phrase: "step left". */
export function describeIntent(intent: Intent): string {
  return FORMATTERS[intent.type](intent as never);
}
