// The rivals' bots as they choose for a human. They watch groves where a bot would wander at random.
import { Clue, hasClue, stepsBetween } from "@peaches/rules";
import type { Decision } from "../bot";
import { getCodedReason } from "../decision";
import { GOALS } from "../goals";
import { SmartyBot } from "../roles/smarty-bot";
import { getFreeCapacity, goToStash, ThiefBot } from "../roles/thief-bot";
import { explore } from "../tactics/exploring";
import { walkTo } from "../tactics/walking";
import type { HumanSituation } from "./human-situation";
import { getFallRisk, getKnownGroves, hasWinningLoot } from "./view-queries";

/** A rival watches each of the `groveCount` groves nearest to Home in turn, for `rounds` rounds. */
const GROVE_WATCH = { rounds: 40, groveCount: 3 } as const;
/** In each cycle of `rounds`, a Thief tracks Hunters for `trackingRounds` and then hides. */
const PROWL_CYCLE = { rounds: 120, trackingRounds: 80 } as const;
/** The bot stashes when picking has filled it. A human does not pick, and would risk the loot for too long. */
const MIN_STASH_LOOT = 6;

export class SmartyGuide extends SmartyBot {
  override choose(situation: HumanSituation): Decision {
    const decision = super.choose(situation);
    if (getCodedReason(decision)) return decision;
    return (
      watchGrove(situation) ??
      explore(situation, { goal: GOALS.seekCustomers, reason: { code: "searchPlayers" } }) ??
      decision
    );
  }
}

export class ThiefGuide extends ThiefBot {
  override choose(situation: HumanSituation): Decision {
    const { you, view, memory } = situation;
    // What the bot would remember: that it came to the stash on purpose, or else that its ambush has timed out.
    const hasLoadToDrop = Boolean(you.notes.loot) || getFreeCapacity(situation) <= 0;
    const isAtStash = you.notes.stash !== undefined && situation.isAt(you.notes.stash);
    memory.goalCode = isAtStash && hasLoadToDrop ? "stash" : "ambush";
    memory.waitingSince = -Infinity;
    const decision = super.choose(situation);
    const code = getCodedReason(decision)?.code;
    if (code === "flee") return stayHidden(situation) ?? decision;
    const isStashDue = hasWinningLoot(view) || (you.notes.loot ?? 0) >= MIN_STASH_LOOT;
    const stashTrip = isStashDue && code !== "eat" ? goToStash(situation) : undefined;
    if (stashTrip) return stashTrip;
    if (code && code !== "followBearing" && code !== "searchPlayers") return decision;
    const isHidingPhase =
      view.settings.thiefHides && view.round % PROWL_CYCLE.rounds >= PROWL_CYCLE.trackingRounds;
    return (
      approachHome(situation) ?? (isHidingPhase || !code ? watchGrove(situation) : undefined) ?? decision
    );
  }
}

function stayHidden(situation: HumanSituation): Decision | undefined {
  const player = situation.others.find(({ role }) => role === "smarty");
  return player && situation.you.notes.hiding && !situation.isAt(player.at)
    ? situation.wait(GOALS.ambush, { code: "stayHidden", player })
    : undefined;
}

/** A Thief who hides starts with one safe route towards Home, and has seen none of it. */
function approachHome(situation: HumanSituation): Decision | undefined {
  const { view, home } = situation;
  if (!view.settings.thiefHides || hasClue(view, home.at, Clue.Seen)) return undefined;
  return walkTo(situation, home.at, { goal: GOALS.prowl, reason: { code: "approachHome" } });
}

/** Hunters visit the groves near Home first. Undefined if there is no safe route to the grove. */
function watchGrove(situation: HumanSituation): Decision | undefined {
  const { view, home } = situation;
  const groves = getKnownGroves(view)
    .filter(({ tile }) => !tile.notes.bees)
    .sort((a, b) => stepsBetween(home.at, a.at) - stepsBetween(home.at, b.at))
    .slice(0, GROVE_WATCH.groveCount);
  const grove = groves[Math.floor(view.round / GROVE_WATCH.rounds) % groves.length];
  if (!grove) return undefined;
  if (situation.isAt(grove.at)) return situation.wait(GOALS.ambush, { code: "waitInGrove" });
  const decision = walkTo(situation, grove.at, { goal: GOALS.ambush, reason: { code: "goToWatchGrove" } });
  return decision?.path?.every((at) => getFallRisk(view, at) === 0) ? decision : undefined;
}
