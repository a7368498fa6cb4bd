// Selects the files of a project that may be in a game. They are scanned with linear-time patterns, because only a
// sandbox may parse users' code.
import { hash } from "node:crypto";
import { SKELETONS } from "@peaches/checker/skeletons";
import type { ModFile } from "@peaches/sandbox";
import { ImportGraph } from "../import-graph";
import type { ProjectSummary, SourceFile, SourceMember } from "../storage/projects/play-store";

const EXPORTED_SUBCLASS_PATTERN =
  /^ {0,8}export (?:default )?class\b[^{\n]{0,100}\bextends (?!\w{0,60}(?:Bot|Error)\b)/m;

/** A file that declares a class of the game, with the files that it imports. */
export interface ClassCandidate extends SourceFile {
  readonly owner: SourceMember;
  readonly imports: readonly ModFile[];
  readonly isSkeleton: boolean;
  /** Changes with its text, and with that of its imports. */
  readonly digest: string;
}

/**
 * Returns the members' classes, followed by their additional ones. Of two files for one class, the preferred one is
 * first: an edited file before a skeleton, and then the later edit.
 */
export function listClassCandidates(
  { members }: ProjectSummary,
  files: readonly SourceFile[],
): ClassCandidate[] {
  const importGraph = new ImportGraph(files);
  return files
    .flatMap((file) => {
      const owner = members.find(({ id }) => id === file.ownerId);
      const isSkeleton = Object.values(SKELETONS).some((skeleton) => skeleton.trim() === file.text.trim());
      const isClass =
        file.classId !== undefined || (!isSkeleton && EXPORTED_SUBCLASS_PATTERN.test(file.text));
      if (!owner || file.isExcluded || !isClass) return [];
      const texts = [file, ...importGraph.listImports([file])].map(({ name, text }) => ({ name, text }));
      const digest = hash("sha1", JSON.stringify(texts));
      return [{ ...file, owner, imports: texts.slice(1), isSkeleton, digest }];
    })
    .sort(
      (a, b) =>
        Number(!a.classId) - Number(!b.classId) ||
        Number(a.isSkeleton) - Number(b.isSkeleton) ||
        b.updatedAt - a.updatedAt,
    );
}
