import type { AwardCandidate, CreditedDriver, PersonId, ScoreShare } from "@peaches/protocol";
import type { GameEvent, ReadonlyGame, SeatId, Standing } from "@peaches/rules";
import type { Person } from "../people/person";

/** The progress of a game for one seat. It is stored in saved rooms. */
interface ProgressMark {
  readonly round: number;
  readonly score: number;
  /** The event count. */
  readonly events: number;
}

/** A period in which one driver had a seat, until that seat's next interval. It is stored in saved rooms. */
export interface DriverInterval {
  readonly seat: SeatId;
  readonly from: ProgressMark;
  /** Undefined for the room's bot. */
  readonly person?: PersonId;
  readonly byAutopilot?: boolean;
  hasMoved?: boolean;
  isAssisted?: boolean;
}

/** One driver's total contribution in one seat. */
export interface Contribution extends AwardCandidate {
  readonly credited: CreditedDriver;
  readonly share: ScoreShare;
  /** False for a person's autopilot and for the room's bot. */
  readonly countsForPerson: boolean;
  readonly hasMoved: boolean;
}

export const GAME_START: ProgressMark = { round: 0, score: 0, events: 0 };

/** Records who drove each seat when, so that scores and awards go to the driver who earned them. */
export class DriverHistory {
  readonly intervals: DriverInterval[] = [];
  private hasNewAssist = false;

  constructor(private readonly game: ReadonlyGame) {}

  recordDriver(seat: SeatId, person: Person | undefined, eventCount: number): void {
    const last = this.findInterval(seat);
    if (last?.person === person?.id && Boolean(last?.byAutopilot) === Boolean(person?.hasAutopilot)) return;
    const score = this.game.getStandings().find(({ id }) => id === seat)?.score ?? 0;
    const from = { round: this.game.round, score, events: eventCount };
    this.intervals.push({ seat, from, person: person?.id, byAutopilot: person?.hasAutopilot });
  }

  recordMove(seat: SeatId): void {
    const interval = this.findInterval(seat);
    if (interval) interval.hasMoved = true;
  }

  recordAssist(seat: SeatId): void {
    const interval = this.findInterval(seat);
    if (!interval || interval.isAssisted) return;
    interval.isAssisted = true;
    this.hasNewAssist = true;
  }

  /**
   * Returns whether an interval has become assisted since the previous call. The room then needs a snapshot,
   * because the journal's turns do not record Assist.
   */
  takeNewAssist(): boolean {
    const { hasNewAssist } = this;
    this.hasNewAssist = false;
    return hasNewAssist;
  }

  /** One contribution per driver with any move, round or score, in order of first interval. */
  getContributions(
    standing: Standing,
    events: readonly GameEvent[],
    getPerson: (id: PersonId) => Pick<Person, "name" | "isBot">,
  ): Contribution[] {
    const { id: seat } = standing;
    const intervals = [
      { seat, from: GAME_START },
      ...this.intervals.filter((interval) => interval.seat === seat),
    ];
    const end = { round: this.game.round, score: standing.score, events: events.length };
    const byDriver = new Map<string, Contribution>();
    for (const [index, interval] of intervals.entries()) {
      const { person, from, hasMoved = false, isAssisted }: DriverInterval = interval;
      const to = intervals[index + 1]?.from ?? end;
      if (!hasMoved && to.round === from.round && to.score === from.score) continue;
      const byAutopilot = isAutopilotInterval(interval, intervals[index + 1]);
      const { name, isBot } = person ? getPerson(person) : { name: standing.name, isBot: true };
      const credited: CreditedDriver = { name, person, driver: isBot || byAutopilot ? "bot" : "human" };
      const key = `${person}/${credited.driver}`;
      const previous = byDriver.get(key);
      byDriver.set(key, {
        seat,
        credited,
        share: {
          ...credited,
          score: (previous?.share.score ?? 0) + to.score - from.score,
          rounds: (previous?.share.rounds ?? 0) + to.round - from.round,
          ...((isAssisted || previous?.share.assisted) && { assisted: true }),
        },
        events: [...(previous?.events ?? []), ...events.slice(from.events, to.events)],
        countsForPerson: person !== undefined && (isBot || !byAutopilot),
        hasMoved: hasMoved || previous?.hasMoved === true,
      });
    }
    return [...byDriver.values()];
  }

  /** The interval of `seat` that contains the event at `eventIndex`, by default its last. */
  findInterval(seat: SeatId, eventIndex = Infinity): DriverInterval | undefined {
    return this.intervals.findLast(
      (interval) => interval.seat === seat && interval.from.events <= eventIndex,
    );
  }

  /** Whether anybody but the driver at `eventIndex` had contributed to the score of `seat` by then. */
  hasEarlierScorer(seat: SeatId, eventIndex: number): boolean {
    const driver = this.findInterval(seat, eventIndex)?.person;
    const intervals = this.intervals.filter((each) => each.seat === seat && each.from.events <= eventIndex);
    return intervals.some(({ from }, index) => {
      const previous = intervals[index - 1];
      return previous?.person !== driver && from.score > (previous?.from.score ?? 0);
    });
  }
}

/**
 * After a reload, the person briefly drives until their autopilot restarts. That counts as the autopilot's
 * interval.
 */
function isAutopilotInterval(
  { person, byAutopilot, hasMoved }: DriverInterval,
  next: DriverInterval | undefined,
): boolean {
  return byAutopilot === true || (!hasMoved && next?.byAutopilot === true && next.person === person);
}
