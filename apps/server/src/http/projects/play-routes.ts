import { type RoomTicket, startWallSchema } from "@peaches/protocol/projects";
import express, { type Router } from "express";
import { createUnauthorizedError } from "../../api-error";
import { createTicket, verifyTicket } from "../../project-rooms/tickets";
import type { WallRunner } from "../../project-rooms/wall-runner";
import { Authenticator } from "../../projects/authenticator";
import type { ProjectRouteOptions } from "./project-routes";
import { readJson } from "./requests";

interface PlayRouterOptions extends ProjectRouteOptions {
  readonly wallRunner: WallRunner;
}

/** The routes of Play together and of the wall, under /api. */
export function createPlayRouter({
  storage,
  storageQuota,
  finder,
  admissionControl,
  wallRunner,
}: PlayRouterOptions): Router {
  const { plays } = storage;
  const authenticator = new Authenticator(storage.links);
  const router = express.Router();

  router.post("/projects/current/play", async (request, response) => {
    const { projectId, memberId } = await authenticator.requireMember(request);
    admissionControl.checkJoinRequest(request.ip);
    const member = (await plays.findSummary(projectId))?.members.find(({ id }) => id === memberId);
    if (!member) throw createUnauthorizedError();
    const ticket = createTicket(projectId, member);
    const room = await finder.find(
      ticket.code,
      await verifyTicket(plays, ticket.code, ticket.token),
      request.ip,
    );
    await room?.requestPlay();
    // The group can still play on a full disk, though the others are not invited.
    await plays.setPlayStartedAt(projectId, Date.now()).catch(() => undefined);
    response.json(ticket satisfies RoomTicket);
  });

  router
    .route("/classrooms/current/wall")
    .post(async (request, response) => {
      const { classroomId } = await authenticator.requireTeacher(request);
      const { seed } = await readJson(request, startWallSchema);
      await storageQuota.checkWrite();
      admissionControl.checkNewRoom(request.ip);
      response.json(await wallRunner.start(classroomId, seed));
    })
    .get(async (request, response) => {
      const { classroomId } = await authenticator.requireTeacher(request);
      response.json(await wallRunner.getState(classroomId));
    });
  return router;
}
