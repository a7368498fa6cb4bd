// What the routes of projects and classrooms share: reading a request, and answering a refusal.
import { promisify } from "node:util";
import { formatValidationError, JoinError } from "@peaches/protocol";
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Response } from "express";
import type { Logger } from "pino";
import { ApiError } from "../../api-error";
import { JoinRefusedError } from "../../join-refused-error";
import { MAX_BODY_BYTES } from "../../limits/fixed-limits";
import { RateLimiter } from "../../rate-limiter";
import { getErrorCode, redactError } from "../../storage/errors";
import type { ProjectHealth } from "../../storage/projects/project-health";
import { isValidId } from "../../storage/projects/values";

interface Schema<Output> {
  safeParse(input: unknown): { data?: Output; error?: Parameters<typeof formatValidationError>[0] };
}

export interface BodyLimit {
  readonly maxBytes: number;
  /** The refusal of a longer body. */
  readonly message: string;
}

const DEFAULT_BODY_LIMIT: BodyLimit = {
  maxBytes: MAX_BODY_BYTES,
  message: `This request has at most ${MAX_BODY_BYTES / 1024} KB.`,
};

/** The limit for a JSON body with a text of `textBytes`, each of which may be escaped as in `\u0000`. */
export function createTextLimit(textBytes: number, message: string): BodyLimit {
  return { maxBytes: MAX_BODY_BYTES + textBytes * "\\u0000".length, message };
}

/** Call it after authentication, so that a stranger's body is never buffered. */
export async function readBytes(request: Request, { maxBytes, message }: BodyLimit): Promise<Buffer> {
  // Express would read the entire body before rejecting it as too large.
  if (Number(request.get("content-length")) > maxBytes) throw new ApiError("limit", message);
  const parse = promisify(express.raw({ limit: maxBytes, type: () => true, inflate: false }));
  try {
    await parse(request, request.res as Response);
  } catch (error) {
    throw (error as { type?: string }).type === "entity.too.large"
      ? new ApiError("limit", message)
      : new ApiError("invalid", "The request's body is incomplete or compressed.");
  }
  return (request.body as Buffer | undefined) ?? Buffer.alloc(0);
}

/** Reads and validates a JSON body. An empty one counts as `{}`. */
export async function readJson<Output>(
  request: Request,
  schema: Schema<Output>,
  limit = DEFAULT_BODY_LIMIT,
): Promise<Output> {
  const { data, error } = schema.safeParse(parseJson((await readBytes(request, limit)).toString() || "{}"));
  if (error) throw new ApiError("invalid", formatValidationError(error));
  return data as Output;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError("invalid", "The request's body must be JSON.");
  }
}

/** Returns the path parameter `name`, which must have the form of an id. */
export function getIdParameter(request: Request, name: string): string {
  const id = request.params[name];
  if (typeof id !== "string" || !isValidId(id))
    throw new ApiError("invalid", "An id has 1 to 64 letters, digits, hyphens or underscores.");
  return id;
}

export const refuseUnknownRoute: RequestHandler = () => {
  throw new ApiError("notFound", "There is no such route.");
};

/** SQLite's, the system's and PostgreSQL's codes. */
const DISK_FULL_CODES = ["SQLITE_FULL", "ENOSPC", "53100"];
const LOG_INTERVAL_MS = 10_000;

/** Answers every error with an `ApiErrorBody`. */
export function createApiErrorHandler(log: Logger, health: ProjectHealth): ErrorRequestHandler {
  const logLimiter = new RateLimiter(1, LOG_INTERVAL_MS);
  function toApiError(error: Error): ApiError {
    if (error instanceof ApiError) return error;
    if (error instanceof JoinRefusedError)
      return new ApiError(error.code === JoinError.tooMany ? "rateLimited" : "unavailable", error.message);
    if (error instanceof URIError) return new ApiError("invalid", "The address has a malformed escape.");
    health.recordProblem("failing");
    if (logLimiter.tryConsume())
      log.error(redactError(error), "A request of a project or a classroom failed");
    return new ApiError(
      "unavailable",
      DISK_FULL_CODES.includes(getErrorCode(error))
        ? "The server's disk is full, so this was not saved."
        : "The server cannot use its storage just now. Try again in a moment.",
    );
  }
  return (error: Error, _request, response, next) => {
    if (response.headersSent) return next(error);
    const { status, body } = toApiError(error);
    response.status(status).json(body);
  };
}
