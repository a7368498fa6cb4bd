import {
  LIMITS,
  type ModErrorInfo,
  type ModId,
  type ModInfo,
  type ValidatedMessage,
} from "@peaches/protocol";
import type { Catalogue, Description } from "@peaches/rules";
import { formatModFileName, type ModFile, type ModSource, type SandboxFailure } from "@peaches/sandbox";
import { gunzipSync } from "node:zlib";
import { decodeText } from "@peaches/scenario";

const ID_PREFIX = "mod-";

export interface RoomMod extends ModInfo {
  /** The owner's name at the time of the offer, because the roster may prune them. */
  readonly ownerName: string;
  readonly text: string;
  /** The files that were offered with it, for it to import. */
  readonly imports?: readonly ModFile[];
  /** The kinds that it adds while it is accepted, as its trial described them. */
  readonly kinds: Catalogue;
}

export interface SavedRoomMods {
  readonly offered: readonly RoomMod[];
  readonly offersMade: number;
  readonly fault?: ModErrorInfo;
}

export function toModSource({ id, owner, ownerName, name, text, imports }: RoomMod): ModSource {
  return {
    name,
    text,
    imports,
    owner: { id: owner, name: ownerName },
    revision: Number(id.slice(ID_PREFIX.length)),
  };
}

/** Includes the imported files. */
export function countModBytes({ text, imports = [] }: Pick<RoomMod, "text" | "imports">): number {
  return imports.reduce((sum, file) => sum + Buffer.byteLength(file.text), Buffer.byteLength(text));
}

export function createModId(offerNumber: number): ModId {
  return `${ID_PREFIX}${offerNumber}`;
}

export function mergeCatalogues(mods: readonly RoomMod[]): Catalogue {
  return {
    roles: mods.flatMap(({ kinds }) => kinds.roles),
    locations: mods.flatMap(({ kinds }) => kinds.locations),
  };
}

export function subtractCatalogues(mods: readonly RoomMod[], { roles, locations }: Catalogue): Catalogue {
  const others = mergeCatalogues(mods);
  const taken = new Set([...others.roles, ...others.locations].map(({ id }) => id));
  const isFree = ({ id }: Description): boolean => !taken.has(id);
  return { roles: roles.filter(isFree), locations: locations.filter(isFree) };
}

/**
 * Updates the letters of `mod` from the combined catalogue, because a location's letter may yield to another
 * mod's.
 */
export function assignLetters({ locations }: Catalogue, mod: RoomMod): RoomMod {
  const lettered = mod.kinds.locations.map((kind) => locations.find(({ id }) => id === kind.id) ?? kind);
  return { ...mod, kinds: { ...mod.kinds, locations: lettered } };
}

/** Formats an error with its mod, line and cause. `mods` are those that the sandbox loaded. */
export function describeModError(
  { mod: index, file, line, cause }: SandboxFailure,
  mods: readonly RoomMod[],
): ModErrorInfo {
  const mod = index === undefined ? undefined : mods[index];
  if (!mod) return { cause, text: `One of the room's classes failed: ${cause}` };
  const fileName = formatModFileName(toModSource(mod), file ?? mod.name);
  return { mod: mod.id, file, line, cause, text: `${fileName}${line ? `, line ${line}` : ""}: ${cause}` };
}

const TOO_LARGE_MESSAGE = `A room's class file has at most ${LIMITS.mod.bytes / 1024} KB.`;

export type OfferedFiles = Pick<RoomMod, "text" | "imports">;

/** Decodes an offered mod and the files that it imports, or returns why they are invalid. */
export function decodeOffer(
  offer: ValidatedMessage<"mod">,
): { files: OfferedFiles; problem?: never } | { problem: string } {
  const files: ModFile[] = [];
  for (const { name, file } of [offer, ...(offer.imports ?? [])]) {
    if (files.some((other) => other.name === name))
      return { problem: `${offer.name}: It has two files named ${name}.` };
    const decoded = decodeModFile(file);
    if (decoded.problem !== undefined) return { problem: `${name}: ${decoded.problem}` };
    files.push({ name, text: decoded.text });
    if (countModBytes({ text: "", imports: files }) > LIMITS.mod.bytes)
      return { problem: `${offer.name}: ${TOO_LARGE_MESSAGE} That includes the files that it imports.` };
  }
  const [{ text }, ...imports] = files as [ModFile, ...ModFile[]];
  return { files: { text, ...(imports.length > 0 && { imports }) } };
}

function decodeModFile(file: string | Uint8Array): { text: string; problem?: never } | { problem: string } {
  try {
    const bytes =
      typeof file === "string" ? Buffer.from(file) : gunzipSync(file, { maxOutputLength: LIMITS.mod.bytes });
    if (bytes.length > LIMITS.mod.bytes) return { problem: TOO_LARGE_MESSAGE };
    // Normalises line endings, so that the host sees the same lines as the engine.
    return { text: (typeof file === "string" ? file : decodeText(bytes)).replace(/\r\n?/g, "\n") };
  } catch (error) {
    return { problem: error instanceof RangeError ? TOO_LARGE_MESSAGE : "It is neither text nor gzipped." };
  }
}
