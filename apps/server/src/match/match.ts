import type { PersonId, Thought } from "@peaches/protocol";
import type { RecordingMetadata } from "@peaches/replay";
import { describeIntent, normalizeDecision, type ReadonlyGame, type SeatId, type Step } from "@peaches/rules";
import { type MatchRunner, type MaybePromise } from "@peaches/sandbox";
import type { Person } from "../people/person";
import { SeatInput } from "./seat-input";
import { DriverHistory, GAME_START } from "./driver-history";
import { EventStore } from "./event-store";
import { Recording, type ReplayArchive } from "./recording";
import { Sampler } from "./sampler";
import { getJournalEvents, type Journal, type SavedMatch } from "./saved-match";
import { IdleDetector } from "./idle-detector";
import { TurnTracker } from "./turn-tracker";

/** A person who has driven a seat. The roster may have pruned the full record. */
export type Participant = Pick<Person, "id" | "name" | "isBot">;

interface MatchOptions extends RecordingMetadata {
  readonly seed: string;
  readonly archive: ReplayArchive;
}

/** The state from which a saved match is restored. */
export interface MatchRestoreState {
  readonly saved: SavedMatch;
  readonly journal: Journal;
  readonly owners: ReadonlyMap<SeatId, Person>;
  findPerson(id: PersonId): Person | undefined;
}

/** One game in a room: its drivers, and the events, samples and replay recorded from its steps. */
export class Match {
  readonly seed: string;
  readonly game: ReadonlyGame;
  readonly recording: Recording;
  readonly driverHistory: DriverHistory;
  readonly turnTracker: TurnTracker;
  readonly idleDetector: IdleDetector;
  readonly sampler: Sampler;
  readonly events = new EventStore();
  readonly thoughts = new Map<SeatId, Thought>();
  /** The input of each seat that a person currently drives. */
  readonly inputs = new Map<SeatId, SeatInput>();
  /** The seats that each person has driven in this game. */
  readonly seatsHeld = new Map<Participant, Set<SeatId>>();
  readonly sawWholeWorld = new Set<PersonId>();
  /** A rival who stands up sees the team's view, so sitting down again counts as a change of seat. */
  readonly returnedRivals = new Set<PersonId>();
  private readonly unpublishedSteps: Step[] = [];

  constructor(
    readonly runner: MatchRunner,
    { seed, archive, ...occasion }: MatchOptions,
    restoreState?: MatchRestoreState,
  ) {
    const { game } = runner;
    this.seed = seed;
    this.game = game;
    const opening = runner.onStep((step) => this.recordStep(step));
    this.recording = new Recording(game, opening, occasion, archive, restoreState?.journal);
    this.sampler = new Sampler(game, restoreState?.journal.samples);
    this.events.add(restoreState?.journal.events.slice() ?? []);
    this.driverHistory = new DriverHistory(game);
    this.turnTracker = new TurnTracker(game);
    this.idleDetector = new IdleDetector(game);
    if (restoreState) this.restore(restoreState);
  }

  /** Users' bots do not count, so that a game among them can be watched without fog. */
  get hasHadPeople(): boolean {
    return [...this.seatsHeld.keys()].some(({ isBot }) => !isBot);
  }

  get journal(): Journal {
    return { events: this.events, samples: this.sampler.samples, ...this.recording.text };
  }

  /** The person `id`, who has driven a seat. */
  getParticipant(id: PersonId): Participant {
    return [...this.seatsHeld.keys()].find((person) => person.id === id) ?? { id, name: id, isBot: false };
  }

  isOnTeam(seat: SeatId): boolean {
    const { state } = this.game;
    return state.seats.includes(seat) && state.getSeatState(seat).isOnTeam;
  }

  /** Makes `people` drive exactly these seats, and gives the others to bots. Returns one hand-over per change. */
  setDrivers(people: ReadonlyMap<SeatId, Person>): MaybePromise<void>[] {
    const handOvers: MaybePromise<void>[] = [];
    for (const seat of new Set([...this.inputs.keys(), ...people.keys()])) {
      const person = people.get(seat);
      this.driverHistory.recordDriver(seat, person, this.events.length);
      if (person === this.inputs.get(seat)?.person) continue;
      if (person) {
        person.isInGame = true;
        this.attachInput(seat, person);
        this.idleDetector.recordActivity(seat, { isMove: false });
        this.seatsHeld.set(person, (this.seatsHeld.get(person) ?? new Set<SeatId>()).add(seat));
      } else {
        this.inputs.delete(seat);
      }
      this.turnTracker.idleSeats.delete(seat);
      this.thoughts.delete(seat);
      handOvers.push(this.runner.handOver(seat, person?.stance));
    }
    return handOvers;
  }

  /** A new connection restarts its `seq`, and does not inherit the previous connection's queued turns. */
  resetConnection(seat: SeatId): void {
    const old = this.inputs.get(seat);
    if (old) this.attachInput(seat, old.person);
  }

  /** Returns and clears the steps played since the previous call. */
  takeSteps(): Step[] {
    return this.unpublishedSteps.splice(0);
  }

  /** Omits queued turns and `lastSeq`, which end with their connection. */
  save(): SavedMatch {
    return {
      ...this.runner.save(),
      seed: this.seed,
      thoughts: [...this.thoughts],
      drivers: [...this.inputs].map(([seat, { person }]) => ({
        seat,
        person: person.id,
        isIdle: this.turnTracker.idleSeats.has(seat),
      })),
      stints: this.driverHistory.intervals,
      players: [...this.seatsHeld].map(([{ id, name }, seats]) => ({ id, name, seats: [...seats] })),
      sawWholeWorld: [...this.sawWholeWorld],
      returnedRivals: [...this.returnedRivals],
    };
  }

  private attachInput(seat: SeatId, person: Person): void {
    const onTurn = (wasAwaited: boolean): void => {
      this.driverHistory.recordMove(seat);
      this.idleDetector.recordActivity(seat, { isMove: wasAwaited });
      if (wasAwaited) this.turnTracker.recordAwaitedTurn();
    };
    const onAssistedIntent = (): void => this.driverHistory.recordAssist(seat);
    this.inputs.set(seat, new SeatInput(person, seat, this.runner, onTurn, onAssistedIntent));
  }

  private recordStep(step: Step): void {
    const { act } = step;
    this.unpublishedSteps.push(step);
    if (step.events.length > 0) this.events.add(getJournalEvents(step));
    this.recording.addStep(step);
    for (const seat of step.patch.gone) this.thoughts.delete(seat);
    if (act?.decision && !step.patch.gone.includes(act.seat)) {
      const { goal, reason, path } = normalizeDecision(act.decision);
      this.thoughts.set(act.seat, { action: describeIntent(act.intent), goal, reason, path });
    }
    if (!act) this.sampler.recordRound();
  }

  private restore({ saved, journal, owners, findPerson }: MatchRestoreState): void {
    for (const [seat, thought] of saved.thoughts) this.thoughts.set(seat, thought);
    for (const { seat, person: id, isIdle } of saved.drivers) {
      const person = findPerson(id);
      if (person) this.attachInput(seat, person);
      if (isIdle) this.turnTracker.idleSeats.add(seat);
    }
    if (saved.stints) this.driverHistory.intervals.push(...saved.stints);
    else this.restoreDriversFromOwners(saved, owners);
    for (const seat of journal.movedSeats ?? [])
      if (this.inputs.has(seat)) this.driverHistory.recordMove(seat);
    for (const { id, name, seats } of saved.players)
      this.seatsHeld.set(findPerson(id) ?? { id, name, isBot: false }, new Set(seats));
    for (const id of saved.sawWholeWorld) this.sawWholeWorld.add(id);
    for (const id of saved.returnedRivals ?? []) this.returnedRivals.add(id);
  }

  /**
   * For a game saved without driver intervals: credits each seat's progress so far to its owner, if they
   * drove it.
   */
  private restoreDriversFromOwners({ players }: SavedMatch, owners: MatchRestoreState["owners"]): void {
    for (const [seat, { id: person }] of owners) {
      if (!players.some(({ id, seats }) => id === person && seats.includes(seat))) continue;
      this.driverHistory.intervals.push({ seat, person, from: GAME_START });
      this.driverHistory.recordDriver(seat, this.inputs.get(seat)?.person, this.events.length);
    }
  }
}
