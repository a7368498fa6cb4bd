import {
  type AnyGame,
  BUILT_IN_REGISTRY,
  Droppy,
  DroppyRace,
  EmptyLocation,
  type GameRunner,
  type GameWorld,
  getBuiltInFieldNames,
  getClassName,
  getSeat,
  isFreeIntent,
  LIST_FIELDS,
  Location,
  type Move,
  type Owner,
  Player,
} from "@peaches/rules";
import * as library from "@peaches/library";
import type { CallTracer } from "../sandbox/call-tracer";
import { FieldFormatter } from "./field-formatter";
import type { FieldHistory, InspectedObject, Inspection, SourceLine } from "./inspection";
import { StepCalls } from "./step-calls";

/** The estimated size at which recording stops. */
export const MAX_INSPECTION_BYTES = 16 * 1024 * 1024;
/** The estimated size of a call, a value or a field, without its text. */
const ENTRY_BYTES = 80;

const PROVIDED_CLASSES = [
  Location,
  Player,
  Droppy,
  ...BUILT_IN_REGISTRY.locationClasses,
  ...BUILT_IN_REGISTRY.playerClasses,
];
/** The provided methods whose calls are listed: those of the exercise that act. */
const LISTED_METHODS = [
  ...["enter", "exit", "callForHelp", "recordDeposit", "hearReport", "addPeach", "getPeach"],
  ...["move", "interact", "getHelp", "setHealth", "eat", "payBear"],
  ...["step", "shiftAndCatch", "handleCaughtItem"],
];
const LIBRARY_EXPORTS: ReadonlySet<unknown> = new Set(Object.values(library));

const NO_CONSTANT = Symbol("no constant");

type GameObject = Owner | Droppy;

interface Tracked {
  readonly record: InspectedObject;
  readonly builtInFieldNames: readonly string[];
  /** `constant` is the last value if its text cannot change, so that it is not formatted again. */
  readonly fields: Map<string, { readonly history: FieldHistory; constant: unknown }>;
}

/** Records the fields of a game's objects after each step, and the calls made on them. It changes none of them. */
export class InspectionRecorder {
  private readonly formatter = new FieldFormatter();
  private readonly stepCalls = new StepCalls(this.formatter);
  private readonly tracked = new Map<GameObject, Tracked>();
  private byteCount = 0;
  private lastPosition: number | undefined;

  /** Construct it before the game, so that it sees the calls that create the world. */
  constructor(
    private readonly tracer: CallTracer,
    private readonly findDefinition: (Class: unknown) => SourceLine | undefined,
  ) {
    for (const Class of PROVIDED_CLASSES) tracer.traceProvided(Class, LISTED_METHODS);
    tracer.listener = this.stepCalls;
  }

  /** Call it before the first step. */
  attach(runner: GameRunner<AnyGame>): void {
    const { game } = runner;
    if (game instanceof DroppyRace)
      for (const { identity, board } of game.listBoards())
        this.track(board, { type: "droppy", label: identity.name, seat: identity.id });
    else for (const location of game.world.getLocations()) this.trackOwner(location);
    this.recordStep(game, []);
    const moves: Move[] = [];
    runner.onMove((move) => {
      if (this.lastPosition !== undefined) return;
      moves.push(move);
      // In a replay, a free intent shares the position of the next turn.
      if (!move.act || !isFreeIntent(move.act.intent)) this.recordStep(game, moves.splice(0));
    });
  }

  finish(): Inspection {
    this.tracer.listener = undefined;
    return {
      objects: Array.from(this.tracked.values(), ({ record }) => record),
      lastPosition: this.lastPosition,
    };
  }

  /** `moves` is empty for the start of the game. */
  private recordStep(game: AnyGame, moves: readonly Move[]): void {
    const { position } = this.stepCalls;
    const { world } = game;
    const changed = new Set<object>(
      world && position > 0 ? moves.flatMap((move) => this.listChanged(world, move)) : this.tracked.keys(),
    );
    for (const player of world?.players ?? []) {
      if (this.tracked.has(player)) continue;
      this.trackOwner(player);
      changed.add(player).add(player.location);
    }
    for (const [receiver, { calls }] of this.stepCalls.endStep()) {
      changed.add(receiver);
      this.tracked.get(receiver as GameObject)?.record.calls.push(...calls);
      for (const { text, result = "" } of calls) this.countEntry(text + result);
    }
    for (const object of changed) this.sample(object as GameObject, position);
    if (this.byteCount <= MAX_INSPECTION_BYTES) return;
    this.lastPosition = position;
    this.tracer.listener = undefined;
  }

  /**
   * The objects to sample after a move, beside those that were called. Sampling all in each turn would nearly double
   * a game's time, so a direct write to a field of a distant object is seen when the round closes.
   */
  private listChanged(world: GameWorld, { act, events }: Move): Owner[] {
    const actors = world.getPlayers().filter((player) => !act || getSeat(player).id === act.seat);
    const locations = [
      ...actors.map(({ location }) => location),
      ...events.flatMap(({ event }) => ("at" in event && event.at && world.locationAt(event.at)) || []),
      ...(act ? [] : [world.home, ...world.landmarks]),
    ];
    // `changeCell` puts a new object in a cell.
    for (const location of locations) this.trackOwner(location);
    const subjects = events.flatMap(
      ({ event }) => ("player" in event && event.player && world.findPlayer(event.player)) || [],
    );
    return [...actors, ...subjects, ...actors.flatMap(({ location }) => location.players), ...locations];
  }

  private trackOwner(owner: Owner): void {
    if (this.tracked.has(owner)) return;
    const label = this.formatter.getLabel(owner) ?? "";
    this.track(
      owner,
      owner instanceof Player
        ? { type: "player", label, playerId: owner.id, seat: getSeat(owner).id }
        : {
            type: "location",
            label,
            at: [owner.at[0], owner.at[1]],
            isEmptyGround: owner.constructor === EmptyLocation,
          },
    );
  }

  private track(
    object: GameObject,
    identity: Pick<InspectedObject, "type" | "label"> & Partial<InspectedObject>,
  ): void {
    const classes: unknown[] = [];
    let Class: unknown = object.constructor;
    for (; !LIBRARY_EXPORTS.has(Class); Class = Object.getPrototypeOf(Class)) classes.push(Class);
    const providedClassName = (Class as typeof Location).name;
    const record: InspectedObject = {
      ...identity,
      className: getClassName(object),
      definition: classes.map((each) => this.findDefinition(each)).find(Boolean),
      providedClassName,
      firstPosition: this.stepCalls.position,
      fields: [],
      calls: [],
    };
    this.tracked.set(object, { record, builtInFieldNames: getBuiltInFieldNames(object), fields: new Map() });
  }

  /** Appends each field of `object` whose text has changed to its history. */
  private sample(object: GameObject, position: number): void {
    const tracked = this.tracked.get(object);
    if (!tracked) return;
    const fields = object[LIST_FIELDS]();
    for (const { name, value, isProvided } of fields) {
      if (typeof value === "function") continue;
      let field = tracked.fields.get(name);
      if (field && Object.is(field.constant, value)) continue;
      if (!field) {
        const isInherited = isProvided || tracked.builtInFieldNames.includes(name);
        field = {
          history: { name, isProvided: isInherited, positions: [], texts: [] },
          constant: NO_CONSTANT,
        };
        tracked.fields.set(name, field);
        tracked.record.fields.push(field.history);
        this.countEntry(name);
      }
      field.constant = this.formatter.hasConstantText(value) ? value : NO_CONSTANT;
      const isBoard = name === "board" && object instanceof Droppy;
      this.setText(
        field.history,
        position,
        isBoard ? this.formatter.formatBoard(object.board) : this.formatter.formatField(value),
      );
    }
    if (fields.length >= tracked.fields.size) return;
    for (const [name, field] of tracked.fields) {
      if (fields.some((each) => each.name === name)) continue;
      field.constant = NO_CONSTANT;
      this.setText(field.history, position, undefined);
    }
  }

  private setText({ positions, texts }: FieldHistory, position: number, text: string | undefined): void {
    if (texts.at(-1) === text) return;
    positions.push(position);
    texts.push(text);
    this.countEntry(text ?? "");
  }

  private countEntry(text: string): void {
    this.byteCount += ENTRY_BYTES + 2 * text.length;
  }
}
