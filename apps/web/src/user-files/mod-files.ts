import { type ClientMessage, LIMITS } from "@peaches/protocol";
import { decodeText } from "@peaches/scenario";
import type { ClassFile } from "./file-store";
import { declaresGameClass, type FileTexts } from "./program";
import { getListedFileName, gzipContent, readUploadBytes } from "./upload";

const { bytes: MAX_MOD_BYTES, sentBytes: MAX_COMPRESSED_BYTES } = LIMITS.mod;
const TOO_LARGE_MESSAGE = `A class file has at most ${MAX_MOD_BYTES / 1024} KB.`;

export function isSourceFile({ name }: File): boolean {
  return /\.[cm]?[jt]s$/i.test(name);
}

/** Wraps `file`. Its text is decoded from any supported encoding. */
export function toClassFile(file: File): ClassFile {
  return {
    name: file.name,
    async readText() {
      const bytes = await readUploadBytes(file, {
        // UTF-16 uses two bytes for each character and for the byte order mark.
        maxBytes: 2 * (MAX_MOD_BYTES + 1),
        tooLargeMessage: TOO_LARGE_MESSAGE,
        expectedContent: "a class",
      });
      return decodeText(bytes).replaceAll(/\r\n?/g, "\n");
    },
  };
}

/**
 * The `files` to offer: all except those that declare no class and are imported by another. Adds their texts
 * to `earlierTexts`, so that a file selected later can import them.
 */
export async function selectFilesToOffer(
  files: readonly File[],
  earlierTexts: Map<string, string>,
): Promise<ClassFile[]> {
  const sources = files.map(toClassFile);
  // An unreadable file is still offered, which reports the error.
  await Promise.allSettled(
    sources.map(async (source) => earlierTexts.set(source.name, await source.readText())),
  );
  const texts = Object.fromEntries(earlierTexts);
  const importedNames = (await Promise.all(sources.map(({ name }) => listImports(name, texts)))).flat();
  return sources
    .filter(({ name }) => !importedNames.includes(name) || declaresGameClass(texts[name] ?? ""))
    .map((source) => ({ ...source, getSiblings: async () => texts }));
}

/**
 * Builds the `file` and `imports` of a `mod` message. Throws if they exceed the limits, because the server
 * disconnects the sender of an oversized message.
 */
export async function packMod(source: ClassFile): Promise<Pick<ClientMessage<"mod">, "file" | "imports">> {
  const text = await source.readText();
  const texts = { ...(await source.getSiblings?.()), [source.name]: text };
  const names = await listImports(source.name, texts);
  if (names.length > LIMITS.mod.imports)
    throw new Error(`A file can bring at most ${LIMITS.mod.imports} others.`);
  if (new Blob([text, ...names.map((name) => texts[name] ?? "")]).size > MAX_MOD_BYTES)
    throw new Error(TOO_LARGE_MESSAGE);
  const file = await gzipContent(text);
  const imports = await Promise.all(
    names.map(async (name) => ({
      name: getListedFileName(name),
      file: await gzipContent(texts[name] ?? ""),
    })),
  );
  if (new Blob([file, ...imports.flatMap((item) => [item.name, item.file])]).size > MAX_COMPRESSED_BYTES)
    throw new Error(`A class file has at most ${MAX_COMPRESSED_BYTES / 1024} KB once gzipped.`);
  return imports.length > 0 ? { file, imports } : { file };
}

/** Whether any of `offeredFiles`, which are a room's copies, differs from the file of that name in `texts`. */
export function hasUnsentEdits(
  offeredFiles: readonly { readonly name: string; readonly text: string }[],
  texts: FileTexts,
): boolean {
  const textsByName = new Map(
    // A room stores each line ending as "\n".
    Object.entries(texts).map(([name, text]) => [getListedFileName(name), text.replaceAll(/\r\n?/g, "\n")]),
  );
  return offeredFiles.some(({ name, text }) => textsByName.get(name) !== text);
}

async function listImports(name: string, texts: FileTexts): Promise<string[]> {
  // Avoid downloading the compiler for a file with no relative import.
  if (!/["']\.\//.test(texts[name] ?? "")) return [];
  const { createMemoryHost, listImportedFiles } = await import("@peaches/compiler");
  return listImportedFiles(name, createMemoryHost(texts));
}
