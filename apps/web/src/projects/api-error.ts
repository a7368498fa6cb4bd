import type { ApiErrorBody } from "@peaches/protocol/projects";

/** A failed request to a project's or a classroom's route. Its `message` is a sentence for the user. */
export class ApiError extends Error {
  /** `network` means that no response came from the server, which may still have handled the request. */
  readonly code: ApiErrorBody["code"] | "network";

  constructor(readonly body: ApiErrorBody | undefined) {
    super(body?.error ?? "The server cannot be reached. Check your connection.");
    this.code = body?.code ?? "network";
  }

  /** Whether the same request may succeed later. */
  get isRetryable(): boolean {
    return this.code === "network" || this.code === "unavailable" || this.code === "rateLimited";
  }
}
