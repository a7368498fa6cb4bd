// Runtime checks of the values that mods pass to the rules, since mods are not type-checked when they load.
import { sanitizeText } from "./sanitize";

/** As loosely typed as parsed JSON, for a result that an override may either use or leave out. */
export type Untyped = ReturnType<typeof JSON.parse>;

export const MAX_AMOUNT = 1_000_000;
export const MAX_PHRASE_LENGTH = 200;

export function checkAmount(label: string, amount: number): number {
  if (Number.isFinite(amount) && amount >= 0 && amount <= MAX_AMOUNT) return amount;
  throw new RangeError(`${label} must be a number from 0 to ${MAX_AMOUNT}, not ${String(amount)}.`);
}

export function checkPhrase(label: string, phrase: string): string {
  const text = typeof phrase === "string" ? sanitizeText(phrase).trim() : "";
  if (text === "" || text in Object.prototype) throw new TypeError(`${label} must be a few words.`);
  return text.length > MAX_PHRASE_LENGTH ? [...text].slice(0, MAX_PHRASE_LENGTH).join("") : text;
}

// A mod's picture is shown to every player, so it may hold only shapes. Clients also render it as an image,
// in which a browser runs no script and fetches nothing.

const MAX_PICTURE_LENGTH = 4000;

const SVG_ELEMENTS = [
  ...["svg", "g", "path", "circle", "ellipse", "rect", "line", "polyline", "polygon", "text"],
  ...["defs", "linearGradient", "radialGradient", "stop"],
];
const SVG_ATTRIBUTE_NAME =
  /^(xmlns|version|viewBox|id|d|points|[cfr]?[xy][12]?|r|width|height|offset|opacity|transform|(fill|stroke|stop|font|text|dominant)(-[a-z]+)?|gradient(Units|Transform))$/;
const TAG_OR_TEXT = /<(\/?)(\w+)((?:\s+[\w:-]+=(?:"[^"<]*"|'[^'<]*'))*)\s*(\/?)>|[^<]+/y;
const ATTRIBUTE = /([\w:-]+)=("[^"]*"|'[^']*')/g;
/**
 * Entities and escapes could encode anything, and a `url` may only reference a gradient in the same picture.
 */
const EXTERNAL_REFERENCE = /[&\\]|url\((?!#)/i;

/**
 * Returns why `svg` is not a valid picture, as a phrase that follows its name, or undefined if it is valid.
 */
export function findPictureError(svg: string): string | undefined {
  if (svg.length > MAX_PICTURE_LENGTH)
    return `has ${svg.length} characters, and ${MAX_PICTURE_LENGTH} is the most`;
  if (!svg.includes("<")) return "has no shape in it";
  if (EXTERNAL_REFERENCE.test(svg)) return "cannot hold &, \\ or a url that does not begin with #";
  const openTags: string[] = [];
  for (let index = 0; index < svg.length; index = TAG_OR_TEXT.lastIndex) {
    TAG_OR_TEXT.lastIndex = index;
    const [match, closes, name, attributes = "", isEmpty] = TAG_OR_TEXT.exec(svg) ?? [];
    if (!match) return `has a broken tag at ${JSON.stringify(svg.slice(index, index + 20))}`;
    if (!name) continue;
    const error = findTagError(name, attributes);
    if (error) return error;
    if (closes && openTags.pop() !== name) return `has a </${name}> in the wrong place`;
    if (!closes && !isEmpty) openTags.push(name);
  }
  return openTags.length > 0 ? `never closes its <${openTags.at(-1)}>` : undefined;
}

function findTagError(name: string, attributes: string): string | undefined {
  if (!SVG_ELEMENTS.includes(name)) return `cannot hold <${name}>, only ${SVG_ELEMENTS.join(", ")}`;
  const names = [...attributes.matchAll(ATTRIBUTE)].map(([, attribute = ""]) => attribute);
  const unknownAttribute = names.find((attribute) => !SVG_ATTRIBUTE_NAME.test(attribute));
  if (unknownAttribute) return `cannot have the attribute ${unknownAttribute}`;
  return new Set(names).size < names.length ? `has the same attribute twice in a <${name}>` : undefined;
}
