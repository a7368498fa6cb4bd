import { CloseCode, JoinError } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import { RESTART_GRACE_MS } from "../people/roster";
import { EMPTY_ROOM_TIMEOUT_MS } from "../persistence/room-persistence";
import { type ApiClient, createApiClient, createRoster } from "../testing/api-client";
import { getJoinOutcome } from "../testing/client-factory";
import { createHunterSource, playRounds, waitUntilIdle, WELL } from "../testing/room-mods";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { PROJECT_POLL_MS } from "./project-room";

const server = useServer();
const api = createApiClient(server);
const ANN = ["Ann", "home", "hunter"];
const BO = ["Bo", "pit", "finder"];

const createLogger = (text: string): string => createHunterSource(`console.log("${text}");`);
const getThought = (client: TestClient): string | undefined =>
  client.state.viewSnapshot.thoughts["hunter-1"]?.reason;
const listNotices = (client: TestClient) =>
  client.state.project?.notices.filter(({ type }) => type !== "skeleton").map(({ text }) => text);

/** Presses Play together, and waits until the classes have loaded. */
async function joinProjectRoom(member: ApiClient): Promise<TestClient> {
  const { code, token } = await member.requestTicket();
  return server.join(code, "Ignored", token);
}

describe("playing", { timeout: 60_000 }, () => {
  it("gives concurrent requests one Classic room, where each member drives their own class or lets play() run", async () => {
    const [annLink, boLink] = await api.createGroup(ANN, BO);
    await boLink.save({ name: "words.ts", text: 'export const WORD = "Shared";' });
    await boLink.save({ name: "well.ts", text: WELL });
    await annLink.editClass(
      "hunter",
      `import { WORD } from "./words";${createHunterSource("console.log(WORD);")}`,
    );
    const [ann, bo] = await Promise.all([annLink, boLink].map(joinProjectRoom));
    expect(server.running.openRooms.size).toBe(1);
    expect(ann.state.choices.preset).toBe("classic");
    expect([ann.me, bo.me]).toMatchObject([
      { name: "Ann", seat: "hunter-1" },
      { name: "Bo", seat: "finder-1" },
    ]);
    expect(ann.state.catalogue.locations.map(({ id }) => id)).toContain("well");
    expect(
      ann.state.project?.notices
        .map(({ type, ownerName, fileName }) => `${type} ${ownerName} ${fileName}`)
        .sort(),
    ).toEqual(["skeleton Ann home.ts", "skeleton Bo finder.ts", "skeleton Bo pit.ts"]);

    await ann.send("stand");
    expect(await bo.getRefusalCode("sit", { seat: "hunter-1" })).toBe("seatTaken");
    await bo.send("configure", { pace: "live" });
    await bo.send("start");
    await playRounds(server, ann, 2);
    expect(getThought(ann)).toContain("Logged: Shared");
    expect(ann.getSeat("hunter-1")).toMatchObject({ name: "Ann", driver: "bot" });
    await ann.send("sit", { seat: "hunter-1" });
    const [row, col] = ann.you.at;
    await ann.move("right");
    expect(ann.you.at).toEqual([row, col + 1]);
  });

  it("replaces a class that does not load, and uses the later edit of a class that two members wrote", async () => {
    const [annLink, boLink, cyLink] = await api.createGroup(
      ANN,
      ["Bo", "pit", "hunter"],
      ["Cy", "den", "hunter"],
    );
    await annLink.editClass("hunter", createLogger("Ann"));
    await boLink.editClass("hunter", createLogger("Bo"));
    await cyLink.editClass("hunter", createHunterSource("let = = 1;"));
    await annLink.editClass("home", '\nthrow new Error("No roof");');
    const ann = await joinProjectRoom(annLink);
    expect(listNotices(ann)).toEqual([
      expect.stringMatching(
        /^Ann’s home.ts does not load, so the built-in Home stands in. Line 2: .*No roof/,
      ),
      expect.stringMatching(/^Cy’s \S+ does not load, so Bo’s .*Hunter stands in. Line 4: /),
      expect.stringMatching(/^Ann’s hunter.ts is left out: a game has one .*Hunter class, and uses Bo’s/),
    ]);
    expect(ann.state.project?.members.map(({ seat }) => seat)).toEqual(["hunter-1", "hunter-2", "hunter-3"]);
    await ann.send("stand");
    await ann.send("start");
    await playRounds(server, ann, 1);
    expect(getThought(ann)).toContain("Logged: Bo");
  });

  it("replaces an unedited skeleton with the built-in class, unless an edited file imports it", async () => {
    const [annLink] = await api.createGroup(ANN, BO);
    const ann = await joinProjectRoom(annLink);
    const getNotice = (name: string): string | undefined =>
      ann.state.project?.notices.find(({ fileName }) => fileName === name)?.text;
    expect(getNotice("pit.ts")).toBe("Bo’s pit.ts is not started, so the built-in Pit stands in.");
    await ann.send("stand");
    await ann.send("start");
    await playRounds(server, ann, 1);
    expect(getThought(ann)).toBeDefined();
    expect(ann.state.catalogue.roles.filter(({ hasOwnLogic }) => hasOwnLogic)).toEqual([]);

    const [cyLink] = await api.createGroup(["Cy", "home", "hunter"], BO);
    await cyLink.editClass("hunter", `import "./pit";${createLogger("Cy")}`);
    const cy = await joinProjectRoom(cyLink);
    expect(cy.state.project?.notices.map(({ text }) => text)).toContain(
      "Bo’s pit.ts is still a skeleton. It is in the game, and its methods do nothing yet.",
    );
  });

  it("keeps a game that somebody is in when the code changes, and uses the new code in the next", async () => {
    const [annLink, boLink] = await api.createGroup(ANN, BO);
    await annLink.editClass("hunter", createLogger("First"));
    const ann = await joinProjectRoom(annLink);
    await ann.send("stand");
    await ann.send("start");
    await annLink.editClass("hunter", createLogger("Second"));
    const bo = await joinProjectRoom(boLink);
    await bo.send("stand");
    await playRounds(server, ann, 1);
    expect(ann.state).toMatchObject({ phase: "playing", game: 1, project: { isOutdated: true } });
    expect(getThought(ann)).toContain("Logged: First");

    await bo.send("lobby");
    await bo.send("start");
    await playRounds(server, ann, 1);
    expect(ann.state).toMatchObject({ game: 2, project: { isOutdated: false } });
    expect(getThought(ann)).toContain("Logged: Second");
  });

  it("resumes an abandoned game from storage, unless the code has changed, and invites only while occupied", async () => {
    const [link] = await api.createGroup(ANN);
    const getPlayStartedAt = async () => (await link.getProject()).playStartedAt;
    const ann = await joinProjectRoom(link);
    await ann.send("stand");
    await ann.send("start");
    await playRounds(server, ann, 2);
    expect(await getPlayStartedAt()).toBeTypeOf("number");
    await server.leave(ann);
    await server.advance(EMPTY_ROOM_TIMEOUT_MS);
    await expect.poll(() => server.running.openRooms.size).toBe(0);
    expect(await getPlayStartedAt()).toBeUndefined();

    const resumed = await joinProjectRoom(link);
    expect(resumed.state).toMatchObject({ phase: "playing", round: 2, project: { name: "Orchard" } });
    await server.leave(resumed);
    await server.advance(RESTART_GRACE_MS);
    await link.editClass("hunter", createLogger("Edited"));
    expect((await joinProjectRoom(link)).state).toMatchObject({
      phase: "lobby",
      project: { isOutdated: false },
    });
  });

  it("leaves out a class that stopped the game, until its file is edited", async () => {
    const [link] = await api.createGroup(ANN);
    await link.editClass("hunter", createHunterSource('throw new Error("Lost");'));
    const ann = await joinProjectRoom(link);
    await ann.send("stand");
    await ann.send("start");
    await playRounds(server, ann, 1);
    expect(ann.state.modFault?.text).toMatch(/^Ann's hunter.ts, line 4: .*Lost/);
    await ann.send("acceptMod", { id: ann.state.modFault?.mod, accepted: false });
    await ann.send("start");
    await playRounds(server, ann, 2);
    expect(ann.state).toMatchObject({ round: 2, modFault: undefined });
    expect(listNotices(ann)).toEqual([
      expect.stringMatching(/stopped a game, so the built-in .* Line 4: .*Lost/),
    ]);

    await link.editClass("hunter", createLogger("Found"));
    await ann.send("lobby");
    await ann.send("start");
    await waitUntilIdle(server.getController(ann));
    expect(listNotices(ann)).toEqual([]);
  });
});

describe("access", { timeout: 60_000 }, () => {
  it("admits only a member's ticket, and cannot be listed or given other classes", async () => {
    const { running } = server;
    const { teacher, cards, students } = await api.createClassroom(createRoster(2), 1);
    const [own, other] = students;
    const { invitation } = await (await api.createProject()).getProject();
    const ann = await joinProjectRoom(own);
    const code = ann.room.roomId;
    const otherTicket = await other.requestTicket();
    const tokens = [
      ...[
        own.secret,
        other.secret,
        teacher.secret,
        invitation,
        "an ordinary tab's token",
        `member:${cards[0].id}`,
      ],
      ...[otherTicket.token, otherTicket.token.replace(cards[1].credentials.id, cards[0].credentials.id)],
    ];
    for (const token of tokens) {
      expect(await getJoinOutcome(server.join(code, "Eve", token)), token).toBe(JoinError.removed);
      const leave = await fetch(`${running.url}/matchmake/leave/${code}`, {
        method: "POST",
        body: JSON.stringify({ token }),
      });
      expect(await leave.json()).toMatchObject({ code: JoinError.removed });
    }

    expect(await ann.getRefusalCode("configure", { listed: true })).toBe("project");
    expect(await ann.getRefusalCode("mod", { name: "well.ts", file: WELL })).toBe("project");
    expect(await api.call("GET /rooms")).toEqual([]);
    expect(ann.isOpen).toBe(true);
  });

  it("disconnects and refuses the ticket of a replaced link, and that of a removed member", async () => {
    const [annLink, boLink] = await api.createGroup(ANN, BO);
    const { memberId } = await boLink.getProject();
    const bo = await joinProjectRoom(boLink);
    const { id } = bo.me;
    const newLink = await annLink.call(`POST /projects/current/members/${memberId}/key`);
    await bo.closed;
    expect(await getJoinOutcome(server.rejoin(bo))).toBe(JoinError.removed);
    expect((await boLink.request("POST /projects/current/play")).status).toBe(401);

    const boAgain = await joinProjectRoom(api.withSecret(newLink.secret));
    expect(boAgain.me).toMatchObject({ id, name: "Bo" });
    await annLink.call(`DELETE /projects/current/members/${memberId}`);
    await boAgain.closed;
    expect(await getJoinOutcome(server.rejoin(boAgain))).toBe(JoinError.removed);
  });

  it("disconnects a student whose card the teacher replaces, or whom the teacher removes", async () => {
    const { teacher, cards, students } = await api.createClassroom(createRoster(2), 2);
    const [first, second] = await Promise.all(students.map(joinProjectRoom));
    await teacher.call(`POST /classrooms/current/students/${cards[0].id}/key`);
    await first.closed;
    expect(second.isOpen).toBe(true);
    await teacher.call(`DELETE /classrooms/current/students/${cards[1].id}`);
    await second.closed;
  });

  it.each(["project", "classroom", "project, with no notification"])(
    "closes and deletes the room of a deleted %s",
    async (kind) => {
      const { running } = server;
      const classroom = kind === "classroom" ? await api.createClassroom(createRoster(1), 1) : undefined;
      const link = classroom?.students[0] ?? (await api.createGroup(ANN))[0];
      const ann = await joinProjectRoom(link);
      const code = ann.room.roomId;
      await expect.poll(() => running.storage.rooms.load(code)).toBeDefined();
      if (classroom) await classroom.teacher.call("DELETE /classrooms/current");
      else if (kind === "project") await link.call("DELETE /projects/current");
      else
        await running.storage.projectDeleter
          .deleteProject((await link.getProject()).id)
          .then(() => server.clock.advance(PROJECT_POLL_MS));
      expect(await ann.closed).toBe(CloseCode.removed);
      await expect.poll(() => running.openRooms.size).toBe(0);
      await expect.poll(() => running.storage.rooms.load(code)).toBeUndefined();
      expect(await getJoinOutcome(server.rejoin(ann))).toBe(JoinError.removed);
    },
  );

  it("deletes a room that is only in storage, and its replay, with its project", async () => {
    const { running } = server;
    const [link] = await api.createGroup(["Ann", "den", "thief"]);
    const ann = await joinProjectRoom(link);
    await ann.send("stand");
    await ann.send("configure", { seed: "3" });
    await ann.send("start");
    await playRounds(server, ann, 200);
    const getReplayStatus = async () => (await api.request(`GET /replays/${ann.results.replay}`)).status;
    expect(await getReplayStatus()).toBe(200);
    await server.leave(ann);
    await server.advance(EMPTY_ROOM_TIMEOUT_MS);
    await expect.poll(() => running.openRooms.size).toBe(0);
    await link.call("DELETE /projects/current");
    expect(await running.storage.rooms.load(ann.room.roomId)).toBeUndefined();
    expect(await getReplayStatus()).toBe(404);
  });
});
