// The HTTP client for the routes in `@peaches/protocol/projects`. Every function rejects with an `ApiError`.
import type { ApiErrorBody } from "@peaches/protocol/projects";
import { hasShape } from "../storage/create-store";
import { downloadFile } from "../ui/download-file";
import { resolveUrl } from "../urls";
import { ApiError } from "./api-error";

const TIMEOUT_MS = 15_000;
/** For a zip file, in either direction. */
const TRANSFER_TIMEOUT_MS = 120_000;
const isErrorBody = hasShape<ApiErrorBody>({ code: "invalid", error: "" });

export interface RequestOptions {
  readonly method?: "GET" | "POST" | "PUT" | "DELETE";
  /** The secret of the caller's link. */
  readonly secret?: string;
  /** Sent as JSON, or as a zip file if it is a `Blob`. */
  readonly body?: object;
}

/** Requests `path`, such as `/api/projects/current`, and returns the JSON response. */
export function requestJson<Body = object>(path: string, options: RequestOptions = {}): Promise<Body> {
  const timeoutMs = options.body instanceof Blob ? TRANSFER_TIMEOUT_MS : TIMEOUT_MS;
  return sendRequest(path, options, timeoutMs, (response) => response.json() as Promise<Body>);
}

/** Saves the response to `GET path` as a file. A plain link cannot carry `secret`. */
export async function downloadResponse(path: string, secret: string, fileName: string): Promise<void> {
  const blob = await sendRequest(path, { secret }, TRANSFER_TIMEOUT_MS, (response) => response.blob());
  downloadFile(new File([blob], fileName, { type: blob.type }));
}

async function sendRequest<Body>(
  path: string,
  { method = "GET", secret, body }: RequestOptions,
  timeoutMs: number,
  readBody: (response: Response) => Promise<Body>,
): Promise<Body> {
  const isZip = body instanceof Blob;
  let errorBody: unknown;
  try {
    const response = await fetch(resolveUrl(path), {
      method,
      headers: {
        ...(secret && { Authorization: `Bearer ${encodeURIComponent(secret)}` }),
        ...(body && { "Content-Type": isZip ? "application/zip" : "application/json" }),
      },
      body: isZip ? body : JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (response.ok) return await readBody(response);
    errorBody = await response.json();
  } catch {
    // The connection failed, or a proxy answered with a page of its own.
  }
  throw new ApiError(isErrorBody(errorBody) ? errorBody : undefined);
}
