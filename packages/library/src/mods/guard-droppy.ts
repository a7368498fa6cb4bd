import {
  Droppy,
  type DroppyClass,
  type DroppyItem,
  type DroppyStart,
  type DroppyState,
  formatItem,
  type ItemSource,
  MAX_AMOUNT,
  MAX_PHRASE_LENGTH,
  parseItem,
  sanitizeFields,
} from "@peaches/rules";
import { parse, stringify } from "devalue";
import { describeValue, RETURN_VALIDATORS } from "./validators";
import { type ErrorReporter, ModError } from "./mod";

const NUMBER_FIELDS = ["column", "points", "turnsLeft", "turn"] as const;
const BUILT_IN_FIELDS = Object.keys(new Droppy({ board: [[null]] }));

interface SavedDroppy extends DroppyState {
  /** The user's own fields, serialized. */
  readonly fields?: string;
}

/**
 * Wraps a mod's Droppy class. If an override fails, its changes are rolled back and the built-in method runs
 * instead.
 */
export function guardDroppy(Class: DroppyClass, report: ErrorReporter): DroppyClass {
  for (const name of ["step", "handleCaughtItem", "shiftAndCatch", "finishTurn"]) {
    if (Class.prototype[name]?.constructor.name === "AsyncFunction")
      throw new ModError(`${Class.name}.${name} cannot be async: a turn is played all at once.`);
  }
  /** The last item that each instance passed to `handleCaughtItem`. */
  const handled = new WeakMap<Droppy, DroppyItem>();

  function callGuarded<Result>(
    droppy: Droppy,
    name: string,
    runOverride: () => Result,
    runBuiltIn: () => Result,
  ): Result {
    const { board, column, points, turnsLeft, turn } = droppy;
    try {
      // Views share the rows, and an override may mutate them in place.
      droppy.board = board.map((row) => [...row]);
      const result = runOverride();
      validateState(droppy, `${Class.name}.${name}`);
      return result;
    } catch (error) {
      report(error);
      Object.assign(droppy, { board, column, points, turnsLeft, turn });
      return runBuiltIn();
    }
  }

  return class extends Class {
    constructor(state: DroppyStart & Pick<SavedDroppy, "fields">, source?: ItemSource) {
      super(state, source);
      normalizeFields(this, state);
      // A field initializer or a user's constructor must not overwrite restored state.
      if (state.turn) Object.assign(this, new Droppy(state));
      // A user's constructor may pass only the board to `super`.
      Object.assign(this, { source }, state.fields && parse(state.fields));
    }

    override step(...args: Parameters<Droppy["step"]>): ReturnType<Droppy["step"]> {
      const runOverride = (): ReturnType<Droppy["step"]> => {
        const refusal = super.step(...args);
        const validator = RETURN_VALIDATORS.get("play");
        if (validator?.accepts(refusal)) return refusal && sanitizeFields(refusal);
        throw new ModError(
          `${Class.name}.step gave ${describeValue(refusal)}, but it must be ${validator?.expected}.`,
        );
      };
      return callGuarded(this, "step", runOverride, () => Droppy.prototype.step.apply(this, args));
    }

    override handleCaughtItem(input: string): void {
      const item = validateItem(input);
      handled.set(this, item);
      callGuarded(
        this,
        "handleCaughtItem",
        () => super.handleCaughtItem(formatItem(item)),
        () => Droppy.prototype.handleCaughtItem.call(this, formatItem(item)),
      );
    }

    /**
     * The exercise's `shiftAndCatch` returns nothing, so the result defaults to the item that was handled.
     */
    override shiftAndCatch(): DroppyItem | undefined {
      const runOverride = (): DroppyItem | undefined => {
        handled.delete(this);
        const caught = super.shiftAndCatch() as DroppyItem | string | undefined;
        return caught ? validateItem(caught) : handled.get(this);
      };
      return callGuarded(this, "shiftAndCatch", runOverride, () => Droppy.prototype.shiftAndCatch.call(this));
    }

    override finishTurn(): DroppyItem | undefined {
      const runOverride = (): DroppyItem | undefined => {
        const caught = super.finishTurn();
        return caught ? validateItem(caught) : undefined;
      };
      return callGuarded(this, "finishTurn", runOverride, () => Droppy.prototype.finishTurn.call(this));
    }

    override save(): SavedDroppy {
      const state = Droppy.prototype.save.call(this);
      const own = Object.entries(this).filter(
        ([name, value]) => !BUILT_IN_FIELDS.includes(name) && typeof value !== "function",
      );
      try {
        return own.length > 0 ? { ...state, fields: stringify(Object.fromEntries(own)) } : state;
      } catch {
        report(
          new ModError(`${Class.name} has a field that cannot be saved. Keep to plain data, Sets and Maps.`),
        );
        return state;
      }
    }
  };
}

/**
 * Repairs fields that a subclass redeclares: `playerCol` and `playerPoints` would shadow the accessors, and
 * others may be undefined.
 */
function normalizeFields(droppy: Droppy, state: DroppyStart): void {
  for (const [name, value] of Object.entries(new Droppy(state)))
    if (Reflect.get(droppy, name) === undefined) Reflect.set(droppy, name, value);
  for (const name of ["playerCol", "playerPoints"] as const) {
    const value: unknown = Object.getOwnPropertyDescriptor(droppy, name)?.value;
    Reflect.deleteProperty(droppy, name);
    if (typeof value === "number") droppy[name] = value;
  }
}

function validateItem(input: DroppyItem | string): DroppyItem {
  const item = parseItem(input);
  const { description } = item;
  // Replays use descriptions as keys of plain objects.
  if (description.length <= MAX_PHRASE_LENGTH && !(description in Object.prototype))
    return sanitizeFields(item);
  throw new ModError(`An item cannot be called ${describeValue(description)}. Choose another short word.`);
}

/** Throws a `ModError` if `method` left a state that a client could not display. */
function validateState(droppy: Droppy, method: string): void {
  const { board, rows, cols } = droppy;
  for (const name of NUMBER_FIELDS) {
    const value = droppy[name];
    const min = name === "points" ? -MAX_AMOUNT : 0;
    const max = name === "column" ? cols - 1 : Number.MAX_SAFE_INTEGER;
    if (!Number.isInteger(value) || value < min || value > max)
      throw new ModError(`${method} left ${name} at ${describeValue(value)}, which no board can have.`);
  }
  const isRow = (row: unknown): boolean => Array.isArray(row) && row.length === cols;
  if (!Array.isArray(board) || board.length !== rows || !board.every(isRow))
    throw new ModError(`${method} must leave the board with ${rows} rows of ${cols} cells.`);
  droppy.board = droppy.board.map((row) =>
    Array.from(row, (cell) => (cell ? formatItem(validateItem(cell)) : null)),
  );
}
