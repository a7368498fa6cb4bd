// A client of the routes of projects and classrooms.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import type {
  Credentials,
  MarksState,
  ProjectFile,
  ProjectState,
  RoomTicket,
  SaveFileRequest,
  StudentCard,
  WallState,
} from "@peaches/protocol/projects";
import { expect } from "vitest";
import { requireDefined } from "./test-client";

export const HOME_AND_HELPER = { locationClass: "home", playerClass: "helper" };

export function readSolution(name: string): string {
  return readFileSync(new URL(`../../../../solutions/${name}.ts`, import.meta.url), "utf8");
}

/** Sends each request with one link's secret, or with none. */
export class ApiClient {
  constructor(
    readonly server: { readonly url: string },
    readonly secret?: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  withSecret(secret: string | undefined): ApiClient {
    return new ApiClient(this.server, secret, this.headers);
  }

  /** `route` is such as "GET /projects/current". A `body` of bytes or a string is sent as it is. */
  async request(route: string, body?: unknown) {
    const [method, path] = route.split(" ");
    const response = await fetch(`${this.server.url}/api${path}`, {
      method,
      headers: { ...this.headers, ...(this.secret && { Authorization: `Bearer ${this.secret}` }) },
      body: body instanceof Uint8Array || typeof body === "string" ? body : JSON.stringify(body),
    });
    const isJson = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      body: isJson ? await response.json() : Buffer.from(await response.bytes()),
    };
  }

  /** Returns the body of a response that must be a success. */
  async call(route: string, requestBody?: unknown) {
    const { status, body } = await this.request(route, requestBody);
    expect(status, `${route}: ${body.error}`).toBe(200);
    return body;
  }

  /** Returns the creator's client. */
  async createProject(name = "Orchard", memberName = "Ann", classes = HOME_AND_HELPER): Promise<ApiClient> {
    const credentials: Credentials = await this.call("POST /projects", {
      name,
      memberName,
      ...classes,
    });
    return this.withSecret(credentials.secret);
  }

  async invite(
    memberName: string,
    classes = { locationClass: "pit", playerClass: "thief" },
  ): Promise<ApiClient> {
    const invited = this.withSecret((await this.getProject()).invitation);
    return this.withSecret((await invited.call("POST /projects/members", { memberName, ...classes })).secret);
  }

  /** `members` are `[name, locationClass, playerClass]`, and the first is the creator. */
  async createGroup(...members: (readonly string[])[]): Promise<ApiClient[]> {
    const clients: ApiClient[] = [];
    for (const [name, locationClass, playerClass] of members) {
      const classes = { locationClass, playerClass };
      clients.push(await (clients[0]?.invite(name, classes) ?? this.createProject("Orchard", name, classes)));
    }
    return clients;
  }

  async createClassroom(roster: string, groupSize = 2) {
    const { id, secret } = await this.call("POST /classrooms", { name: "Class 7B", roster, groupSize });
    const teacher = this.withSecret(secret);
    const cards: StudentCard[] = await teacher.call("GET /classrooms/current/cards");
    return {
      id,
      teacher,
      cards,
      students: cards.map(({ credentials }) => this.withSecret(credentials.secret)),
    };
  }

  getProject(since = 0): Promise<ProjectState> {
    return this.call(`GET /projects/current?since=${since}`);
  }

  async getFile(name: string): Promise<ProjectFile> {
    const { files } = await this.getProject();
    return requireDefined(files.find((file) => file.name === name && !file.isDeleted));
  }

  /** Sends an edit that starts from `file`. A `file` with only a name is a new one. */
  save(file: Partial<ProjectFile>, changes: Partial<SaveFileRequest> = {}) {
    const { id = randomUUID(), revision = 0, name, text = "", isExcluded = false, isDeleted = false } = file;
    const edit = {
      baseRevision: revision,
      editId: randomUUID(),
      name,
      text,
      isExcluded,
      isDeleted,
      ...changes,
    };
    return this.request(`PUT /projects/current/files/${id}`, edit);
  }

  /** Edits the current revision of the file `name`, which must succeed. */
  async edit(name: string, changes: Partial<SaveFileRequest>): Promise<void> {
    expect(await this.save(await this.getFile(name), changes)).toMatchObject({ status: 200 });
  }

  /** Replaces the text of the member's own file for `classId`. */
  async editClass(classId: string, text: string): Promise<void> {
    const { files, memberId } = await this.getProject();
    const file = files.find((each) => each.ownerId === memberId && each.classId === classId);
    expect(await this.save(requireDefined(file), { text })).toMatchObject({ status: 200 });
  }

  requestTicket(): Promise<RoomTicket> {
    return this.call("POST /projects/current/play");
  }

  /** Polls until every game has an outcome. */
  async waitForWall(): Promise<WallState> {
    let state: WallState;
    const isComplete = async () => {
      state = await this.call("GET /classrooms/current/wall");
      return state.games.every(({ result, problem }) => result ?? problem);
    };
    await expect.poll(isComplete, { interval: 100, timeout: 100_000 }).toBe(true);
    return state;
  }

  /** The texts of a file's revisions, oldest first. */
  async readHistory({ id }: ProjectFile): Promise<{ text: string; isConflict: boolean }[]> {
    const route = `GET /projects/current/files/${id}/revisions`;
    const history = [];
    for (const { revision, isConflict } of await this.call(route))
      history.unshift({ ...(await this.call(`${route}/${revision}`)), isConflict });
    return history;
  }

  async waitForMarks(): Promise<MarksState> {
    let state: MarksState;
    const countUnmarked = async () => {
      state = await this.call("GET /classrooms/current/marks");
      return state.fileCount - state.markedFileCount;
    };
    await expect.poll(countUnmarked, { interval: 100, timeout: 45_000 }).toBe(0);
    return state;
  }
}

/** Follows a `TestServer`, whose address is known only once it has started. */
export function createApiClient(server: { running: { url: string } }, address?: string): ApiClient {
  const endpoint = {
    get url() {
      return server.running.url;
    },
  };
  return new ApiClient(endpoint, undefined, address ? { "X-Forwarded-For": address } : {});
}

export function createRoster(studentCount: number): string {
  return Array.from({ length: studentCount }, (_, index) => `Student ${index + 1}`).join("\n");
}
