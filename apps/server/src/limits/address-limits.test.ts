import { CloseCode, JoinError, LIMITS } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import {
  ClientFactory,
  getJoinOutcome,
  runConcurrently,
  startServerWithFactory,
  useClientFactory,
} from "../testing/client-factory";

const WRONG_CODE = "AAAAA";

describe("with the default limits, from one address", () => {
  const getFactory = useClientFactory();

  it("thirty students each mistype five codes, create four rooms and join a friend", async () => {
    const lastRooms = await runConcurrently(30, async () => {
      const outcomes = await runConcurrently(5, () => getJoinOutcome(getFactory().join(WRONG_CODE)));
      expect(new Set(outcomes)).toEqual(new Set([JoinError.noSuchRoom]));
      for (const client of await runConcurrently(3, () => getFactory().create())) await client.room.leave();
      return getFactory().create();
    });
    const friends = await Promise.all(lastRooms.map(({ room }) => getFactory().join(room.roomId)));
    expect(friends.map(({ state }) => state.people.length)).toEqual(Array(30).fill(2));
  });

  it("a hundred spectators fill a room, and all come back together after a restart", async () => {
    const host = await getFactory().create({ lineUp: { hunter: 1 } });
    const code = host.room.roomId;
    await host.send("sit", { role: "hunter" });
    await host.send("start");
    const crowd = [
      host,
      ...(await runConcurrently(LIMITS.spectators, (index) => getFactory().join(code, `Fan ${index}`))),
    ];
    await expect(getFactory().join(code)).rejects.toMatchObject({ code: JoinError.full });

    await getFactory().server.restart();
    expect(new Set(await Promise.all(crowd.map(({ closed }) => closed)))).toEqual(
      new Set([CloseCode.restarting]),
    );
    const back = await Promise.all(crowd.map(({ name, token }) => getFactory().join(code, name, token)));
    await expect
      .poll(() => back[0]?.state.people.filter(({ sessionId }) => sessionId).length)
      .toBe(crowd.length);
  });
});

describe("beyond a limit", () => {
  it("room creation is refused per address and then globally, under concurrent requests", async () => {
    const factory = await startServerWithFactory({
      flags: ["--trust-proxy", "--rooms-per-address", "3"],
      env: { MAX_ROOMS: "5" },
    });
    const { tooMany, busy } = JoinError;
    const getOutcomes = async (address: string) =>
      (await runConcurrently(5, () => getJoinOutcome(factory.forwardedFor(address).create()))).sort();
    expect(await getOutcomes("192.0.2.1")).toEqual([tooMany, tooMany, "in", "in", "in"]);
    expect(await getOutcomes("192.0.2.2")).toEqual([busy, busy, busy, "in", "in"]);
    await expect(factory.create()).rejects.toThrow("This server is full.");
  });

  it("a saved room is refused until there is capacity", async () => {
    const factory = await startServerWithFactory({ flags: ["--max-rooms", "1"] });
    const ann = await factory.create();
    await factory.server.restart();
    const afterwards = new ClientFactory(factory.server);
    await afterwards.create();
    expect(await getJoinOutcome(afterwards.join(ann.room.roomId, ann.name, ann.token))).toBe(JoinError.busy);
  });

  it("a saved room counts against the address that opens it again", async () => {
    const factory = await startServerWithFactory({ flags: ["--trust-proxy", "--rooms-per-address", "1"] });
    const [home, away] = [factory.forwardedFor("192.0.2.1"), factory.forwardedFor("192.0.2.2")];
    const [first, second] = [(await home.create()).room.roomId, (await away.create()).room.roomId];
    await factory.server.restart();
    await home.join(first);
    await expect(home.join(second)).rejects.toThrow("too many rooms open");
    await away.join(second);
    expect(await getJoinOutcome(home.join(second))).toBe("in");
  });

  it("a wrong code is indistinguishable from that of a saved room that cannot be opened", async () => {
    const factory = await startServerWithFactory({
      flags: ["--max-rooms", "1", "--wrong-codes-per-address", "1"],
    });
    const saved = (await factory.create()).room.roomId;
    await factory.server.restart();
    await factory.create();
    expect(await getJoinOutcome(factory.join(WRONG_CODE))).toBe(JoinError.noSuchRoom);
    await expect(factory.join(saved)).rejects.toThrow("Too many wrong codes");
  });

  it("correct and wrong codes get the same refusal, and a known token is still admitted", async () => {
    const factory = await startServerWithFactory({ flags: ["--wrong-codes-per-address", "3"] });
    const ann = await factory.create();
    const code = ann.room.roomId;
    // Without --trust-proxy, X-Forwarded-For is ignored.
    const guesses = await runConcurrently(5, (index) =>
      getJoinOutcome(factory.forwardedFor(`192.0.2.${index}`).join(WRONG_CODE)),
    );
    expect(guesses.sort()).toEqual([404, 404, 404, 429, 429]);

    const refusal = {
      code: JoinError.tooMany,
      message: expect.stringMatching(/wrong codes.*in \d+ seconds/),
    };
    await expect(factory.join(WRONG_CODE)).rejects.toMatchObject(refusal);
    await expect(factory.join(code)).rejects.toMatchObject(refusal);
    expect(await getJoinOutcome(factory.join(code, ann.name, ann.token))).toBe("in");
  });

  it("reservations are limited, and a client cannot spoof its address by prepending to X-Forwarded-For", async () => {
    const factory = await startServerWithFactory({
      flags: ["--trust-proxy", "1", "--joins-per-address", "2"],
    });
    const code = (await factory.create()).room.roomId;
    const claims = await runConcurrently(3, (index) =>
      getJoinOutcome(factory.forwardedFor(`198.51.100.${index}, 192.0.2.1`).join(code)),
    );
    expect(claims.sort()).toEqual([JoinError.tooMany, "in", "in"]);
  });
});
