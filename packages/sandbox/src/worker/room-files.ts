import type { SourceHost } from "@peaches/compiler";
import { formatModFileName, type ModFile, type ModSource } from "../messages/requests";

export interface RoomFile extends ModFile {
  /** The index of the mod that supplied it. */
  readonly mod: number;
}

/** The files of a sandbox's mods. Each owner has one file of each name: the one that they offered last. */
export class RoomFiles implements SourceHost {
  private readonly files = new Map<string, RoomFile>();

  constructor(private readonly mods: readonly ModSource[]) {
    const oldestFirst = [...mods.entries()].sort(([, a], [, b]) => (a.revision ?? 0) - (b.revision ?? 0));
    for (const [index, mod] of oldestFirst)
      for (const { name, text } of [...(mod.imports ?? []), mod]) {
        const id = getFileId(mod, name);
        // An unchanged copy leaves a file with the mod that it is the entry of.
        if (name === mod.name || this.files.get(id)?.text !== text)
          this.files.set(id, { name, text, mod: index });
      }
  }

  getFile(id: string): RoomFile {
    return this.files.get(id) as RoomFile;
  }

  /**
   * Resolves to the file of the importer's owner. Another owner's mod of that name is used if that file is
   * missing, or is a copy of it.
   */
  findFile(path: string, importerId: string): string | undefined {
    const name = path.replace(/^\.\//, "");
    const ownId = getFileId(this.getMod(importerId), name);
    const own = this.files.get(ownId);
    const entryIds = this.mods.filter((mod) => mod.name === name).map((mod) => getFileId(mod, name));
    if (entryIds.includes(ownId)) return ownId;
    return entryIds.find((id) => !own || this.getFile(id).text === own.text) ?? (own && ownId);
  }

  readFile(id: string): ModFile {
    const { name, text } = this.getFile(id);
    return { name: formatModFileName(this.getMod(id), name), text };
  }

  private getMod(fileId: string): ModSource {
    return this.mods[this.getFile(fileId).mod] as ModSource;
  }
}

export function getEntryId(mod: ModSource): string {
  return getFileId(mod, mod.name);
}

function getFileId({ owner }: ModSource, fileName: string): string {
  return `${owner?.id ?? ""}/${fileName}`;
}
