import { CODE_LENGTH, CODE_LETTERS, JoinError, LIMITS } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import { useServer } from "../testing/test-server";

const server = useServer();
const ANN = { name: "Ann", token: "a-token-of-some-length" };

function post(path: string, body: string): Promise<Response> {
  return fetch(server.running.url + path, { method: "POST", body });
}

describe("a room's code", () => {
  it("is short and easy to read aloud", async () => {
    const { room } = await server.create();
    expect(room.roomId).toMatch(new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`));
  });

  it("is case-insensitive and ignores spaces", async () => {
    const code = (await server.create()).room.roomId;
    for (const typed of [code.toLowerCase(), `${code.slice(0, 2).toLowerCase()} ${code.slice(2)} `]) {
      expect((await server.join(typed, "Bob")).room.roomId).toBe(code);
    }
  });

  it.each(["AAAAA", "constructor", encodeURIComponent("🍑")])(
    "must exist: there is no room %s",
    async (code) => {
      await server.create();
      await expect(server.join(code, "Bob")).rejects.toMatchObject({ code: JoinError.noSuchRoom });
    },
  );
});

describe("the matchmaking routes", () => {
  it.each(["join", "joinOrCreate"] as const)("do not include %s", async (method) => {
    const ann = await server.create();
    await expect(server.sdkClient[method]("game", ANN)).rejects.toThrow(/create\("game"\) and joinById/);
    expect([...server.running.openRooms.keys()]).toEqual([ann.room.roomId]);
  });

  it("do not include Colyseus's reconnection, another room name or a list of rooms", async () => {
    const ann = await server.create();
    const refused = { code: JoinError.badOptions };
    await expect(server.sdkClient.reconnect(ann.room.reconnectionToken)).rejects.toMatchObject(refused);
    await expect(server.sdkClient.create("lobby", ANN)).rejects.toMatchObject(refused);
    expect(await (await fetch(`${server.running.url}/matchmake/game`)).json()).toMatchObject(refused);
  });

  it("do not match /matchmake deeper in a path", async () => {
    expect((await post("/x/matchmake/create/game", JSON.stringify(ANN))).status).toBe(404);
    expect(server.running.openRooms.size).toBe(0);
  });

  it("allow any origin", async () => {
    const headers = { origin: "http://elsewhere.test" };
    const response = await fetch(`${server.running.url}/matchmake/create/game`, {
      method: "OPTIONS",
      headers,
    });
    expect(response.headers.get("access-control-allow-origin")).toBe(headers.origin);
  });
});

describe("options", () => {
  it("need only a name and a token", async () => {
    const { state } = await server.create();
    expect(state.choices).toMatchObject({ mode: "peaches", preset: "adventure", pace: "live", roundMs: 250 });
    expect(state.seats.map(({ role }) => role).join()).toBe(
      "hunter,hunter,finder,finder,helper,smarty,thief",
    );
  });

  it("become the room's configuration", async () => {
    const choices = {
      preset: "classic",
      difficulty: "hard",
      pace: "turns",
      roundMs: 50,
      seed: "plum",
    } as const;
    expect((await server.create(choices)).state.choices).toMatchObject(choices);
  });

  it.each<[object, RegExp]>([
    [{ name: undefined }, /name/],
    [{ name: " \u200b\n" }, /name: must not be empty/],
    [{ name: "n".repeat(LIMITS.name + 1) }, /name: must be at most 24/],
    [{ token: undefined }, /token/],
    [{ token: "t".repeat(LIMITS.token.min - 1) }, /token/],
    [{ token: "t".repeat(LIMITS.token.max + 1) }, /token/],
    [{ mode: "chess" }, /mode/],
    [{ preset: 1 }, /preset/],
    [{ difficulty: "brutal" }, /difficulty/],
    [{ pace: "slow" }, /pace/],
    [{ roundMs: 49 }, /roundMs/],
    [{ roundMs: 2001 }, /roundMs/],
    [{ seed: {} }, /seed/],
    [{ lineUp: {} }, /1 to 16 seats/],
    [{ lineUp: { hunter: 9, finder: 8 } }, /1 to 16 seats/],
    [{ lineUp: { smarty: 2 } }, /at most 1 SmartyPants/],
    [{ mode: "droppy", lineUp: { hunter: 1 } }, /no role "hunter"/],
  ])("that are invalid create no room, and the error names the cause: %j", async (options, cause) => {
    await expect(server.sdkClient.create("game", { ...ANN, ...options })).rejects.toMatchObject({
      code: JoinError.badOptions,
      message: expect.stringMatching(cause),
    });
    expect(server.running.openRooms.size).toBe(0);
  });

  it("that are too large are refused as such", async () => {
    const creating = server.sdkClient.create("game", { ...ANN, padding: "x".repeat(10_000) });
    await expect(creating).rejects.toMatchObject({
      code: 413,
      message: expect.stringMatching(/at most 8 KB/),
    });
  });

  it("are checked on joining too", async () => {
    const ann = await server.create();
    await expect(server.join(ann, "Bob", "short")).rejects.toMatchObject({ code: JoinError.badOptions });
  });

  it.each([
    { what: "null", body: "null" },
    { what: "empty", body: "" },
    { what: "not JSON", body: "{name" },
  ])("create no room from a body that is $what", async ({ body }) => {
    expect(await (await post("/matchmake/create/game", body)).json()).toMatchObject({ code: 400 });
    expect(server.running.openRooms.size).toBe(0);
  });
});
