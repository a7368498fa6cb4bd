import { CloseCode, JoinError, RoomState } from "@peaches/protocol";
import type { AnyGame, ClassRegistry, GameOptions } from "@peaches/rules";
import { type Client, generateId, type MessageContext, Room } from "@colyseus/core";
import type { Logger } from "pino";
import { type Clock, withCondition, withErrorHandler } from "../clock";
import type { LoadedRoom, RoomOpenOptions } from "../matchmaking/room-directory";
import { JoinRefusedError } from "../join-refused-error";
import type { AdmissionControl, EvictableRooms } from "../limits/admission-control";
import type { LoadControl } from "../limits/load-control";
import type { ModRoomLimiter } from "../limits/mod-room-limiter";
import type { MessageThrottle } from "../limits/message-throttle";
import { drainMicrotasks } from "../microtasks";
import type { Monitor } from "../monitor";
import type { Lease } from "../storage/leases";
import type { Storage } from "../storage/storage";
import { RoomSerializer, type ViewContext, ViewSync } from "./view-sync";
import { createRoomConfig } from "../room/room-config";
import { MessageDispatcher } from "../room/message-dispatch";
import { getDailyConfig } from "../room/daily-room";
import { isSurplusNewcomer } from "../room/load-demand";
import { handleJoin, handleLeave, validateJoin } from "../room/membership";
import { getGameProgress, getRoomFacts } from "../room/room-facts";
import type { Person } from "../people/person";
import { RoomPersistence } from "../persistence/room-persistence";
import { PROJECT_ROOM_CONFIG, ProjectRoom } from "../project-rooms/project-room";
import type { VerifiedJoinOptions } from "../project-rooms/tickets";
import { getViewpoint } from "../match/viewpoint";
import { RoomController } from "../room/room-controller";

/**
 * The maximum timer delay, 25 days. With a `patchRate` of 0, Colyseus would tick each room at 60 Hz instead.
 */
const IDLE_PATCH_RATE_MS = 2 ** 31 - 1;

/** The services shared by all rooms of a server. */
export interface RoomServices {
  readonly log: Logger;
  readonly monitor: Monitor;
  readonly throttle: MessageThrottle;
  readonly admissionControl: AdmissionControl;
  readonly load: LoadControl;
  readonly evictableRooms: EvictableRooms;
  readonly modRooms: ModRoomLimiter;
  /** By room code. */
  readonly openRooms: Map<string, RoomController>;
  readonly storage: Storage;
  readonly registry: ClassRegistry;
  readonly clock: Clock;
  createGame(options: GameOptions): AnyGame;
}

/** Adapts a `RoomController` to Colyseus. Matchmaking has already validated the options. */
export abstract class GameRoom extends Room<{ state: RoomState }> {
  protected abstract readonly services: RoomServices;
  private lease!: Lease;
  private controller!: RoomController;
  private persistence!: RoomPersistence;
  private readonly serializer = new RoomSerializer();
  private sync!: ViewSync<Client>;
  private readonly connections = new Map<Person, Client>();
  private readonly peopleByClient = new WeakMap<Client, Person>();
  /** The session ids of seat reservations, including consumed and expired ones. */
  private reservedIds: string[] = [];

  /** Checks the lease too: after a process stall, it expires before any timer fires. */
  get isOpen(): boolean {
    return !this.controller.isDisposed && this.lease.isHeld;
  }

  /** Replaces the serializer that Colyseus installs when the state is set. */
  override setSerializer(): void {
    super.setSerializer(this.serializer);
  }

  override onCreate(options: RoomOpenOptions): void {
    const {
      name: _name,
      token: _token,
      bot: _bot,
      lease,
      loadedRoom,
      dailyAttempt,
      projectId,
      address,
      ...config
    } = options;
    const { log, storage, registry, createGame, load, evictableRooms, modRooms } = this.services;
    const reportError = (error: unknown): void => this.onUncaughtException(error);
    const scopeClock = (shared: Clock): Clock =>
      withCondition(() => lease.isHeld, withErrorHandler(shared, reportError));
    const clock = scopeClock(this.services.clock);
    this.lease = lease;
    this.roomId = lease.code;
    this.state = new RoomState();
    this.autoDispose = false;
    // Patches are sent on each change, so the patch timer is not needed.
    this.patchRate = IDLE_PATCH_RATE_MS;
    this.sync = new ViewSync(this.state, clock, (viewers = this.clients) =>
      this.serializer.applyPatches(viewers.filter(({ view }) => view)),
    );
    const fixedConfig = projectId
      ? PROJECT_ROOM_CONFIG
      : dailyAttempt && getDailyConfig(dailyAttempt, registry);
    this.controller = new RoomController(createRoomConfig(fixedConfig ?? config, registry), {
      clock,
      idleScheduler: scopeClock(load.idleScheduler),
      archive: {
        store: (file) => storage.replays.store(file, projectId),
        reportError: (error) => log.error({ err: error, room: this.roomId }, "A game could not be recorded"),
      },
      registry,
      modRoomSlot: modRooms.createSlot(address),
      createGame,
      recordDaily: (...record) => storage.daily.recordAttempt(lease.code, ...record),
      reportError,
      publish: () => this.publish(),
      publishProgress: (actor) => this.publishProgress(actor),
      send: (person, type, message) => this.sendTo(person, type, message),
      disconnect: (person, code) => this.disconnectPerson(person, code),
      recordRoundClosed: (lateMs) => this.recordRoundClosed(lateMs),
      close: () => this.closeWith(CloseCode.left),
    });
    this.controller.daily = dailyAttempt;
    this.persistence = new RoomPersistence(lease, this.controller, {
      clock,
      storage,
      evictableRooms,
      reportError,
      hasPendingReservation: () => this.reservedIds.some((id) => this.hasReservedSeat(id)),
      handleLostLease: () => this.handleLostLease(),
      syncState: () => this.syncState(),
    });
    const dispatcher = new MessageDispatcher(this.controller, this.services.throttle, load.startQueue);
    this.onMessage("*", (client, typeOrBody, bodyOrContext) => {
      const [type, body] = isMessageContext(bodyOrContext) ? ["*", typeOrBody] : [typeOrBody, bodyOrContext];
      dispatcher.receive({ type, body, getSender: () => this.getPerson(client) });
    });
    this.open(loadedRoom, projectId);
  }

  private open(loadedRoom: LoadedRoom | undefined, projectId: string | undefined): void {
    const { controller } = this;
    if (projectId) {
      const services = { plays: this.services.storage.plays, discard: () => this.discard() };
      controller.project = new ProjectRoom(
        controller,
        projectId,
        services,
        loadedRoom?.saved.snapshot.project,
      );
    }
    try {
      if (loadedRoom) this.persistence.restore(loadedRoom.saved, loadedRoom.entryCount);
      controller.reconcileState();
    } catch (error) {
      throw loadedRoom ? new JoinRefusedError(JoinError.unreadable, String(error)) : error;
    }
    this.lease.onExpire = () => this.handleLostLease();
    this.services.openRooms.set(this.roomId, this.controller);
    this.services.monitor.recordRoomOpened(this.roomId);
  }

  /**
   * Creates the session id for a seat reservation. The room stays loaded while that reservation is pending.
   */
  createSessionId(): string {
    const sessionId = generateId();
    this.reservedIds = [...this.reservedIds.filter((id) => this.hasReservedSeat(id)), sessionId];
    return sessionId;
  }

  override async onJoin(client: Client, options: VerifiedJoinOptions): Promise<void> {
    while (this.persistence.barrier) await this.persistence.barrier;
    if (!this.isOpen)
      throw new JoinRefusedError(JoinError.busy, "The room is closing. Try again in a moment.");
    const rejection = validateJoin(this.controller, options);
    if (rejection) throw new JoinRefusedError(rejection.code, rejection.message);
    if (isSurplusNewcomer(this.controller, options.token)) this.services.admissionControl.checkLoad();
    const person = handleJoin(this.controller, options, client.sessionId);
    this.connections.set(person, client);
    this.peopleByClient.set(client, person);
    if (options.membership) this.controller.project?.handleJoin(person, options.membership.ticketToken);
    this.controller.reconcileState();
    if (this.controller.chat.recent.length > 0) client.send("chat", this.controller.chat.recent);
    // The first join waits for the room's first save, so that a crash cannot invalidate a shared link.
    while (this.persistence.barrier) await this.persistence.barrier;
  }

  /** Must not return a promise: a shutdown would then end before Colyseus has sent the close codes. */
  override onLeave(client: Client, code?: number): void {
    // Messages that arrived in the same packet as the leave are handled first.
    drainMicrotasks()
      .then(() => {
        const person = this.getPerson(client);
        if (!person) return;
        this.connections.delete(person);
        handleLeave(this.controller, person, { isIntentional: code === CloseCode.left });
      })
      .catch(this.controller.dependencies.reportError);
  }

  override onBeforeShutdown(): void {
    void this.handOver().then(() => this.closeWith(CloseCode.restarting));
  }

  override onDispose(): void {
    if (this.controller.lifecycle !== "handingOver") this.lease.release();
    this.freeze("closed");
    // Colyseus also disposes of a room whose creation failed.
    if (this.services.openRooms.delete(this.roomId)) this.services.monitor.recordRoomClosed(this.roomId);
  }

  /** Colyseus would report the error only to its own logger, which is silent above the `debug` level. */
  override onUncaughtException(error: unknown): void {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    if (!(cause instanceof JoinRefusedError))
      this.services.log.error({ err: cause, room: this.roomId }, "A room failed");
  }

  /**
   * Disconnects clients without waiting for the final save, because another process may already run the room.
   */
  private handleLostLease(): void {
    if (this.controller.isDisposed) return;
    this.services.log.warn({ room: this.roomId }, "A room lost its lease");
    void this.handOver();
    this.closeWith(CloseCode.restarting);
  }

  /** Closes the room of a deleted project. The deletion is queued behind any save that is in flight. */
  private async discard(): Promise<void> {
    const { rooms, writer } = this.services.storage;
    this.freeze("closed");
    this.closeWith(CloseCode.removed);
    await writer.write(this.roomId, () => rooms.delete(this.roomId));
  }

  private async handOver(): Promise<void> {
    if (this.controller.isDisposed) return;
    this.freeze("handingOver");
    await this.persistence.saver.saveAndRelease();
  }

  private closeWith(closeCode: number): void {
    // Given a room with clients, `disconnect` would also wait for its pending seat reservations to expire.
    for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, closeCode);
    void this.disconnect(closeCode);
  }

  private freeze(lifecycle: "handingOver" | "closed"): void {
    this.sync.dispose();
    this.controller.dispose(lifecycle);
    this.persistence.dispose();
  }

  private recordRoundClosed(lateMs: number): void {
    this.services.monitor.recordRoundClosed(lateMs);
    this.services.load.meter.sampleIfDue();
  }

  private getPerson(client: Client): Person | undefined {
    const person = this.peopleByClient.get(client);
    return this.isOpen && person?.sessionId === client.sessionId ? person : undefined;
  }

  private sendTo(person: Person, type: string, message: unknown): void {
    const client = this.connections.get(person);
    if (!client) return;
    this.sync.flushViewer(client);
    client.send(type, message);
  }

  private disconnectPerson(person: Person, code: number): void {
    const client = this.connections.get(person);
    if (!client) return;
    this.connections.delete(person);
    client.view = undefined;
    client.leave(code);
  }

  private publishProgress(actor: Person | undefined): void {
    const { controller, persistence } = this;
    persistence.saver.scheduleSave();
    if (!this.canPublish) return;
    this.sync.publishProgress(
      getGameProgress(controller.match),
      controller.match?.takeSteps() ?? [],
      actor && this.connections.get(actor),
    );
  }

  private publish(): void {
    this.persistence.recordChange();
    this.syncState();
  }

  /** Changes made behind the persistence barrier are sent when it lifts. */
  private get canPublish(): boolean {
    return this.isOpen && !this.persistence.barrier;
  }

  private syncState(): void {
    if (!this.canPublish) return;
    const { controller } = this;
    const { match } = controller;
    const facts = getRoomFacts(controller);
    const getViewContext = (person: Person): ViewContext | undefined =>
      match && {
        match,
        viewpoint: getViewpoint(controller, person),
        describeEvent: ({ event }, eventIndex) => controller.describeEvent(event, eventIndex),
      };
    const contexts = new Map(
      [...this.connections].map(([person, client]) => [client, getViewContext(person)]),
    );
    if (this.state.phase === "playing" && facts.results)
      this.services.monitor.recordGameEnded(this.roomId, facts.results);
    this.sync.publish(facts, contexts, match?.takeSteps() ?? []);
  }
}

/** A message whose own type is "*" reaches the wildcard handler as `(body, context)`. No decoded body holds a function. */
function isMessageContext(value: unknown): boolean {
  return typeof (value as Partial<MessageContext> | undefined)?.reject === "function";
}
