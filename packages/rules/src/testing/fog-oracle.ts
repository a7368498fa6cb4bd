import { Clue } from "../state/clues";
import { isDark } from "../daylight";
import type { GameEvent } from "../events";
import type { PeachesGame } from "../game/peaches-game";
import { type Position, samePosition } from "../position";
import type { Self } from "../player-fields";
import type { View } from "../view";
import { getRecord } from "../engine/player-record";

const isWithin = (cells: number, a: Position, b: Position) =>
  Math.abs(a[0] - b[0]) <= cells && Math.abs(a[1] - b[1]) <= cells;
const isOnTeam = (role: string | undefined) => role !== "thief" && role !== "smarty";

/** The positions that seats learn from each other. All the oracles of a game share it. */
export class SharedKnowledge {
  /** Home warns each new Helper of these. */
  readonly enteredByHelpers = new Set<string>();
  /** The cells with a flag or a trail marker. */
  readonly posted = new Set<string>();
  /** Charted trails, planks and great trees. */
  readonly toldToTeam = new Set<string>();
  /** All that any team member has seen or been told, which `dispatchRounds` shares with Helper seats. */
  readonly teamMap = { seen: new Set<string>(), toldOf: new Set<string>() };
  private readonly trails = new Map<string, string[]>();

  recordEvents(game: PeachesGame, events: readonly GameEvent[]) {
    for (const event of events) {
      if (!("at" in event)) continue;
      const role = game.world.getPlayer(event.player).role.id;
      const trail = this.trails.get(event.player) ?? [];
      const isTrail = event.type === "moved" && (role === "finder" || role === "helper");
      const isFlag = event.type === "discovered" && event.how === "flagged";
      if (game.world.settings.pitCounts && (isTrail || isFlag)) {
        const at = String(isFlag ? event.place : event.at);
        this.posted.add(at);
        this.trails.set(event.player, [...trail, at]);
      }
      if (event.type === "charted") trail.forEach((at) => this.toldToTeam.add(at));
      if (["planked", "beckoned", "shook"].includes(event.type)) this.toldToTeam.add(String(event.at));
    }
  }
}

/**
 * An independent model of what one seat may know, derived from events. It lists anything more that the seat's
 * view holds.
 */
export class FogOracle {
  private readonly view: View;
  private readonly allPositions: readonly Position[];
  private readonly seen = new Set<string>();
  private readonly toldOf = new Set<string>();
  private readonly lastCounts = new Map<string, number>();
  /** The seat's positions during the latest step. */
  private stoodAt: Position[] = [];
  private justBought: string[] = [];

  constructor(
    private readonly game: PeachesGame,
    private readonly seat: string,
    private readonly sharedKnowledge: SharedKnowledge,
  ) {
    this.view = game.getView(seat);
    this.allPositions = game.world.getLocations().map(({ at }) => at);
  }

  recordEvents(events: readonly GameEvent[]) {
    this.stoodAt = [this.you.at];
    this.justBought = [];
    for (const event of events) {
      if ("at" in event && this.game.findSeat(event.player)?.id === this.seat) this.recordOwnEvent(event);
    }
    for (const at of this.allPositions) if (this.couldJustSee(at)) this.seen.add(String(at));
    if (!isOnTeam(this.view.role)) return;
    for (const part of ["seen", "toldOf"] as const)
      this[part].forEach((at) => this.sharedKnowledge.teamMap[part].add(at));
  }

  /** Returns one message for each item that the view should not hold. */
  findLeaks() {
    return [...this.findTileLeaks(), ...this.findPlayerLeaks()].map((leak) => `${this.seat} knows ${leak}`);
  }

  private recordOwnEvent(event: Extract<GameEvent, { at: Position }>) {
    const { home } = this.game.world;
    if (event.type === "discovered" && ["bought", "flagged"].includes(event.how))
      this.toldOf.add(String(event.place));
    if (event.type === "discovered" && event.how === "bought") this.justBought.push(String(event.place));
    if (event.type === "dispatched")
      this.sharedKnowledge.enteredByHelpers.forEach((at) => this.toldOf.add(at));
    if (event.type === "moved") {
      this.stoodAt.push(event.at);
      this.toldOf.add(String(event.at));
      if (this.view.role === "helper") this.sharedKnowledge.enteredByHelpers.add(String(event.at));
    }
    const entersHome =
      event.type === "carriedHome" || (event.type === "moved" && samePosition(event.at, home.at));
    if (isOnTeam(this.view.role) && (entersHome || event.type === "dispatched")) {
      for (const pit of this.game.world.homeRecords.reportedPits) this.toldOf.add(String(pit.at));
    }
  }

  private *findTileLeaks() {
    const { world } = this.game;
    const { posted, toldToTeam, teamMap } = this.sharedKnowledge;
    const hasWatchtower = this.view.role === "helper" && world.settings.dispatchRounds !== null;
    const { seen, toldOf } = hasWatchtower ? teamMap : { seen: this.seen, toldOf: this.toldOf };
    for (const at of this.allPositions) {
      if (this.view.cluesAt(at) & Clue.Seen && !seen.has(String(at))) yield `the ground at ${at}`;
    }
    for (const { at, tile } of this.view.places()) {
      const { kind, pile } = world.location(at);
      const isHome = kind.id === "home";
      const isSeen = seen.has(String(at));
      const isTeamNews = isOnTeam(this.view.role) && toldToTeam.has(String(at));
      const wasTold = isHome || this.view.role === "smarty" || toldOf.has(String(at)) || isTeamNews;
      if (!wasTold && (!isSeen || (kind.hidden && !posted.has(String(at)))))
        yield `of the ${tile.kind} at ${at}`;
      const isNewCount = tile.peaches !== (this.lastCounts.get(String(at)) ?? 0);
      const isTip = world.settings.smartyCallsEvery !== null && this.justBought.includes(String(at));
      const isFairCount =
        (isHome || isTeamNews || isTip || this.couldJustSee(at)) && tile.peaches === pile.count;
      if (isNewCount && !isFairCount && !hasWatchtower) yield `a count of ${tile.peaches} at ${at}`;
      this.lastCounts.set(String(at), tile.peaches);
    }
  }

  private *findPlayerLeaks() {
    for (const { id, role, at, health, peaches, lame, stash } of this.view.players) {
      if (id === this.you.id) continue;
      const sight = this.isHidingPlace(role, at) ? 0 : isDark(this.view, this.you.at) ? 1 : 2;
      const isInSight = this.you.status !== "out" && isWithin(sight, this.you.at, at);
      const isTeamMate = isOnTeam(this.view.role) && isOnTeam(role);
      if (!isInSight && !isTeamMate) yield `where ${id} is`;
      if (!isInSight && !(isTeamMate && (lame || this.view.settings.carryLoads)) && peaches !== undefined)
        yield `what ${id} carries`;
      if (stash) yield `where ${id} keeps its stash`;
      if (!isTeamMate && health !== undefined) yield `the health of ${id}`;
    }
    for (const { player, role, at } of this.you.lastSeen) {
      const couldHaveSeen = this.isHidingPlace(role, at)
        ? this.view.cluesAt(at) & Clue.Entered ||
          samePosition(at, getRecord(this.game.world.getPlayer(this.you.id)).start.at)
        : this.seen.has(String(at));
      if (!couldHaveSeen) yield `that ${player} was at ${at}`;
    }
  }

  private get you() {
    return this.view.you as Self;
  }

  private couldJustSee(at: Position) {
    return this.stoodAt.some((from) => isWithin(2, from, at));
  }

  private isHidingPlace(role: string, at: Position) {
    const { world } = this.game;
    return world.settings.thiefHides && role === "thief" && world.location(at).kind.id === "grove";
  }
}
