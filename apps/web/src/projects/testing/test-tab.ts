import { randomUUID } from "node:crypto";
import type { ApiErrorBody } from "@peaches/protocol/projects";
import type { MemoryStorage } from "../../storage/testing/fake-browser";
import type { RequestOptions } from "../api";
import { ApiError } from "../api-error";
import { DraftStorage } from "../draft-storage";
import { ProjectSync, type SyncedFile } from "../project-sync";

export type Fault = "requestLost" | "responseLost" | "diskFull";

/** Requests `path` under `/api/projects` of the server at `url`, and rejects as the page's client does. */
export async function requestProjects<Body>(
  url: string,
  path: string,
  { method, secret, body }: RequestOptions,
): Promise<Body> {
  const response = await fetch(new URL(`/api/projects${path}`, url), {
    method,
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    body: JSON.stringify(body),
  }).catch(() => Promise.reject(new ApiError(undefined)));
  if (!response.ok) throw new ApiError((await response.json()) as ApiErrorBody);
  return (await response.json()) as Body;
}

/** A `ProjectSync` with a connection to a real server, into which a test injects faults. */
export class TestTab {
  readonly sync: ProjectSync;
  /** Called for each request. */
  getFault: () => Fault | undefined = () => undefined;
  /** Each response is delivered once the promise that was here at its request has resolved. */
  responseGate: Promise<unknown> | undefined;
  /** The number of responses that have reached the gate. */
  responseCount = 0;

  constructor(
    private readonly url: string,
    private readonly secret: string,
    storage: MemoryStorage,
  ) {
    this.sync = new ProjectSync({
      request: (path, options) => this.sendRequest(path, options),
      createDraftStorage: (projectId, memberId) => new DraftStorage(projectId, memberId, () => storage),
      generateId: randomUUID,
    });
  }

  get isSaved(): boolean {
    return this.sync.state.get().drafts.length === 0;
  }

  getFile(name = "home.ts"): SyncedFile {
    const file = this.sync.state.get().files.find((other) => other.name === name);
    if (!file) throw new Error(`The tab has no file named ${name}.`);
    return file;
  }

  setText(text: string, name?: string): void {
    this.sync.editFile(this.getFile(name).id, { text });
  }

  private async sendRequest<Body>(path: string, options?: RequestOptions): Promise<Body> {
    const [fault, gate] = [this.getFault(), this.responseGate];
    if (fault === "requestLost") throw new ApiError(undefined);
    if (fault === "diskFull") throw new ApiError({ code: "unavailable", error: "The disk is full." });
    const response = requestProjects<Body>(this.url, `/current${path}`, { ...options, secret: this.secret });
    await Promise.allSettled([response]);
    this.responseCount++;
    await gate;
    if (fault === "responseLost") throw new ApiError(undefined);
    return response;
  }
}
