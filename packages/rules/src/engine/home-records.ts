import type { PlayerId } from "../identity";
import { KINDS, ROLES } from "../model/descriptions";
import { getBaseId, isForager } from "../model/class-identity";
import type { Location } from "../model/location";
import type { Peach } from "../model/peach";
import { Player } from "../model/player";
import { hasOwnLogic } from "../model/turns";
import { isInPlay } from "./frames";
import type { Position } from "../position";
import type { GameWorld } from "./game-world";
import { getRecord } from "./player-record";
import { FINDER_POINTS } from "./scoring";

export interface SavedHomeRecords {
  readonly deposits: Readonly<Record<PlayerId, number>>;
  readonly reportedPits: readonly Position[];
  readonly helperHazards: readonly Position[];
}

/** H2 and H4: deposits and pit reports, recorded independently of Home's class. */
export class HomeRecords {
  /** Immutable, since views share it. */
  deposits: SavedHomeRecords["deposits"] = {};
  reportedPits = new Set<Location>();
  /** The pits and dens that Helpers have entered. */
  private helperHazards = new Set<Location>();

  constructor(private readonly world: GameWorld) {}

  recordDeposit(from: Player, peaches: readonly Peach[]): void {
    const { home } = this.world;
    const count = peaches.length;
    this.deposits = { ...this.deposits, [from.id]: (this.deposits[from.id] ?? 0) + count };
    this.world.homeView.invalidate();
    if (isForager(from)) getRecord(from).scorecard.creditPeaches(peaches);
    home.recordDeposit(from, count);
    from.onDeposit(peaches);
    from.announce({ type: "deposited", count, stockpile: home.pile.count }, home);
  }

  recordReport(reporter: Player | undefined, pits: readonly Location[]): void {
    const previousCount = this.reportedPits.size;
    for (const pit of pits) this.reportedPits.add(pit);
    const count = this.reportedPits.size - previousCount;
    if (count > 0) this.world.homeView.invalidate();
    if (!reporter || count === 0) return;
    if (getBaseId(reporter) === ROLES.PitFinder.id)
      getRecord(reporter).scorecard.points += count * FINDER_POINTS.firstReport;
    reporter.announce({ type: "reported", count });
  }

  recordHelperHazard(hazard: Location): void {
    this.helperHazards.add(hazard);
    this.world.home.warnHelpersOf(hazard);
  }

  shareReportsWithVisitor(player: Player): void {
    if (player.isOnTeam) for (const pit of this.reportedPits) player.learn(pit);
    if (getBaseId(player) !== ROLES.PitFinder.id) return;
    const { scorecard } = getRecord(player);
    if (scorecard.unreported.length > 0) scorecard.unreported = [];
    // A class that reports only in `play()` would never report while a person drives it.
    const { home, landmarks, interpreter } = this.world;
    if (hasOwnLogic(player) && player.comeHome === Player.prototype.comeHome && !isInPlay(interpreter.frame))
      home.hearReport(
        landmarks.filter((location) => getBaseId(location) === KINDS.PeachPit.id && player.knows(location)),
      );
  }

  shareHazardsWithHelper(helper: Player): void {
    for (const hazard of [...this.reportedPits, ...this.helperHazards]) helper.learn(hazard);
  }

  save(): SavedHomeRecords {
    const getPositions = (locations: Set<Location>): Position[] => [...locations].map(({ at }) => at);
    return {
      deposits: this.deposits,
      reportedPits: getPositions(this.reportedPits),
      helperHazards: getPositions(this.helperHazards),
    };
  }

  restore({ deposits, reportedPits, helperHazards }: SavedHomeRecords): void {
    this.deposits = deposits;
    this.reportedPits = new Set(reportedPits.map((at) => this.world.location(at)));
    this.helperHazards = new Set(helperHazards.map((at) => this.world.location(at)));
  }
}
