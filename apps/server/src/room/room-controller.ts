import {
  createNarratedEvent,
  type ModErrorInfo,
  type NarratedEvent,
  type Phase,
  type Results,
} from "@peaches/protocol";
import {
  type AnyGame,
  type ClassRegistry,
  createSeatPlans,
  type GameEvent,
  type GameOptions,
  type LineUp,
  type Mode,
  type SeatId,
} from "@peaches/rules";
import type { MatchRunner } from "@peaches/sandbox";
import { createAttemptRecord, type DailyAttempt } from "../daily/daily-attempt";
import type { ModRoomSlot } from "../limits/mod-room-limiter";
import { getDriverName, getRecordedSeating } from "../match/driver-name";
import { sendBotPings } from "./pings";
import { Match, type MatchRestoreState } from "../match/match";
import type { ReplayArchive } from "../match/recording";
import { finishGame } from "../match/results";
import type { RoomScenario, ScenarioFile } from "../match/room-scenario";
import { canWatch } from "../match/viewpoint";
import { RoomMods } from "../mods/room-mods";
import { ChatHistory } from "../people/chat";
import type { Person } from "../people/person";
import { Roster } from "../people/roster";
import { Seating } from "../people/seating";
import { Mailbox } from "./mailbox";
import type { RoomConfig } from "./room-config";
import type { RoomProject } from "./room-project";
import { type PacerDependencies, RoundPacer } from "./round-pacer";
import type { SavedRoom } from "./saved-room";

/**
 * - `restoring`: a sandbox is loading the saved game. Nothing is published.
 * - `open`: the room accepts joins and messages.
 * - `handingOver`: the room no longer changes, so that its final save has everything that a client has seen.
 * - `closed`: the room has been unloaded.
 */
type RoomLifecycle = "restoring" | "open" | "handingOver" | "closed";

/** The services that a `RoomController` needs from its host. */
interface RoomDependencies extends PacerDependencies {
  readonly archive: ReplayArchive;
  readonly registry: ClassRegistry;
  readonly modRoomSlot: ModRoomSlot;
  reportError(error: unknown): void;
  createGame(options: GameOptions): AnyGame;
  recordDaily(record: ReturnType<typeof createAttemptRecord>, options?: { isForfeited: boolean }): void;
  /** Sends the current room state to every client. */
  publish(): void;
  /** Like `publish`, when only the game has changed: by a move of `actor`, or by a whole round. */
  publishProgress(actor: Person | undefined): void;
  disconnect(person: Person, code: number): void;
  close(): void;
}

/** A room's state and logic, independent of the transport: its people, seats and current match. */
export class RoomController {
  readonly people: Roster;
  readonly seating: Seating;
  readonly chat = new ChatHistory();
  readonly mods: RoomMods;
  readonly mailbox: Mailbox;
  readonly pacer: RoundPacer;
  lifecycle: RoomLifecycle = "open";
  match: Match | undefined;
  gameNumber = 0;
  results: Results | undefined;
  /** The host's scenario for each game, which is kept while the room plays the other. */
  readonly scenarios: Partial<Record<Mode, RoomScenario>> = {};
  /** The host's scenario while the room lacks a class that it needs. */
  suspendedScenario: ScenarioFile | undefined;
  /** Kept while the room plays Droppy. */
  peachesLineUp: LineUp | undefined;
  /** Set in a room created for the daily game, until it starts a different game. */
  daily: DailyAttempt | undefined;
  /** The latest `announceStart` since the game ended, with its sender's session. */
  startAnnouncement: { readonly sessionId?: string; readonly seconds?: number } | undefined;
  /** Set in a room that Play together opened. */
  project: RoomProject | undefined;
  /**
   * A saved room whose game a sandbox is still restoring, or failed to restore with `error`. That game stays
   * saved until `mods.error` changes.
   */
  unrestored: { readonly savedRoom: SavedRoom; readonly error?: ModErrorInfo } | undefined;

  constructor(
    public config: RoomConfig,
    readonly dependencies: RoomDependencies,
  ) {
    this.people = new Roster(dependencies.clock);
    this.seating = new Seating(config.mode, createSeatPlans(config.lineUp), this.people);
    this.mods = new RoomMods(
      dependencies.modRoomSlot,
      () => (this.seating.drivers.size > 0 ? "urgent" : "deferrable"),
      (ownerId, lines) => {
        const owner = this.people.findById(ownerId);
        if (owner) dependencies.send(owner, "modLog", lines);
      },
    );
    this.mailbox = new Mailbox(dependencies.reportError);
    this.pacer = new RoundPacer(this);
  }

  get isDisposed(): boolean {
    return this.lifecycle === "handingOver" || this.lifecycle === "closed";
  }

  /** A room with mods of its own plays without the server's, which are not in its sandbox. */
  get registry(): ClassRegistry {
    return this.mods.registry ?? this.dependencies.registry;
  }

  get phase(): Phase {
    if (!this.match) return "lobby";
    return this.match.game.ending ? "ended" : "playing";
  }

  get scenario(): RoomScenario | undefined {
    return this.scenarios[this.config.mode];
  }

  /** Once a person has played, spectators could pass hidden information to them. */
  get restrictsSpectators(): boolean {
    const { match, config } = this;
    return (
      this.phase === "playing" &&
      match?.game.state.world !== undefined &&
      match.hasHadPeople &&
      !config.spectatorsSeeAll
    );
  }

  /** In a project's room, every member has the host's rights. */
  isHost(person: Person): boolean {
    return this.project !== undefined || this.people.host === person;
  }

  /**
   * Formats `event` for clients, naming each seat after its driver at the time. `eventIndex` is its index in the
   * match's events, and is omitted for a new event.
   */
  describeEvent(event: GameEvent, eventIndex = Infinity): NarratedEvent {
    const { match, seating } = this;
    return createNarratedEvent(
      event,
      match?.game.state.world?.facts.settings,
      (id) => match?.game.findSeat(id),
      (seat) =>
        match ? getDriverName(match, seat, { event, eventIndex, owner: seating.getOwner(seat.id) }) : "",
    );
  }

  /** Makes the game of `runner` the room's match. A restored game passes its `restoreState`. */
  openMatch(runner: MatchRunner, seed: string, restoreState?: MatchRestoreState): void {
    const { config, seating, dependencies } = this;
    const options = {
      seed,
      config,
      seating: getRecordedSeating(seating),
      isSeedSecret: this.daily !== undefined,
      archive: dependencies.archive,
    };
    this.match = new Match(runner, options, restoreState);
  }

  returnToLobby(): void {
    this.match?.runner.close?.();
    this.match = undefined;
    this.results = undefined;
    this.startAnnouncement = undefined;
    this.pacer.setHold("none");
    this.pacer.stop();
    for (const person of this.people.all) {
      person.ready = false;
      person.isInGame = false;
      person.isCovered = false;
    }
  }

  /** Stores the state of the daily attempt, unless the room has none or is retrying it. */
  recordDailyAttempt(
    ending?: Parameters<typeof createAttemptRecord>[1],
    options?: { isForfeited: boolean },
  ): void {
    if (this.daily && !this.daily.isRetry)
      this.dependencies.recordDaily(createAttemptRecord(this.daily, ending), options);
  }

  leaveDaily(): void {
    if (!this.daily) return;
    if (this.phase === "playing") this.recordDailyAttempt(undefined, { isForfeited: true });
    this.config = { ...this.config, locked: false, chat: true };
    this.daily = undefined;
  }

  /** Records input from `person`. If a bot was covering their seat, they regain it immediately. */
  recordActivity(person: Person, seat: SeatId): void {
    this.match?.idleDetector.recordActivity(seat, { isMove: person.isCovered });
    if (!person.isCovered) return;
    person.isCovered = false;
    this.reconcileState();
  }

  /** Recomputes results, drivers and timers, then publishes the room state. Call after every change. */
  reconcileState(): void {
    // A sandbox may respond after the room has closed.
    if (this.lifecycle !== "open") return;
    const { match } = this;
    this.people.setHostPinned(this.config.keepHost);
    if (match && !this.results) this.recordResults(match);
    if (match?.game.ending) match.runner.close?.();
    else if (match?.runner.error && !this.mods.error) this.mods.recordError(match.runner.error);
    if (match && this.phase === "playing") this.updateDrivers(match);
    if (match && this.mods.error) this.pacer.setHold("paused");
    for (const person of this.people.all) {
      if (person.watching !== undefined && !canWatch(this, person.watching)) person.watching = undefined;
    }
    this.pacer.scheduleRound();
    this.dependencies.publish();
  }

  /**
   * A cheaper `reconcileState` for after a turn or a round, which are frequent and rarely change more than
   * the game.
   */
  reconcileProgress(actor?: Person): void {
    if (this.lifecycle !== "open") return;
    sendBotPings(this);
    const runner = this.match?.runner;
    const isRunning = this.phase === "playing" && this.pacer.hold === "none" && !runner?.error;
    const hasInvalidWatch = this.people.all.some(
      ({ watching }) => watching !== undefined && !canWatch(this, watching),
    );
    const needsSnapshot = this.match?.driverHistory.takeNewAssist();
    if (!isRunning || runner?.isScripted || hasInvalidWatch || needsSnapshot) return this.reconcileState();
    this.pacer.scheduleRound();
    this.dependencies.publishProgress(actor);
  }

  dispose(lifecycle: "handingOver" | "closed" = "closed"): void {
    this.lifecycle = lifecycle;
    this.project?.dispose();
    this.mods.dispose();
    this.pacer.stop();
    for (const person of this.people.all) person.graceTimer.cancel();
  }

  /** Does nothing until the game has ended. */
  private recordResults(match: Match): void {
    const { game } = match;
    if (!game.ending) return;
    const gameResults = finishGame(match, game.ending, this.people);
    // A daily seed would let others practise the world, and a replay's link is public.
    const results = this.daily ? { ...gameResults, seed: "" } : gameResults;
    this.results = { ...results, replay: match.recording.finish(results) };
    this.recordDailyAttempt({ game, results: this.results });
  }

  private updateDrivers(match: Match): void {
    const { pacer, people, seating } = this;
    const { drivers } = seating;
    match.recording.write((recorder) => recorder.setSeating(getRecordedSeating(seating)));
    const handOvers = match.setDrivers(new Map([...drivers].filter(([, { isCovered }]) => !isCovered)));
    // A sandbox applies a hand-over later, and its steps must then be published too.
    if (handOvers.length > 0)
      void this.mailbox.runNow(async () => {
        await Promise.all(handOvers);
        this.reconcileState();
      });
    if (drivers.size > 0) pacer.speed = 1;
    else if (pacer.hold === "firstMove" && people.connected.length > 0) pacer.setHold("none");
    if (!match.game.state.world || this.restrictsSpectators) return;
    for (const person of people.connected) {
      if (!seating.getSeat(person)) match.sawWholeWorld.add(person.id);
    }
  }
}
