import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { isDirectory } from "../../files";
import { isLinkOutside } from "../../user-code/import-root";
import { isIgnored, isImportable, isZipFile } from "./file-names";

const MEGABYTE = 2 ** 20;
export const ZIP_LIMITS = { megabytes: 200, unpackedMegabytes: 200, fileCount: 5000, depth: 3 } as const;

interface ZipEntry {
  /** Its path in the archive, split at either kind of slash. */
  readonly segments: readonly string[];
  readonly isDirectory: boolean;
  /** Undefined unless it was selected for unpacking. */
  readonly bytes?: Uint8Array;
}

/** The message is shown to the user. */
class ZipError extends Error {}

/** Reads one zip file and those inside it, in memory. The limits apply to all of them together. */
class ZipReader {
  private unpackedByteCount = 0;
  private unpackedFileCount = 0;

  constructor(private readonly shouldUnpack: (segments: readonly string[]) => boolean) {}

  async readFile(path: string): Promise<ZipEntry[]> {
    if ((await stat(path)).size > ZIP_LIMITS.megabytes * MEGABYTE)
      throw new ZipError(`A zip file has at most ${ZIP_LIMITS.megabytes} MB.`);
    return this.readBytes(await readFile(path), 1);
  }

  /** `depth` is 1 for the outermost archive. */
  readBytes(bytes: Uint8Array, depth: number): ZipEntry[] {
    if (depth > ZIP_LIMITS.depth) throw new ZipError(`Zip files are read at most ${ZIP_LIMITS.depth} deep.`);
    const names: string[] = [];
    try {
      const contents = unzipSync(bytes, {
        filter: ({ name, size, originalSize }) => {
          names.push(name);
          if (!this.shouldUnpack(splitName(name))) return false;
          this.reserveSpace(Math.max(size, originalSize));
          return true;
        },
      });
      return names.sort().map((name) => ({
        segments: splitName(name),
        isDirectory: /[/\\]$/.test(name),
        bytes: Object.hasOwn(contents, name) ? contents[name] : undefined,
      }));
    } catch (error) {
      if (error instanceof ZipError) throw error;
      throw new ZipError(
        `It cannot be unpacked (${(error as Error).message}). Is it damaged, or does it have a password?`,
      );
    }
  }

  /** A rejected file uses none of the quota, so one student's archive does not affect the next. */
  private reserveSpace(byteCount: number): void {
    if (this.unpackedByteCount + byteCount > ZIP_LIMITS.unpackedMegabytes * MEGABYTE)
      throw new ZipError(`A zip file may unpack to at most ${ZIP_LIMITS.unpackedMegabytes} MB.`);
    if (this.unpackedFileCount >= ZIP_LIMITS.fileCount)
      throw new ZipError(`A zip file may hold at most ${ZIP_LIMITS.fileCount} files of code.`);
    this.unpackedByteCount += byteCount;
    this.unpackedFileCount++;
  }
}

function splitName(name: string): string[] {
  return name.split(/[/\\]/).filter((segment) => segment !== "" && segment !== ".");
}

/** A submitted file, directory or zip file. A zip file is listed like a directory. */
export interface FileEntry {
  readonly name: string;
  /** The path shown in reports. For an entry of a zip file it does not exist on disk. */
  readonly path: string;
  /** For a directory or a zip file. */
  readonly children?: readonly FileEntry[];
  /** For code in a zip file. */
  readonly bytes?: Uint8Array;
  /** Why it cannot be read. */
  readonly problem?: string;
}

/** Lists a directory or a zip file, recursively. `root` is the path that the user named. */
export async function readEntry(
  path: string,
  name: string,
  root: string,
  isLink = false,
): Promise<FileEntry> {
  try {
    if (path !== root && (await isLinkOutside(path, root)))
      return { name, path, problem: `It is a symbolic link to a file outside "${root}". Use a copy.` };
    if (await isDirectory(path))
      return { name, path, children: isLink ? [] : await readDirectory(path, root) };
    if (!isZipFile(name)) return { name, path };
    const reader = new ZipReader(shouldUnpack);
    return { name, path, children: nestZipEntries(await reader.readFile(path), path, reader, 1) };
  } catch (error) {
    return { name, path, problem: (error as Error).message };
  }
}

async function readDirectory(directory: string, root: string): Promise<FileEntry[]> {
  const items = (await readdir(directory, { withFileTypes: true })).filter(({ name }) => !isIgnored(name));
  const entries: FileEntry[] = [];
  for (const item of items.sort((a, b) => (a.name < b.name ? -1 : 1)))
    // A link to a directory could form a cycle, so it is not followed.
    entries.push(await readEntry(join(directory, item.name), item.name, root, item.isSymbolicLink()));
  return entries;
}

function shouldUnpack(segments: readonly string[]): boolean {
  const name = segments.at(-1) ?? "";
  return !segments.some(isIgnored) && (isImportable(name) || isZipFile(name));
}

function nestZipEntries(
  zipEntries: readonly ZipEntry[],
  parentPath: string,
  reader: ZipReader,
  zipDepth: number,
): FileEntry[] {
  const listed = zipEntries.filter(({ segments: [first] }) => first !== undefined && !isIgnored(first));
  return Array.from(
    Map.groupBy(listed, ({ segments }) => segments[0] as string),
    ([name, group]): FileEntry => {
      const path = join(parentPath, name);
      const file = group.find(({ segments, isDirectory }) => segments.length === 1 && !isDirectory);
      if (!file) {
        const descendants = group.map((each) => ({ ...each, segments: each.segments.slice(1) }));
        return { name, path, children: nestZipEntries(descendants, path, reader, zipDepth) };
      }
      if (!file.bytes || !isZipFile(name)) return { name, path, bytes: file.bytes };
      try {
        const inner = reader.readBytes(file.bytes, zipDepth + 1);
        return { name, path, children: nestZipEntries(inner, path, reader, zipDepth + 1) };
      } catch (error) {
        return { name, path, problem: (error as Error).message };
      }
    },
  );
}
