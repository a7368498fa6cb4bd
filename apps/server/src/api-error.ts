import type { ApiErrorBody } from "@peaches/protocol/projects";

const STATUS_BY_CODE: Readonly<Record<ApiErrorBody["code"], number>> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  notFound: 404,
  conflict: 409,
  limit: 413,
  rateLimited: 429,
  unavailable: 503,
};

/** A refusal by a route of a project or a classroom. `message` is shown to the user, and is never logged. */
export class ApiError extends Error {
  constructor(
    readonly code: ApiErrorBody["code"],
    message: string,
  ) {
    super(message);
  }

  get status(): number {
    return STATUS_BY_CODE[this.code];
  }

  get body(): ApiErrorBody {
    return { code: this.code, error: this.message };
  }
}

export function createUnauthorizedError(): ApiError {
  return new ApiError(
    "unauthorized",
    "This link does not work. It may be incomplete, or have been replaced or deleted.",
  );
}
