import { PROJECT_LIMITS } from "@peaches/protocol/projects";
import { zipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import { DEFAULT_CAPACITY } from "../../capacity";
import { BULK_READ_BYTES, BULK_REQUEST_LIMIT, NEW_PROJECT_LIMIT } from "../../limits/fixed-limits";
import { type ApiClient, createApiClient, createRoster, HOME_AND_HELPER } from "../../testing/api-client";
import { useServer } from "../../testing/test-server";

const server = useServer({ trustProxy: () => true });
const api = createApiClient(server);

/** Every kind of link. The routes name the project of `creator`, and the classroom of `teacher`. */
async function createLinks() {
  const creator = await api.createProject();
  const [member, removedMember, oldMember] = [
    await creator.invite("Bob"),
    await creator.invite("Cy"),
    await creator.invite("Di"),
  ];
  const oldInvitation = api.withSecret((await creator.getProject()).invitation);
  await creator.call(`DELETE /projects/current/members/${(await removedMember.getProject()).memberId}`);
  await creator.call(`POST /projects/current/members/${(await oldMember.getProject()).memberId}/key`);
  const { teacher: oldTeacher, cards, students } = await api.createClassroom("Eve\nFay\nGus\nHal");
  await oldTeacher.call(`POST /classrooms/current/students/${cards[3].id}/key`);
  const teacher = api.withSecret((await oldTeacher.call("POST /classrooms/current/key")).secret);
  const { invitation, memberId } = await member.getProject();
  const links = {
    member,
    creator,
    otherCreator: await api.createProject("Rivals"),
    invitation: api.withSecret(invitation),
    student: students[0],
    groupMate: students[1],
    otherGroup: students[2],
    teacher,
    otherTeacher: (await api.createClassroom("Ivy")).teacher,
    none: api,
    unknown: api.withSecret("0".repeat(32)),
    shortCode: api.withSecret(cards[0].shortCode.replace("-", "")),
    removedMember,
    oldMember,
    oldInvitation,
    oldStudent: students[3],
    oldTeacher,
  };
  const ids = {
    member: memberId,
    file: (await member.getFile("pit.ts")).id,
    student: cards[0].id,
    group: cards[0].credentials.id,
    studentFile: (await students[0].getFile("home.ts")).id,
  };
  return { links, ids };
}

type Fixture = Awaited<ReturnType<typeof createLinks>>;
type Kind = keyof Fixture["links"];

const VALID_KINDS = [
  "member",
  "creator",
  "otherCreator",
  "invitation",
  "student",
  "groupMate",
  "otherGroup",
].concat("teacher", "otherTeacher");
const MEMBERS = {
  member: 200,
  creator: 200,
  otherCreator: 200,
  student: 200,
  groupMate: 200,
  otherGroup: 200,
};
const MEMBERS_NOT_FOUND = Object.fromEntries(Object.keys(MEMBERS).map((kind) => [kind, 404]));
const CREATORS = { creator: 200, otherCreator: 200 };
const TEACHERS = { teacher: 200, otherTeacher: 200 };
const OWN_TEACHER = { teacher: 200, otherTeacher: 404 };
const EDIT = {
  baseRevision: 1,
  editId: "12345678",
  name: "a.ts",
  text: "",
  isExcluded: false,
  isDeleted: false,
};
const CHECK = { revision: 1, rules: [] };

/** The statuses other than 403 for a valid link, and 401 for any other. `:name` is one of the fixture's `ids`. */
const MATRIX: [route: string, statuses: Partial<Record<Kind, number>>, body?: unknown][] = [
  ["GET /projects/invitation", { invitation: 200 }],
  ["POST /projects/members", { invitation: 200 }, { memberName: "Jo", ...HOME_AND_HELPER }],
  ["GET /projects/current", MEMBERS],
  ["DELETE /projects/current", CREATORS],
  ["POST /projects/current/invitation", CREATORS],
  ["PUT /projects/current/classes", { ...CREATORS, member: 200 }, HOME_AND_HELPER],
  ["POST /projects/current/members/:member/key", { member: 200, creator: 200, otherCreator: 404 }],
  ["POST /projects/current/members/:student/key", { student: 200, creator: 404, otherCreator: 404 }],
  ["DELETE /projects/current/members/:member", { creator: 200, otherCreator: 404 }],
  ["PUT /projects/current/files/:file/check", { ...MEMBERS_NOT_FOUND, member: 200, creator: 403 }, CHECK],
  ["GET /projects/current/files/:file/revisions", { ...MEMBERS_NOT_FOUND, member: 200, creator: 200 }],
  [
    "GET /projects/current/files/:studentFile/revisions/1",
    { ...MEMBERS_NOT_FOUND, student: 200, groupMate: 200 },
  ],
  // In another project, the same id names a new file.
  ["PUT /projects/current/files/:studentFile", { ...MEMBERS, groupMate: 403, creator: 403 }, EDIT],
  ["POST /projects/current/play", MEMBERS],
  ["GET /projects/current/zip", MEMBERS],
  ["POST /projects/current/zip", MEMBERS, zipSync({})],
  ["GET /classrooms/current", TEACHERS],
  ["DELETE /classrooms/current", TEACHERS],
  ["POST /classrooms/current/key", TEACHERS],
  ["GET /classrooms/current/cards", TEACHERS],
  ["POST /classrooms/current/students", OWN_TEACHER, { name: "Jo", projectId: ":group" }],
  ["POST /classrooms/current/students/:student/key", OWN_TEACHER],
  ["DELETE /classrooms/current/students/:student", OWN_TEACHER],
  ["GET /classrooms/current/projects/:group", OWN_TEACHER],
  ["GET /classrooms/current/projects/:group/files/:studentFile/revisions", OWN_TEACHER],
  ["GET /classrooms/current/projects/:group/files/:studentFile/revisions/1", OWN_TEACHER],
  ["GET /classrooms/current/projects/:group/files/:file/revisions/1", { teacher: 404, otherTeacher: 404 }],
  ["PUT /classrooms/current/deadline", TEACHERS, { deadline: null }],
  ["GET /classrooms/current/marks", TEACHERS],
  ["GET /classrooms/current/marks.csv", { teacher: 409, otherTeacher: 409 }],
  ["GET /classrooms/current/submissions.zip", { teacher: 409, otherTeacher: 409 }],
  ["GET /classrooms/current/wall", { teacher: 404, otherTeacher: 404 }],
  ["POST /classrooms/current/wall", { teacher: 400, otherTeacher: 400 }, { seed: 1 }],
  ["POST /classrooms/current/freeze", TEACHERS],
];

describe("each kind of link", () => {
  let fixture: Fixture;
  beforeAll(async () => {
    fixture = await createLinks();
  });

  it.each(MATRIX)("%s", async (route, statuses, body) => {
    const isDestructive = /^DELETE|key$|^POST.*invitation$/.test(route);
    const requestAs = async (kind: string): Promise<number> => {
      const insertIds = (text: string) => text.replaceAll(/:(\w+)/g, (_, name) => fixture.ids[name]);
      const requestBody = body && "projectId" in body ? { ...body, projectId: fixture.ids.group } : body;
      const { status } = await fixture.links[kind].request(insertIds(route), requestBody);
      if (status === 200 && isDestructive) fixture = await createLinks();
      return status;
    };
    const [actual, expected] = [{}, {}];
    for (const kind of Object.keys(fixture.links)) {
      expected[kind] = statuses[kind] ?? (VALID_KINDS.includes(kind) ? 403 : 401);
      actual[kind] = await requestAs(kind);
    }
    expect(actual).toEqual(expected);
  });

  it("reveals no secret but the invitation, and no other group", async () => {
    const { links, ids } = await createLinks();
    const views = [
      await links.student.getProject(),
      await links.member.getProject(),
      await links.teacher.call("GET /classrooms/current"),
      await links.teacher.call(`GET /classrooms/current/projects/${ids.group}`),
      await links.invitation.call("GET /projects/invitation"),
    ];
    expect(JSON.stringify(views).match(/\b[0-9a-f]{32}\b/g)).toEqual([links.invitation.secret]);
    expect(views[0].members.map(({ name }) => name)).toEqual(["Eve", "Fay"]);
  });
});

describe("one address", () => {
  const redeem = (client: ApiClient, code: string) => client.request("POST /projects/codes", { code });

  it("admits 30 students who each mistype twice, and lets 300 poll", async () => {
    const school = createApiClient(server, "192.0.2.1");
    const { cards, students } = await school.createClassroom(createRoster(300), 4);
    for (const { shortCode, credentials } of cards.slice(0, 30)) {
      expect(shortCode).toMatch(/^[A-Z]{5}-[A-Z]{5}$/);
      for (const typo of [shortCode.slice(1), `${shortCode}\0é`])
        expect(await redeem(school, typo)).toMatchObject({ status: 404, body: { code: "notFound" } });
      const typed = ` ${shortCode.toLowerCase().replace("-", " ")}`;
      expect(await redeem(school, typed)).toEqual({ status: 200, body: credentials });
    }
    for (const student of students) await student.getProject(1);
  });

  it("is refused right and wrong codes alike once its wrong codes are used up, and keeps its links", async () => {
    const guesser = createApiClient(server, "192.0.2.2");
    const { cards, students } = await guesser.createClassroom("Ann");
    let guessCount = 0;
    while ((await redeem(guesser, "BBBBB-BBBBB")).status === 404) guessCount++;
    expect(guessCount / DEFAULT_CAPACITY.wrongCodesPerAddress).toBeCloseTo(1, 1);
    // A token may be regained between two requests.
    const redeemAfterGuess = () =>
      redeem(guesser, "BBBBB-BBBBB").then(() => redeem(guesser, cards[0].shortCode));
    await expect.poll(redeemAfterGuess).toMatchObject({ status: 429, body: { code: "rateLimited" } });
    expect((await students[0].getProject()).name).toBe("Group 1");
    expect((await redeem(api, cards[0].shortCode)).status).toBe(200);
  });

  it("may create a limited number of projects, in which each group of a classroom counts", async () => {
    const client = createApiClient(server, "192.0.2.3");
    const classroom = { name: "7B", roster: createRoster(PROJECT_LIMITS.students), groupSize: 1 };
    const allowedCount = Math.floor(NEW_PROJECT_LIMIT.count / PROJECT_LIMITS.students);
    for (let index = 0; index < allowedCount; index++) await client.call("POST /classrooms", classroom);
    expect(await client.request("POST /classrooms", classroom)).toMatchObject({
      status: 429,
      body: { error: expect.stringMatching(/^Too many new projects .* in \d{3} seconds\.$/) },
    });
    const create = () => client.request("POST /projects", { name: "a", memberName: "b", ...HOME_AND_HELPER });
    let projectCount = allowedCount * PROJECT_LIMITS.students;
    while ((await create()).status === 200) projectCount++;
    expect(projectCount / NEW_PROJECT_LIMIT.count).toBeCloseTo(1, 1);
  });

  it("may have a limited number of rosters and large projects read, and can still poll", async () => {
    const client = createApiClient(server, "192.0.2.4");
    const ann = await client.createProject();
    for (let index = 0; index < BULK_READ_BYTES / PROJECT_LIMITS.fileBytes; index++)
      await ann.save({ name: `${index}.ts`, text: "a".repeat(PROJECT_LIMITS.fileBytes) });
    const { version } = await ann.getProject();
    const preview = () => client.request("POST /classrooms/roster", { roster: "Ann", groupSize: 1 });
    let requestCount = 0;
    while ((await preview()).status === 200) requestCount++;
    expect(requestCount / BULK_REQUEST_LIMIT.count).toBeCloseTo(1, 0);
    await expect.poll(async () => (await ann.request("GET /projects/current")).status).toBe(429);
    expect((await ann.getProject(version)).version).toBe(version);
  });
});
