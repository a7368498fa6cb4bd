// The routes and responses that members and teachers share.
import { pipeline } from "node:stream/promises";
import type { ProjectState } from "@peaches/protocol/projects";
import express, { type Request, type Response, type Router } from "express";
import { ApiError } from "../../api-error";
import type { AdmissionControl } from "../../limits/admission-control";
import { BULK_READ_BYTES } from "../../limits/fixed-limits";
import { writeZip, type ZipEntry } from "../../projects/zip-writer";
import type { ProjectReader } from "../../storage/projects/project-reader";
import type { Storage } from "../../storage/storage";
import { getIdParameter } from "./requests";

/** Fits the database's 32-bit integer. */
const COUNTER_PATTERN = /^\d{1,9}$/;

/** Reads a project for `request`, with the texts that have changed after its `since`. A large read is a bulk request. */
export function readProject(
  { storage, admissionControl }: { readonly storage: Storage; readonly admissionControl: AdmissionControl },
  request: Request,
  projectId: string,
): Promise<ProjectState> {
  return storage.projectReader.getProject(projectId, getSinceVersion(request), (byteCount) => {
    if (byteCount > BULK_READ_BYTES) admissionControl.checkBulkRequest(request.ip);
  });
}

/** The `since` of a poll, or 0. */
export function getSinceVersion({ query: { since = "0" } }: Request): number {
  return typeof since === "string" && COUNTER_PATTERN.test(since) ? Number(since) : 0;
}

/** A file's history. `authorize` returns the id of the project that the request may read. */
export function createHistoryRouter(
  reader: ProjectReader,
  authorize: (request: Request) => Promise<string>,
): Router {
  const router = express.Router({ mergeParams: true });
  router.get("/files/:file/revisions", async (request, response) => {
    const revisions = await reader.listRevisions(await authorize(request), getIdParameter(request, "file"));
    if (revisions.length === 0) throw new ApiError("notFound", "There is no such file.");
    response.json(revisions);
  });
  router.get("/files/:file/revisions/:revision", async (request, response) => {
    const projectId = await authorize(request);
    const { revision } = request.params;
    const text = COUNTER_PATTERN.test(revision)
      ? await reader.findRevisionText(projectId, getIdParameter(request, "file"), Number(revision))
      : undefined;
    if (text === undefined)
      throw new ApiError("notFound", "This version is no longer in the file's history.");
    response.json({ text });
  });
  return router;
}

export async function sendZip(
  response: Response,
  fileName: string,
  entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>,
): Promise<void> {
  await pipeline(writeZip(entries), response.attachment(fileName)).catch((error: NodeJS.ErrnoException) => {
    // The client cancelled the download.
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}
