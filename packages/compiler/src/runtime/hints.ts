// Hints that give the TypeScript form of Java code. Engines word their errors differently, and QuickJS does
// not name a missing method, so the source line is matched too.

const METHOD_HINTS: Readonly<Record<string, string>> = {
  size: "Write .length for an array, or .size for a Map or a Set, with no brackets.",
  length: "Write .length, with no brackets.",
  add: "Write .push(item) to add to an array.",
  addAll: "Write .push(...items) to add several to an array.",
  get: "Write list[index] to read from an array.",
  isEmpty: "Write .length === 0 for an array, or .size === 0 for a Map or a Set.",
  contains: "Write .includes(item) for an array or a string, or .has(item) for a Set.",
  containsKey: "Write .has(key) for a Map.",
  put: "Write .set(key, value) for a Map.",
  remove: "Write .splice(index, 1) for an array, or .delete(key) for a Map or a Set.",
  equals: "Write a === b to compare strings or numbers.",
  equalsIgnoreCase: "Write a.toLowerCase() === b.toLowerCase().",
};

const GLOBAL_HINTS: readonly (readonly [name: RegExp, hint: string])[] = [
  [/\bSystem\b/, "Write console.log(…) for System.out.println(…)."],
  [/\b(ArrayList|LinkedList)\b/, "Write an array: const peaches: Peach[] = []."],
  [/\b(HashMap|TreeMap)\b/, "Write new Map()."],
  [/\b(HashSet|TreeSet)\b/, "Write new Set()."],
  [/\b(Integer|Double)\b/, "Write Number(text), or Infinity for the largest value."],
];

const INHERITED_MEMBER =
  /^(world|peaches|health|position|(people|peaches)AtLocation|board|player(Col|Points)|turnsLeft|move|eat|[gs]et(Health|Location)|get(Peach|Help|World)|addPeach|numberOfPeaches|handleCaughtItem)$/;

/** As V8, QuickJS, SpiderMonkey and JavaScriptCore word it. */
const NULLISH_ACCESS =
  /^TypeError: (cannot read propert|can't access property|(undefined|null) is not an object)/i;
const MISSING_ARGUMENT =
  "TypeError: A call on this line was given undefined or null where it needs a value. Is an argument missing?";

const TYPE = String.raw`(?:void|int|long|double|float|boolean|char|[A-Z]\w*(?:<[^()=]*>)?)(?:\[\])*`;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|final)\s+)*`;
const METHOD = new RegExp(String.raw`(?:^|[{};])\s*${MODIFIERS}(${TYPE})\s+(\w+)\s*\(`);
const FOR_EACH = new RegExp(String.raw`\bfor\s*\(\s*${TYPE}\s+(\w+)\s*:`);
const VARIABLE = new RegExp(String.raw`(?:^|[{};(,])\s*(${MODIFIERS})(${TYPE})\s+(\w+)\s*([=;,)])`);

/**
 * `cause`, followed by the TypeScript form if line `line` of `source` fails for being Java.
 * A null dereference inside a library call is reworded, since it names a field that the caller never wrote.
 */
export function addJavaHint(
  cause: string,
  source: string,
  line: number | undefined,
  isInLibraryCall = false,
): string {
  if (isInLibraryCall && NULLISH_ACCESS.test(cause)) return MISSING_ARGUMENT;
  const sourceLine = source.split("\n")[(line ?? 0) - 1] ?? "";
  const hint = cause.startsWith("SyntaxError")
    ? findSyntaxHint(sourceLine)
    : (findRuntimeHint(cause, sourceLine) ?? findMemberHint(cause, source));
  return hint ? `${cause.replace(/\.$/, "")}. ${hint}` : cause;
}

function findRuntimeHint(cause: string, sourceLine: string): string | undefined {
  if (cause.startsWith("ReferenceError")) return GLOBAL_HINTS.find(([name]) => name.test(cause))?.[1];
  if (!/^TypeError: .*not a function/.test(cause)) return undefined;
  const namedMethod = /(\w+) is not a function/.exec(cause)?.[1];
  const calledMethods = [...sourceLine.matchAll(/\.(\w+)\(/g)].map(([, name = ""]) => name);
  const methods = new Set(namedMethod ? [namedMethod] : calledMethods);
  return [...methods]
    .flatMap((name) => (Object.hasOwn(METHOD_HINTS, name) ? METHOD_HINTS[name] : []))
    .join(" ");
}

/** Java lets a method name its object's members without `this.`. */
function findMemberHint(cause: string, source: string): string | undefined {
  const name = /^ReferenceError: (?:Can't find variable: )?'?(\w+)/.exec(cause)?.[1];
  if (!name) return undefined;
  const declaration = new RegExp(
    String.raw`\bthis\.${name}\b|^\s*(?:\w+ )*?(?:private|protected|public) (?:\w+ )*${name}\b|^\s*${name}\s*[:=]`,
    "m",
  );
  return INHERITED_MEMBER.test(name) || declaration.test(source) ? `Write this.${name}.` : undefined;
}

function findSyntaxHint(sourceLine: string): string | undefined {
  if (/^\s*(import\s+java\.|package\s+[\w.]+;)/.test(sourceLine)) return "Delete this line: it is Java.";
  if (/^\s*@Override\b/.test(sourceLine))
    return "Delete @Override, and write override before the method's name.";
  const className = /^\s*public\s+class\s+(\w+)/.exec(sourceLine)?.[1];
  if (className) return `Write export class ${className}.`;
  const [, returnType = "", method] = METHOD.exec(sourceLine) ?? [];
  if (method)
    return `Write the type after the brackets: ${method}(${/\(\s*\)/.test(sourceLine) ? "" : "…"}): ${toTypeScript(returnType)} { … }.`;
  const element = FOR_EACH.exec(sourceLine)?.[1];
  if (element) return `Write for (const ${element} of …).`;
  const [, modifiers, type = "", name, terminator] = VARIABLE.exec(sourceLine) ?? [];
  if (!name) return undefined;
  const declaration = `${name}: ${toTypeScript(type)}`;
  if (terminator === "," || terminator === ")") return `Write the type after the name: ${declaration}.`;
  if (modifiers)
    return `Write the type after the name: ${modifiers.replace("final", "readonly")}${declaration}.`;
  return `Write let ${declaration} = …, or leave out let for a field.`;
}

function toTypeScript(javaType: string): string {
  return javaType
    .replace(/^(?:Array|Linked)?List<(.+)>$/, "$1[]")
    .replace(/\b(?:Hash|Tree)(Map|Set)\b/, "$1")
    .replace(/\b(int|long|double|float|Integer|Double)\b/g, "number")
    .replace(/\b(String|char)\b/g, "string");
}
