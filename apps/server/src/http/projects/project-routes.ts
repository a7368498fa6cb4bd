// The routes under /api/projects. `@peaches/protocol/projects` lists them.
import { normalizeRoomCode } from "@peaches/protocol";
import {
  checkReportSchema,
  classChoiceSchema,
  createProjectSchema,
  type ImportResult,
  type InvitationInfo,
  joinProjectSchema,
  PROJECT_LIMITS,
  type ProjectState,
  redeemCodeSchema,
  type SaveConflict,
  saveFileSchema,
} from "@peaches/protocol/projects";
import express, { type Router } from "express";
import { ApiError } from "../../api-error";
import type { AdmissionControl } from "../../limits/admission-control";
import type { StorageQuota } from "../../limits/storage-quota";
import type { Prechecker } from "../../marking/prechecker";
import type { RoomFinder } from "../../matchmaking/room-finder";
import { Authenticator } from "../../projects/authenticator";
import { listProjectEntries, readProjectZip } from "../../projects/project-zip";
import { generateShortCode } from "../../projects/short-codes";
import { toDirectoryName } from "../../projects/zip-writer";
import { FILE_TOO_LARGE } from "../../storage/projects/file-writes";
import type { Storage } from "../../storage/storage";
import { type BodyLimit, createTextLimit, getIdParameter, readBytes, readJson } from "./requests";
import { deleteProjectRoom, syncProjectRoom } from "./room-sync";
import { createHistoryRouter, getSinceVersion, readProject, sendZip } from "./shared-routes";

export interface ProjectRouteOptions {
  readonly storage: Storage;
  readonly storageQuota: StorageQuota;
  readonly finder: RoomFinder;
  readonly prechecker: Prechecker;
  readonly admissionControl: AdmissionControl;
}

const FILE_BODY_LIMIT = createTextLimit(PROJECT_LIMITS.fileBytes, FILE_TOO_LARGE);
const ZIP_BODY_LIMIT: BodyLimit = {
  maxBytes: PROJECT_LIMITS.zipBytes,
  message: `A zip file has at most ${PROJECT_LIMITS.zipBytes / 2 ** 20} MB.`,
};

export function createProjectRouter(options: ProjectRouteOptions): Router {
  const authenticator = new Authenticator(options.storage.links);
  return express
    .Router()
    .use(createEntryRouter(options, authenticator))
    .use(
      "/current",
      createMembershipRouter(options, authenticator),
      createFileRouter(options, authenticator),
    );
}

/** The ways to become a member. */
function createEntryRouter(
  { storage, storageQuota, admissionControl }: ProjectRouteOptions,
  authenticator: Authenticator,
): Router {
  const router = express.Router();
  router.post("/", async (request, response) => {
    const { name, memberName, ...classes } = await readJson(request, createProjectSchema);
    await storageQuota.checkNewProject();
    admissionControl.checkNewProjects(request.ip, 1);
    response.json(await storage.projects.create(name, { name: memberName, ...classes }));
  });
  router.get("/invitation", async (request, response) => {
    const { projectId } = await authenticator.requireInvitation(request);
    const { name, members } = await readProject({ storage, admissionControl }, request, projectId);
    response.json({
      name,
      members: members.map(({ name, locationClass, playerClass }) => ({ name, locationClass, playerClass })),
    } satisfies InvitationInfo);
  });
  router.post("/members", async (request, response) => {
    const { projectId } = await authenticator.requireInvitation(request);
    const { memberName, ...classes } = await readJson(request, joinProjectSchema);
    await storageQuota.checkWrite();
    response.json(await storage.projects.addMember(projectId, { name: memberName, ...classes }));
  });
  router.post("/codes", async (request, response) => {
    const { code } = await readJson(request, redeemCodeSchema);
    const credentials = await storage.links.findShortCode(normalizeRoomCode(code));
    admissionControl.checkCodeAttempt(request.ip, { isCorrect: credentials !== undefined });
    if (!credentials) throw new ApiError("notFound", "No card has that code. Check it, and try again.");
    response.json(credentials);
  });
  return router;
}

function createMembershipRouter(options: ProjectRouteOptions, authenticator: Authenticator): Router {
  const { storage, storageQuota } = options;
  const { projects } = storage;
  const router = express.Router();
  router.get("/", async (request, response) => {
    const member = await authenticator.requireMember(request);
    await storage.links.recordPresence(member);
    const project = await readProject(options, request, member.projectId);
    // A poll's response is small, and compressing it would cost more than its queries.
    if (getSinceVersion(request) > 0) response.append("Cache-Control", "no-transform");
    response.json({ ...project, memberId: member.memberId } satisfies ProjectState);
  });
  router.delete("/", async (request, response) => {
    const { projectId } = await authenticator.requireCreator(request);
    await storage.projectDeleter.deleteProject(projectId);
    await deleteProjectRoom(options, projectId);
    response.json({});
  });
  router.post("/invitation", async (request, response) => {
    response.json(await projects.replaceInvitation((await authenticator.requireCreator(request)).projectId));
  });
  router.put("/classes", async (request, response) => {
    const member = await authenticator.requireMember(request);
    if (member.classroomId !== undefined)
      throw new ApiError("forbidden", "In a classroom, your classes are those on your card.");
    await storageQuota.checkWrite();
    await projects.chooseClasses(member, await readJson(request, classChoiceSchema));
    response.json({});
  });
  router.post("/members/:id/key", async (request, response) => {
    const { projectId, memberId, isCreator } = await authenticator.requireMember(request);
    const targetId = getIdParameter(request, "id");
    if (!isCreator && targetId !== memberId)
      throw new ApiError("forbidden", "Only the project's creator can replace another member's link.");
    const credentials = await projects.replaceSecret(projectId, targetId, generateShortCode());
    await syncProjectRoom(options, projectId);
    response.json(credentials);
  });
  router.delete("/members/:id", async (request, response) => {
    const creator = await authenticator.requireCreator(request);
    const targetId = getIdParameter(request, "id");
    if (targetId === creator.memberId)
      throw new ApiError("invalid", "The creator cannot be removed. Delete the project instead.");
    await projects.removeMember(creator, targetId);
    await syncProjectRoom(options, creator.projectId);
    response.json({});
  });
  return router;
}

function createFileRouter(
  { storage, storageQuota, admissionControl, prechecker }: ProjectRouteOptions,
  authenticator: Authenticator,
): Router {
  const { files, projectReader } = storage;
  const router = express.Router();
  router.put("/files/:id", async (request, response) => {
    const member = await authenticator.requireMember(request);
    const edit = await readJson(request, saveFileSchema, FILE_BODY_LIMIT);
    await storageQuota.checkWrite();
    const outcome = await files.save(member, getIdParameter(request, "id"), edit);
    await storage.syncToDisk();
    if ("revision" in outcome) return void response.json(outcome);
    const { status, body } = new ApiError(
      "conflict",
      `${outcome.current.name} was changed somewhere else. Your version is kept in its history.`,
    );
    response.status(status).json({ ...body, ...outcome } satisfies SaveConflict);
  });
  router.put("/files/:id/check", async (request, response) => {
    const member = await authenticator.requireMember(request);
    const fileId = getIdParameter(request, "id");
    await files.saveCheck(member, fileId, await readJson(request, checkReportSchema));
    if (member.classroomId !== undefined) prechecker.scheduleCheck(member.projectId, fileId);
    response.json({});
  });
  router.use(
    createHistoryRouter(
      projectReader,
      async (request) => (await authenticator.requireMember(request)).projectId,
    ),
  );
  router.get("/zip", async (request, response) => {
    const { projectId } = await authenticator.requireMember(request);
    admissionControl.checkBulkRequest(request.ip);
    const project = await projectReader.getProject(projectId);
    await sendZip(response, `${toDirectoryName(project.name)}.zip`, listProjectEntries(project));
  });
  router.post("/zip", async (request, response) => {
    const member = await authenticator.requireMember(request);
    admissionControl.checkBulkRequest(request.ip);
    await storageQuota.checkWrite();
    const contents = await readProjectZip(await readBytes(request, ZIP_BODY_LIMIT));
    const { importedNames, skipped } = await files.importFiles(member, contents.files);
    await storage.syncToDisk();
    response.json({ importedNames, skipped: [...skipped, ...contents.skipped] } satisfies ImportResult);
  });
  return router;
}
