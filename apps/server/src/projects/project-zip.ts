// A project as a zip file: its files in one directory, so that they can import each other, beside a manifest.
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { isSameName } from "@peaches/protocol";
import { type ImportResult, PROJECT_LIMITS, type ProjectState } from "@peaches/protocol/projects";
import { decodeText } from "@peaches/scenario";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { ApiError } from "../api-error";
import type { ImportedFile } from "../storage/projects/file-store";
import { FILE_TOO_LARGE } from "../storage/projects/file-writes";
import { toDirectoryName, type ZipEntry } from "./zip-writer";

const MANIFEST_NAME = "project.json";
/** Directories, hidden files, installed packages and the metadata of operating systems. */
const IGNORED_PATH = /\/$|(^|\/)(\.[^/]|node_modules\/|__MACOSX\/)|(^|\/)(Thumbs\.db|desktop\.ini)$/i;
const CODE_FILE_NAME = /\.[cm]?[jt]s$/i;
/** UTF-16 has two bytes for each character and for the byte order mark. */
const MAX_ENTRY_BYTES = 2 * (PROJECT_LIMITS.fileBytes + 1);
const MAX_REPORTED_NAME_LENGTH = 200;

interface Manifest {
  readonly name: string;
  readonly files: readonly { readonly name: string; readonly owner?: string; readonly isExcluded: boolean }[];
}

export function listProjectEntries({ name, members, files }: ProjectState): ZipEntry[] {
  const liveFiles = files.filter(({ isDeleted }) => !isDeleted);
  const manifest: Manifest = {
    name,
    files: liveFiles.map(({ name, ownerId, isExcluded }) => ({
      name,
      owner: members.find(({ id }) => id === ownerId)?.name,
      isExcluded,
    })),
  };
  return [
    { path: MANIFEST_NAME, text: `${JSON.stringify(manifest, null, 2)}\n` },
    ...liveFiles.map((file) => ({ path: `${toDirectoryName(name)}/${file.name}`, text: file.text ?? "" })),
  ];
}

interface ZipContents extends Pick<ImportResult, "skipped"> {
  readonly files: readonly ImportedFile[];
}

/** Reads the code files of any directory. No entry is inflated beyond the size that it declares. */
export async function readProjectZip(bytes: Buffer): Promise<ZipContents> {
  try {
    return await readEntries(await yauzl.fromBufferPromise(bytes));
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(
      "invalid",
      `This cannot be unpacked as a zip file. Is it damaged, or does it have a password? (${(error as Error).message.slice(0, MAX_REPORTED_NAME_LENGTH)})`,
    );
  }
}

async function readEntries(zip: ZipFile): Promise<ZipContents> {
  if (zip.entryCount > PROJECT_LIMITS.zipEntries)
    throw new ApiError("limit", `A zip file has at most ${PROJECT_LIMITS.zipEntries} entries.`);
  const files: Omit<ImportedFile, "isExcluded">[] = [];
  const skipped: { name: string; reason: string }[] = [];
  let excludedNames: string[] | undefined;
  for await (const entry of zip.eachEntry()) {
    const { fileName: path, uncompressedSize } = entry;
    if (IGNORED_PATH.test(path)) continue;
    const name = path.slice(path.lastIndexOf("/") + 1).normalize("NFC");
    if (name === MANIFEST_NAME && !excludedNames && uncompressedSize <= MAX_ENTRY_BYTES) {
      excludedNames = parseExcludedNames(await readText(zip, entry));
      continue;
    }
    const reason = getSkipReason(name, entry, files);
    if (reason) skipped.push({ name: path.slice(-MAX_REPORTED_NAME_LENGTH), reason });
    else files.push({ name, text: await readText(zip, entry) });
  }
  return {
    files: files.map((file) => ({ ...file, isExcluded: excludedNames?.includes(file.name) ?? false })),
    skipped,
  };
}

function getSkipReason(name: string, entry: Entry, files: readonly { name: string }[]): string | undefined {
  if (!CODE_FILE_NAME.test(name)) return "Only TypeScript (.ts) and JavaScript (.js) files are imported.";
  if (entry.uncompressedSize > MAX_ENTRY_BYTES) return FILE_TOO_LARGE;
  if (files.length >= PROJECT_LIMITS.files) return `A project has at most ${PROJECT_LIMITS.files} files.`;
  if (files.some((file) => isSameName(file.name, name)))
    return "An earlier file in the zip has the same name.";
  return undefined;
}

async function readText(zip: ZipFile, entry: Entry): Promise<string> {
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error(`wrong checksum of ${entry.fileName}`);
  return decodeText(bytes).replaceAll(/\r\n?/g, "\n");
}

/** Another program's `project.json` excludes nothing. */
function parseExcludedNames(text: string): string[] {
  try {
    return (JSON.parse(text) as Manifest).files.filter((file) => file.isExcluded).map((file) => file.name);
  } catch {
    return [];
  }
}
