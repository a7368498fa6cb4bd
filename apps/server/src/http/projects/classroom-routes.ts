// The routes under /api/classrooms. `@peaches/protocol/projects` lists them.
import {
  addStudentSchema,
  createClassroomSchema,
  deadlineSchema,
  PROJECT_LIMITS,
  type RosterPreview,
  rosterSchema,
} from "@peaches/protocol/projects";
import express, { type Request, type Router } from "express";
import { ApiError } from "../../api-error";
import { formatMarksCsv, listSubmissionEntries } from "../../classrooms/exports";
import { formGroups } from "../../classrooms/groups";
import { parseRoster, ROSTER_TOO_LARGE } from "../../classrooms/roster";
import type { ClassroomMarker } from "../../marking/classroom-marker";
import { Authenticator } from "../../projects/authenticator";
import { generateShortCode } from "../../projects/short-codes";
import { toDirectoryName } from "../../projects/zip-writer";
import { isValidId } from "../../storage/projects/values";
import type { ProjectRouteOptions } from "./project-routes";
import { createTextLimit, getIdParameter, readJson } from "./requests";
import { deleteProjectRoom, syncProjectRoom } from "./room-sync";
import { createHistoryRouter, readProject, sendZip } from "./shared-routes";

interface ClassroomRouteOptions extends ProjectRouteOptions {
  readonly marker: ClassroomMarker;
}

/** Returns the id of the classroom whose teacher sent the request. */
type Authorize = (request: Request) => Promise<string>;

const ROSTER_BODY_LIMIT = createTextLimit(PROJECT_LIMITS.rosterBytes, ROSTER_TOO_LARGE);

export function createClassroomRouter(options: ClassroomRouteOptions): Router {
  const { storage, storageQuota, admissionControl } = options;
  const authenticator = new Authenticator(storage.links);
  const authorize: Authorize = async (request) => (await authenticator.requireTeacher(request)).classroomId;
  const router = express.Router();
  router.post("/roster", async (request, response) => {
    admissionControl.checkBulkRequest(request.ip);
    const { roster, groupSize } = await readJson(request, rosterSchema, ROSTER_BODY_LIMIT);
    const { groups, notices } = formGroups(parseRoster(roster), groupSize);
    response.json({
      groups: groups.map(({ studentNames }) => studentNames),
      notices,
    } satisfies RosterPreview);
  });
  router.post("/", async (request, response) => {
    admissionControl.checkBulkRequest(request.ip);
    const { name, roster, groupSize } = await readJson(request, createClassroomSchema, ROSTER_BODY_LIMIT);
    const parsed = parseRoster(roster);
    // `parseRoster` makes the names unique.
    const numbersByName = new Map(parsed.students.map(({ name, studentNumber }) => [name, studentNumber]));
    const groups = formGroups(parsed, groupSize).groups.map((group) => ({
      name: group.name,
      students: group.studentNames.map((name) => ({
        name,
        studentNumber: numbersByName.get(name),
        shortCode: generateShortCode(),
      })),
    }));
    await storageQuota.checkNewProject();
    admissionControl.checkNewProjects(request.ip, groups.length);
    response.json(await storage.classrooms.create(name, groups));
  });
  return router.use(
    "/current",
    createTeacherRouter(options, authorize),
    createSubmissionRouter(options, authorize),
  );
}

function createTeacherRouter(options: ClassroomRouteOptions, authorize: Authorize): Router {
  const { storage, storageQuota } = options;
  const { classrooms, projectReader } = storage;
  async function validateGroup(classroomId: string, projectId: string): Promise<string> {
    if (isValidId(projectId) && (await projectReader.hasProject(classroomId, projectId))) return projectId;
    throw new ApiError("notFound", "This classroom has no such group.");
  }
  const authorizeGroup = async (request: Request): Promise<string> =>
    validateGroup(await authorize(request), getIdParameter(request, "project"));

  const router = express.Router();
  router.get("/", async (request, response) => {
    response.json(await projectReader.getClassroomState(await authorize(request)));
  });
  router.delete("/", async (request, response) => {
    const { id, groups } = await projectReader.getClassroomState(await authorize(request));
    await storage.projectDeleter.deleteClassroom(id);
    for (const { projectId } of groups) await deleteProjectRoom(options, projectId);
    response.json({});
  });
  router.post("/key", async (request, response) => {
    response.json(await classrooms.replaceSecret(await authorize(request)));
  });
  router.get("/cards", async (request, response) => {
    response.json(await classrooms.listCards(await authorize(request)));
  });
  router.post("/students", async (request, response) => {
    const classroomId = await authorize(request);
    const { name, projectId } = await readJson(request, addStudentSchema);
    await validateGroup(classroomId, projectId);
    await storageQuota.checkWrite();
    response.json(
      await classrooms.addStudent(classroomId, projectId, { name, shortCode: generateShortCode() }),
    );
  });
  router.post("/students/:id/key", async (request, response) => {
    const classroomId = await authorize(request);
    const { id, credentials } = await classrooms.getCard(classroomId, getIdParameter(request, "id"));
    await storage.projects.replaceSecret(credentials.id, id, generateShortCode());
    await syncProjectRoom(options, credentials.id);
    response.json(await classrooms.getCard(classroomId, id));
  });
  router.delete("/students/:id", async (request, response) => {
    const projectId = await classrooms.removeStudent(await authorize(request), getIdParameter(request, "id"));
    await syncProjectRoom(options, projectId);
    response.json({});
  });
  router.get("/projects/:project", async (request, response) => {
    response.json(await readProject(options, request, await authorizeGroup(request)));
  });
  return router.use("/projects/:project", createHistoryRouter(projectReader, authorizeGroup));
}

function createSubmissionRouter(
  { storage: { classrooms, projectReader, submissions }, admissionControl, marker }: ClassroomRouteOptions,
  authorize: Authorize,
): Router {
  /** Returns the start of a download's name. */
  async function validateFrozen(classroomId: string): Promise<string> {
    const { name, frozen_at } = await projectReader.getClassroom(classroomId);
    if (frozen_at === null)
      throw new ApiError("conflict", "Nothing has been handed in yet. Freeze the files first.");
    return toDirectoryName(name);
  }

  const router = express.Router();
  router.put("/deadline", async (request, response) => {
    const classroomId = await authorize(request);
    await classrooms.setDeadline(classroomId, (await readJson(request, deadlineSchema)).deadline);
    response.json({});
  });
  router.post("/freeze", async (request, response) => {
    const classroomId = await authorize(request);
    admissionControl.checkBulkRequest(request.ip);
    await classrooms.freeze(classroomId);
    marker.startMarking(classroomId);
    response.json({});
  });
  router.get("/marks", async (request, response) => {
    // Reading the classroom freezes it, if its deadline has passed.
    const { id } = await projectReader.getClassroom(await authorize(request));
    response.json(await marker.getMarks(id));
  });
  router.get("/marks.csv", async (request, response) => {
    const classroomId = await authorize(request);
    const fileName = `${await validateFrozen(classroomId)} marks.csv`;
    const { students, markedFileCount, fileCount } = await marker.getMarks(classroomId);
    if (markedFileCount < fileCount)
      throw new ApiError(
        "conflict",
        `Marking is under way: ${markedFileCount} of ${fileCount} files are done.`,
      );
    response.attachment(fileName).send(formatMarksCsv(students));
  });
  router.get("/submissions.zip", async (request, response) => {
    const classroomId = await authorize(request);
    admissionControl.checkBulkRequest(request.ip);
    const fileName = `${await validateFrozen(classroomId)} submissions.zip`;
    await sendZip(response, fileName, listSubmissionEntries(submissions, classroomId));
  });
  return router;
}
