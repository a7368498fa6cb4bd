import {
  type Cell,
  EmptyLocation,
  FULL_HEALTH,
  getDistanceFromCell,
  nearest,
  PeachGrove,
  type Place,
  type Position,
  type Size,
  toPosition,
} from "@peaches/rules";
import type { Decision, Situation } from "@peaches/bots";
import {
  carriesHome,
  eatUpTo,
  explore,
  fetchPeaches,
  FieldBot,
  findGoalByCaption,
  getBeeCount,
  getExpectedStingDamage,
  isPit,
  pursuePlayer,
  seemsSafe,
  takePeachesHere,
  walkTo,
  walkToAny,
  wander,
} from "@peaches/bots/toolkit";

const SPOILING = { goal: findGoalByCaption("Spoiling"), reason: "Out to make the team lose" } as const;
const TARGET_HEALTH = 40;
const MAX_STING_DAMAGE = 60;
const CAMP_STEPS_FROM_HOME = 1;

/** Waits in its starting cell for the whole game. */
export class IdleBot extends FieldBot {
  protected override choose(situation: Situation): Decision {
    return situation.wait("Idling", "Away from the keyboard");
  }
}

/** Eats whenever allowed, and re-enters groves with bees so that the sting damage lets it eat more. */
export class EatingSpoiler extends FieldBot {
  protected override choose(situation: Situation): Decision {
    return (
      eatUpTo(situation, FULL_HEALTH) ??
      takePeachesHere(situation) ??
      provokeStings(situation) ??
      fetchPeaches(situation, { ...SPOILING, minYield: 0 }) ??
      exploreOrWander(situation)
    );
  }
}

/**
 * Collects peaches from groves, or else from the ground, and drops each load in a known pit, or else in a
 * corner of the map.
 */
export class HoardingSpoiler extends FieldBot {
  protected override choose(situation: Situation): Decision {
    return (
      eatUpTo(situation, TARGET_HEALTH) ??
      (situation.room > 0 ? collectPeaches(situation) : (dropInPit(situation) ?? dropInCorner(situation))) ??
      exploreOrWander(situation)
    );
  }
}

/** Waits next to Home, and meets every passing player who carries peaches. */
export class CampingSpoiler extends FieldBot {
  protected override choose(situation: Situation): Decision {
    const isCamp = (cell: Cell): boolean =>
      getDistanceFromCell(situation.map, cell, situation.home.at) === CAMP_STEPS_FROM_HOME;
    return (
      eatUpTo(situation, FULL_HEALTH) ??
      takePeachesHere(situation) ??
      pursuePlayer(situation, {
        isTarget: ({ id, peaches = 0 }) => peaches > 0 && situation.cooldownWith(id) === 0,
        isWorthMeeting: () => true,
        getGoal: () => SPOILING.goal,
        getReason: () => SPOILING.reason,
      }) ??
      (isCamp(situation.cell) ? undefined : walkToAny(situation, isCamp, SPOILING)) ??
      situation.wait(SPOILING.goal, SPOILING.reason)
    );
  }
}

function dropInPit(situation: Situation): Decision | undefined {
  if (isPit(situation.view.tileAt(situation.you.at))) return dropLoad(situation);
  const pits = situation.view.places().filter(({ tile }) => isPit(tile) && !carriesHome(tile));
  const pit = nearest(situation.you.at, pits);
  return pit && walkTo(situation, pit.at, SPOILING);
}

function dropInCorner(situation: Situation): Decision | undefined {
  const isCorner = (cell: Cell): boolean => isInCorner(situation.view, toPosition(situation.map, cell));
  return isCorner(situation.cell)
    ? dropLoad(situation)
    : walkToAny(situation, (cell) => isCorner(cell) && seemsSafe(situation, cell), SPOILING);
}

function dropLoad(situation: Situation): Decision {
  return situation.act({ type: "drop" }, SPOILING.goal, SPOILING.reason);
}

function provokeStings(situation: Situation): Decision | undefined {
  if (situation.you.peaches === 0 && situation.you.notes.pickings === 0) return undefined;
  const hives = getStockedGroves(situation).filter(
    ({ tile }) => getBeeCount(tile) > 0 && getExpectedStingDamage(tile) < MAX_STING_DAMAGE,
  );
  const hive = nearest(situation.you.at, hives);
  if (!hive) return undefined;
  return situation.isAt(hive.at)
    ? walkToAny(situation, (cell) => cell !== situation.cell && seemsSafe(situation, cell), SPOILING)
    : walkTo(situation, hive.at, SPOILING);
}

function getStockedGroves(situation: Situation): Place[] {
  return situation.view
    .places()
    .filter(({ tile }) => tile.kind === PeachGrove.kind.id && (tile.peaches > 0 || !tile.counted));
}

function collectPeaches(situation: Situation): Decision | undefined {
  const place = nearest(
    situation.you.at,
    situation.you.notes.pickings === 0 ? getGroundPiles(situation) : getStockedGroves(situation),
  );
  if (!place) return undefined;
  return situation.isAt(place.at) ? takePeachesHere(situation) : walkTo(situation, place.at, SPOILING);
}

/** Piles on open ground, except those that the bot has dropped in a corner. */
function getGroundPiles({ view }: Situation): Place[] {
  return view
    .places()
    .filter(
      ({ at, tile }) => tile.kind === EmptyLocation.kind.id && tile.peaches > 0 && !isInCorner(view, at),
    );
}

function isInCorner({ rows, cols }: Size, [row, col]: Position): boolean {
  return Math.min(row, rows - 1 - row) + Math.min(col, cols - 1 - col) <= 1;
}

function exploreOrWander(situation: Situation): Decision {
  return (
    explore(situation, SPOILING) ??
    wander(situation, SPOILING) ??
    situation.wait(SPOILING.goal, SPOILING.reason)
  );
}
