import { getMessageBytes, Protocol, SchemaSerializer } from "@colyseus/core";
import {
  isLoggedEvent,
  type NarratedEvent,
  type RoomInfo,
  type RoomState,
  ViewState,
  ViewWriter,
  writeLobbyView,
  writeRoomInfo,
} from "@peaches/protocol";
import { StateView } from "@colyseus/schema";
import type { Step, Viewpoint, WitnessedEvent } from "@peaches/rules";
import type { Match } from "../match/match";
import { affectsDriverState, getDriverState, hasWitnessed } from "../match/viewpoint";
import { type Clock, Timer } from "../clock";
import type { GameProgress } from "../room/room-facts";

/**
 * Large enough for a 64×64 world. Each frame is copied out as soon as it is encoded, so all rooms share it.
 */
const ENCODE_BUFFER = new Uint8Array(1024 * 1024);

/** The default serializer would grow a buffer for each room, and warn on the console each time. */
export class RoomSerializer extends SchemaSerializer<RoomState> {
  override reset(state: RoomState): void {
    super.reset(state);
    this.encoder.sharedBuffer = ENCODE_BUFFER;
  }
}

/** Enough for a full game, while keeping the message well below `MAX_BUFFERED_BYTES`. */
const MAX_HISTORY_LENGTH = 10_000;

/** A match and the viewpoint from which it is seen. */
export interface ViewContext {
  readonly match: Match;
  readonly viewpoint: Viewpoint;
  /** `eventIndex` is the index of a past event in the match's events. */
  describeEvent(event: WitnessedEvent, eventIndex?: number): NarratedEvent;
}

/** The schema of one viewpoint. It exists only while the viewpoint has viewers. */
class ViewChannel<Viewer> {
  readonly schema = new ViewState();
  /** Shared by all viewers, so that each patch is encoded once. */
  readonly stateView = new StateView();
  viewers: Viewer[] = [];
  /** The visible events that have not been sent. */
  private pendingEvents: WitnessedEvent[] = [];
  private isDriverStateStale = false;
  private readonly writer: ViewWriter | undefined;

  /** Without a `context`, the channel shows the lobby. `attach` adds its schema to the room state. */
  constructor(
    private readonly context: ViewContext | undefined,
    attach: (schema: ViewState) => void,
  ) {
    attach(this.schema);
    if (context) this.writer = new ViewWriter(this.schema, context.match.game.state, context.viewpoint);
    else writeLobbyView(this.schema);
    this.write();
    this.stateView.add(this.schema);
    this.stateView.changes.clear();
  }

  /** Whether a step since the last `write` may be visible from this viewpoint. */
  get hasPendingSteps(): boolean {
    return this.isDriverStateStale || this.pendingEvents.length > 0 || this.writer?.hasChanges === true;
  }

  /** The events that this viewpoint has witnessed. Undefined in the lobby. */
  get history(): NarratedEvent[] | undefined {
    const { context } = this;
    if (!context) return undefined;
    return [...context.match.events.slice().entries()]
      .filter(([, event]) => hasWitnessed(context.viewpoint, event))
      .slice(-MAX_HISTORY_LENGTH)
      .map(([eventIndex, event]) => context.describeEvent(event, eventIndex));
  }

  enqueue(steps: readonly Step[]): void {
    const { context, writer } = this;
    if (!context || !writer) return;
    const { match, viewpoint } = context;
    for (const { act, events, patch } of steps) {
      writer.addPatch(patch);
      this.isDriverStateStale ||= !act || affectsDriverState(match, viewpoint, act.seat);
      for (const event of events)
        if (isLoggedEvent(event.event) && hasWitnessed(viewpoint, event)) this.pendingEvents.push(event);
    }
  }

  /** Writes the pending steps to the schema, and returns their visible events, if there are any. */
  write(): NarratedEvent[] | undefined {
    const { context, pendingEvents } = this;
    if (!context) return undefined;
    this.isDriverStateStale = false;
    this.writer?.write(getDriverState(context.match, context.viewpoint));
    if (pendingEvents.length === 0) return undefined;
    this.pendingEvents = [];
    return pendingEvents.map((event) => context.describeEvent(event));
  }
}

/**
 * A frame's overhead exceeds its payload, so viewers other than the actor get all moves within this interval
 * in one frame.
 */
export const FRAME_BATCH_MS = 40;

/** The part of a client connection that `ViewSync` uses. */
interface Viewer {
  view?: StateView;
  enqueueRaw(frame: Uint8Array): void;
}

/** Keeps the room's state up to date, and gives each client exactly one entry of `views`. */
export class ViewSync<V extends Viewer> {
  private readonly channels = new Map<
    string,
    { readonly entryKey: string; readonly channel: ViewChannel<V> }
  >();
  private channelsByViewer = new Map<V, ViewChannel<V>>();
  private openChannels: ViewChannel<V>[] = [];
  private openedChannelCount = 0;
  private readonly batchTimer: Timer;

  constructor(
    private readonly state: RoomState,
    clock: Clock,
    /** If `viewers` is given, no change is visible to any other viewer. */
    private readonly sendPatch: (viewers?: readonly V[]) => void,
  ) {
    this.batchTimer = new Timer(clock);
  }

  /** Sends all changes to every viewer. A viewer whose view has changed also receives its history. */
  publish(facts: RoomInfo, contexts: ReadonlyMap<V, ViewContext | undefined>, steps: readonly Step[]): void {
    writeRoomInfo(this.state, facts);
    for (const channel of this.openChannels) channel.enqueue(steps);
    const switchedViewers = this.assignChannels(facts.game, contexts);
    this.flush(this.openChannels, switchedViewers);
  }

  /**
   * Like `publish`, when only the game has changed. `actor` is flushed immediately, and the others within
   * `FRAME_BATCH_MS`.
   */
  publishProgress({ round, stockpile }: GameProgress, steps: readonly Step[], actor: V | undefined): void {
    const { state } = this;
    for (const channel of this.openChannels) channel.enqueue(steps);
    if (!actor || state.round !== round || state.stockpile !== stockpile) {
      state.round = round;
      state.stockpile = stockpile;
      return this.flush(this.openChannels);
    }
    this.flushViewer(actor);
    if (this.batchTimer.isSet || !this.openChannels.some(({ hasPendingSteps }) => hasPendingSteps)) return;
    this.batchTimer.set(FRAME_BATCH_MS, () =>
      this.flush(this.openChannels.filter(({ hasPendingSteps }) => hasPendingSteps)),
    );
  }

  /** Call before sending `viewer` any other message, so that it cannot overtake pending steps. */
  flushViewer(viewer: V): void {
    const channel = this.channelsByViewer.get(viewer);
    if (channel?.hasPendingSteps) this.flush([channel]);
  }

  dispose(): void {
    this.batchTimer.cancel();
  }

  private flush(channels: readonly ViewChannel<V>[], switchedViewers?: ReadonlySet<V>): void {
    const isForAll = channels.length === this.openChannels.length;
    if (isForAll) this.batchTimer.cancel();
    const eventsByChannel = channels.map((channel) => channel.write());
    this.sendPatch(isForAll ? undefined : channels.flatMap(({ viewers }) => viewers));
    channels.forEach((channel, index) => {
      const eventsFrame = encodeEvents("events", eventsByChannel[index]);
      let historyFrame: Uint8Array | undefined;
      for (const viewer of channel.viewers) {
        const frame = switchedViewers?.has(viewer)
          ? (historyFrame ??= encodeEvents("history", channel.history))
          : eventsFrame;
        if (frame) viewer.enqueueRaw(frame);
      }
    });
  }

  /**
   * Assigns each viewer its channel, and returns the viewers that switched.
   *
   * A shared StateView cannot carry one client's change of view, so for one patch they get a StateView that
   * removes the old entry and holds all of the new one. That patch is sent before any further change: a
   * change to a map entry is sent without its key, which a new viewer would not have.
   */
  private assignChannels(game: number, contexts: ReadonlyMap<V, ViewContext | undefined>): Set<V> {
    const before = this.channelsByViewer;
    this.channelsByViewer = new Map(
      [...contexts].map(([viewer, context]) => [viewer, this.getChannel(game, context)]),
    );
    const switches = [...this.channelsByViewer].filter(([viewer, channel]) => before.get(viewer) !== channel);

    // One per destination channel, so that the patch contains no view twice.
    const transitionViews = new Map<ViewChannel<V>, StateView>();
    for (const [viewer, to] of switches) {
      const from = before.get(viewer);
      // A viewer that has just joined receives the full state anyway.
      if (!from) continue;
      viewer.view = (transitionViews.get(to) ?? createStateView(to)).remove(from.schema);
      transitionViews.set(to, viewer.view);
    }
    if (transitionViews.size > 0) {
      // With no change to the state itself, Colyseus would send a shared StateView's changes to one client only.
      this.state.viewSwitches = (this.state.viewSwitches ?? 0) + 1;
      this.sendPatch();
    }

    for (const { channel } of this.channels.values()) channel.viewers = [];
    for (const [viewer, channel] of this.channelsByViewer) {
      viewer.view = channel.stateView;
      channel.viewers.push(viewer);
    }
    this.closeUnusedChannels();
    return new Set(switches.map(([viewer]) => viewer));
  }

  private closeUnusedChannels(): void {
    for (const [key, { entryKey, channel }] of this.channels) {
      if (channel.viewers.length > 0) continue;
      this.state.views.delete(entryKey);
      this.channels.delete(key);
    }
    this.openChannels = [...this.channels.values()].map(({ channel }) => channel);
  }

  private getChannel(game: number, context: ViewContext | undefined): ViewChannel<V> {
    const { scope, seat = "" } = context?.viewpoint ?? {};
    const key = scope ? `${game}/${scope}/${seat}` : "lobby";
    const existing = this.channels.get(key);
    if (existing) return existing.channel;
    // A key is never reused, because a filtered map retains a stale copy of a replaced entry.
    const entryKey = `${key}#${++this.openedChannelCount}`;
    const channel = new ViewChannel<V>(context, (schema) => this.state.views.set(entryKey, schema));
    this.channels.set(key, { entryKey, channel });
    return channel;
  }
}

/** Encodes the message once, for all viewers of a channel. */
function encodeEvents(
  type: "events" | "history",
  events: NarratedEvent[] | undefined,
): Uint8Array | undefined {
  return events && getMessageBytes.raw(Protocol.ROOM_DATA, type, events);
}

function createStateView({ schema }: ViewChannel<unknown>): StateView {
  const stateView = new StateView();
  stateView.add(schema);
  return stateView;
}
