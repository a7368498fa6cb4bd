// Changes to a project's members. Each needs a transaction that holds the project's lock.
import {
  LOCATION_CLASSES,
  PLAYER_CLASSES,
  PROJECT_LIMITS,
  type ProjectMember,
} from "@peaches/protocol/projects";
import { ApiError } from "../../api-error";
import type { Database } from "../database";
import { CURRENT_SWEEP_ID } from "../expiry";
import { addSkeletons, selectFiles } from "./file-writes";
import { getUniqueName } from "./names";
import type { MemberRow } from "./project-reader";
import { generateId, generateSecret } from "./values";

export type ClassChoice = Pick<ProjectMember, "locationClass" | "playerClass">;

/** A class that is omitted is dealt. */
export interface NewMember extends Partial<ClassChoice> {
  readonly name: string;
  readonly isCreator?: boolean;
  readonly shortCode?: string;
  readonly studentNumber?: string;
}

/** Returns the id of the new project, which has no member yet. */
export async function insertProject(
  transaction: Database,
  name: string,
  group?: { readonly classroomId: string; readonly position: number },
): Promise<string> {
  const id = generateId();
  await transaction
    .insertInto("projects")
    .values({
      id,
      name,
      classroom_id: group?.classroomId,
      position: group?.position ?? 0,
      invitation: group ? null : generateSecret(),
      version: 0,
      sweep_id: CURRENT_SWEEP_ID,
    })
    .execute();
  return id;
}

/** Adds members with their skeletons, and returns them. A name that the project already has gets a number. */
export async function addMembers(
  transaction: Database,
  projectId: string,
  newMembers: readonly NewMember[],
): Promise<MemberRow[]> {
  const members = await transaction
    .selectFrom("project_members")
    .selectAll()
    .where("project_id", "=", projectId)
    .orderBy("position")
    .execute();
  if (members.length + newMembers.length > PROJECT_LIMITS.members)
    throw new ApiError("limit", `A project has at most ${PROJECT_LIMITS.members} members.`);
  const listValues = <Key extends keyof MemberRow>(key: Key): MemberRow[Key][] =>
    members.map((member) => member[key]);
  for (const { name, locationClass, playerClass, isCreator = false, shortCode, studentNumber } of newMembers)
    members.push({
      id: generateId(),
      project_id: projectId,
      name: getUniqueName(name, listValues("name")),
      position: (members.at(-1)?.position ?? -1) + 1,
      location_class: locationClass ?? findLeastUsed(LOCATION_CLASSES, listValues("location_class")),
      player_class: playerClass ?? findLeastUsed(PLAYER_CLASSES, listValues("player_class")),
      is_creator: Number(isCreator),
      secret: generateSecret(),
      short_code: shortCode ?? null,
      student_number: studentNumber ?? null,
      last_seen_at: null,
    });
  const added = members.slice(-newMembers.length);
  await transaction.insertInto("project_members").values(added).execute();
  const classes = added.flatMap(({ id, location_class, player_class }) =>
    [location_class, player_class].map((classId) => ({ ownerId: id, classId })),
  );
  await addSkeletons(transaction, projectId, classes, await selectFiles(transaction, projectId));
  return added;
}

/** The first of the `classes` that occur least often in `usedClasses`. */
function findLeastUsed<Class>(classes: readonly Class[], usedClasses: readonly Class[]): Class {
  const countUses = (id: Class): number => usedClasses.filter((used) => used === id).length;
  return classes.reduce((best, id) => (countUses(id) < countUses(best) ? id : best));
}
