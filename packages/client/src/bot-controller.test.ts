import { randomUUID } from "node:crypto";
import { PRESETS, priceOf } from "@peaches/rules";
import { expect, onTestFinished, test, vi } from "vitest";
import { useServer } from "../../../apps/server/src/testing/test-server";
import { createPeaches } from "../../../apps/server/src/testing/worlds";
import { BotController } from "./bot-controller";
import { joinRoom } from "./join";
import { Session } from "./session";

const server = useServer();
const SEAT = "helper-seat-1";

/**
 * Runs a bot that answers the call and moves right, ignoring dashes and lameness. Returns its column in each
 * round.
 */
async function recordColumns(firstRow: string, { withDash }: { withDash: boolean }) {
  const host = await server.create({
    lineUp: { hunter: 1, helper: 1 },
    world: {
      map: [firstRow, "............", "............"],
      places: [{ at: [0, 0], peaches: createPeaches(10) }],
      rules: PRESETS.adventure,
      players: { "hunter-1": { at: [2, 11], health: 9 } },
    },
  });
  const identity = { name: "Bob", token: randomUUID() };
  const join = () => joinRoom(server.running.url, host.room.roomId, identity);
  const session = new Session(await join(), join);
  onTestFinished(() => session.close());
  session.send("sit", { role: "helper" });
  await vi.waitUntil(() => session.me?.seat);
  await host.send("sit", { role: "hunter" });
  await host.send("start");
  const controller = server.getController(host);
  await server.playUntil(() => controller.pacer.hold !== "countdown");
  await host.send("act", { type: "call" });
  const { game } = controller.match;
  if (withDash) {
    for (let coin = 0; coin < priceOf("dash", {}); coin++)
      game.world.hooks.onCatch[0].onCatch(game.world.seats.get(SEAT), { type: "prize" });
    session.send("act", { type: "buy", ware: "dash" });
  }

  const errors = [];
  const chooseIntent = ({ droppy }) =>
    droppy ? { type: "answer", caller: "hunter-1" } : { type: "move", direction: "right" };
  const decide = async (view) => ({
    decision: { intent: chooseIntent(view), goal: "", reason: "", path: [] },
  });
  onTestFinished(
    new BotController(session, "helper", { decide, reportLostTurn: (error) => errors.push(error) }).start(),
  );

  const columns = [];
  for (let round = 0; round < 4; round++) {
    await vi.waitUntil(() => !game.hasTurn(SEAT), { interval: 5 });
    columns.push(game.getView(SEAT).you.at[1]);
    await server.playRounds(1);
  }
  expect(errors).toEqual([]);
  return columns;
}

test("a bot with a dash is asked for both moves of each round", async () => {
  expect(await recordColumns("H...........", { withDash: true })).toEqual([2, 4, 6, 8]);
});

test("a lame bot moves every second round, and no failure is reported", async () => {
  expect(await recordColumns("HP..........", { withDash: false })).toEqual([1, 1, 2, 2]);
});
