import type { ClassNotice, ModErrorInfo, ModId } from "@peaches/protocol";
import { BUILT_IN_REGISTRY } from "@peaches/rules";
import type { RoomController } from "../room/room-controller";
import type { ClassCandidate } from "./class-candidates";
import { getRosterIdentity } from "./tickets";

/** Which of a project's classes a room has. Its field names are stored keys. */
export interface LoadedClasses {
  readonly notices: readonly ClassNotice[];
  /** The `digest` of each accepted mod's candidate. */
  readonly digests: Readonly<Record<ModId, string>>;
  /** By `digest`, the errors with which candidates have stopped a game. They are left out until they are edited. */
  readonly runtimeErrors: Readonly<Record<string, string>>;
}

interface LoadOptions {
  readonly earlierErrors?: LoadedClasses["runtimeErrors"];
  /** Whether an unedited skeleton is loaded. If not, the built-in class replaces it, unless a loaded file imports it. */
  readonly loadsSkeletons: boolean;
}

interface ClassFailure {
  /** Completes a sentence that begins with the file's name. */
  readonly predicate: string;
  readonly detail: string;
}

/**
 * Makes `candidates` the accepted mods of `room`, with one file for each built-in class. A file that fails is left
 * out, so that the next candidate or the built-in class replaces it.
 */
export async function loadClasses(
  room: RoomController,
  candidates: readonly ClassCandidate[],
  { earlierErrors = {}, loadsSkeletons }: LoadOptions,
): Promise<LoadedClasses> {
  const failures = new Map<ClassCandidate, ClassFailure>();
  const runtimeErrors: Record<string, string> = {};
  for (const candidate of candidates) {
    const detail = earlierErrors[candidate.digest];
    if (detail === undefined) continue;
    runtimeErrors[candidate.digest] = detail;
    failures.set(candidate, { predicate: "stopped a game", detail });
  }
  for (;;) {
    const usable = candidates.filter((candidate) => !failures.has(candidate));
    const preferred = usable.filter(
      (candidate) => !candidate.classId || findForClass(usable, candidate) === candidate,
    );
    const importedNames = new Set(preferred.flatMap(({ imports }) => imports.map(({ name }) => name)));
    const selected = preferred.filter(
      ({ name, isSkeleton }) => !isSkeleton || loadsSkeletons || importedNames.has(name),
    );
    const failure = await room.mods.replaceAll(
      selected.map(({ owner, name, text, imports }) => ({
        owner: room.people.findOrRegister(getRosterIdentity(owner)),
        name,
        text,
        imports,
      })),
    );
    const failed = failure && selected[failure.index];
    if (failed && !room.isDisposed) {
      failures.set(failed, { predicate: "does not load", detail: formatErrorDetail(failure) });
      continue;
    }
    return {
      notices: candidates.flatMap(
        (candidate) => createNotice(candidate, selected, failures.get(candidate)) ?? [],
      ),
      digests: Object.fromEntries(
        (room.mods.info ?? []).map(({ id }, index) => [id, selected[index]?.digest ?? ""]),
      ),
      runtimeErrors,
    };
  }
}

/** Returns `runtimeErrors` plus `error`, or undefined if `error` is not attributed to one of the loaded classes. */
export function addRuntimeError(
  { digests, runtimeErrors }: LoadedClasses,
  error: ModErrorInfo,
): LoadedClasses["runtimeErrors"] | undefined {
  const digest = error.mod === undefined ? undefined : digests[error.mod];
  return digest === undefined ? undefined : { ...runtimeErrors, [digest]: formatErrorDetail(error) };
}

function formatErrorDetail({ file, line, cause }: Pick<ModErrorInfo, "file" | "line" | "cause">): string {
  if (file) return `It imports ${file}${line ? `, line ${line}` : ""}: ${cause}`;
  return line ? `Line ${line}: ${cause}` : cause;
}

function findForClass(
  candidates: readonly ClassCandidate[],
  { classId }: ClassCandidate,
): ClassCandidate | undefined {
  return classId && candidates.find((other) => other.classId === classId);
}

function createNotice(
  candidate: ClassCandidate,
  selected: readonly ClassCandidate[],
  failure: ClassFailure | undefined,
): ClassNotice | undefined {
  const { owner, name, classId, isSkeleton } = candidate;
  const { roles, locations } = BUILT_IN_REGISTRY;
  const className = [...roles, ...locations].find(({ id }) => id === classId)?.name;
  const substitute = findForClass(selected, candidate);
  const toNotice = (type: ClassNotice["type"], predicate: string): ClassNotice => ({
    type,
    ownerName: owner.name,
    fileName: name,
    text: `${owner.name}’s ${name} ${predicate}`,
  });
  if (failure) {
    const substituteName = substitute ? `${substitute.owner.name}’s` : "the built-in";
    const consequence = className ? `${substituteName} ${className} stands in` : "it is left out";
    return toNotice("failed", `${failure.predicate}, so ${consequence}. ${failure.detail}`);
  }
  if (substitute && substitute !== candidate) {
    const reason = isSkeleton ? "It is still a skeleton" : "That one was edited last";
    return toNotice(
      "duplicate",
      `is left out: a game has one ${className} class, and uses ${substitute.owner.name}’s. ${reason}.`,
    );
  }
  if (!isSkeleton) return undefined;
  return toNotice(
    "skeleton",
    substitute
      ? "is still a skeleton. It is in the game, and its methods do nothing yet."
      : `is not started, so the built-in ${className} stands in.`,
  );
}
