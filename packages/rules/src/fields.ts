// The fields of a location, a player or a Droppy, as `console.log` and the workshop's inspector show them.

/** A registered symbol, because the formatter in `@peaches/compiler/runtime` does not import the rules. */
export const LIST_FIELDS: unique symbol = Symbol.for("peaches.listFields");
export const NODE_INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

export interface Field {
  readonly name: string;
  readonly value: unknown;
  /** Whether it is one of the exercise's fields, and not a subclass's. */
  readonly isProvided: boolean;
}

export interface Inspectable {
  /** Runs no user code, and notifies no observer. */
  [LIST_FIELDS](): Field[];
}

/** Lists the own fields of `object`, except `hiddenNames`, and then `provided`. */
export function listFields(
  object: object,
  provided: Readonly<Record<string, unknown>>,
  hiddenNames: readonly string[] = [],
): Field[] {
  const fields: Field[] = [];
  for (const name of Object.keys(object)) {
    if (Object.hasOwn(provided, name) || hiddenNames.includes(name)) continue;
    const descriptor = Object.getOwnPropertyDescriptor(object, name) as PropertyDescriptor;
    // The library's guard turns a field such as `score`, which shadows a getter, into an accessor.
    if (descriptor.get && !(name in Object.getPrototypeOf(object))) continue;
    fields.push({ name, value: Reflect.get(object, name), isProvided: false });
  }
  for (const name in provided) fields.push({ name, value: provided[name], isProvided: true });
  return fields;
}

/** The name of the nearest class of `object` that has one. */
export function getClassName(object: object): string {
  const prototype = Object.getPrototypeOf(object) as object;
  // esbuild prefixes an underscore to the name of a class that refers to itself.
  return prototype.constructor.name.replace(/^_(?=[A-Z])/, "") || getClassName(prototype);
}

export type NodeInspectArguments = [
  depth: number | null,
  options: { readonly depth: number | null },
  inspect: (value: unknown, options: object) => string,
];

/** Implements `util.inspect.custom`. Inside another value it prints only `label`, since fields form cycles. */
export function inspectInNode(
  object: Inspectable,
  label: string,
  ...[depth, options, inspect]: NodeInspectArguments
): string {
  if (depth !== options.depth) return label;
  const fields = Object.fromEntries(object[LIST_FIELDS]().map(({ name, value }) => [name, value]));
  // An unlimited depth does not decrease, and so could not tell a nested object from the outermost.
  const finiteDepth = Math.min(options.depth ?? Infinity, MAX_NODE_DEPTH);
  return `${getClassName(object)} ${inspect(fields, { ...options, depth: finiteDepth })}`;
}

const MAX_NODE_DEPTH = 20;
