import { ROUND_MS, TURN_TIMEOUT_MS } from "@peaches/protocol";
import { describe, expect, it } from "vitest";
import { useServer } from "../testing/test-server";
import { MEADOW } from "../testing/worlds";
import { RECONNECT_GRACE_MS } from "../people/roster";

const server = useServer();

/**
 * Ann is a Hunter at the `turns` pace whose connection has just dropped. Bob has `bobsRole`, or spectates.
 */
async function startAndDropHost(bobsRole?: string) {
  const ann = await server.play("hunter", { world: MEADOW, lineUp: { hunter: 2, helper: 1 }, pace: "turns" });
  const bob = await (bobsRole ? server.joinAs(ann, "Bob", bobsRole) : server.join(ann, "Bob"));
  await server.leave(ann, { isIntentional: false });
  const expected = () => bob.state.people.filter(({ isExpected }) => isExpected).map(({ name }) => name);
  return { ann, bob, expected };
}

describe("the Turns pace", () => {
  it.each([undefined, "helper", "hunter"])("loses no round to a reload, beside Bob as %s", async (role) => {
    const { ann, bob, expected } = await startAndDropHost(role);
    if (role === "hunter") await bob.move("right");
    await server.advance(RECONNECT_GRACE_MS - 1);
    expect(expected()).toEqual(["Ann"]);
    const again = await server.rejoin(ann);
    await server.playRounds(4);
    expect([again.state.round, again.state.viewSnapshot.hasTurn, expected()]).toEqual([0, true, []]);
  });

  it("continues at another player's pace once the grace period has expired", async () => {
    const { bob, expected } = await startAndDropHost("hunter");
    await bob.move("right");
    await server.advance(RECONNECT_GRACE_MS + ROUND_MS.default);
    expect([bob.state.round, expected()]).toEqual([1, []]);
    await bob.move("down");
    await server.playRounds(1);
    expect(bob.state.round).toBe(2);
  });

  it("keeps a player on standby waiting for one turn timeout only", async () => {
    const { bob, expected } = await startAndDropHost("helper");
    await server.advance(TURN_TIMEOUT_MS - 1);
    expect(bob.state.round).toBe(0);
    await server.advance(1 + 3 * ROUND_MS.default);
    expect([bob.state.round, expected()]).toEqual([4, []]);
  });

  it("keeps waiting while only a spectator is connected, until they resume as host", async () => {
    const { bob, expected } = await startAndDropHost();
    await server.advance(2 * TURN_TIMEOUT_MS + 1);
    expect([bob.state.round, expected()]).toEqual([2, ["Ann"]]);
    await bob.send("pause", { paused: false });
    await server.playRounds(4);
    expect([bob.state.round, expected()]).toEqual([6, []]);
  });
});
