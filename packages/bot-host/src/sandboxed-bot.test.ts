import { BoundedLog, createBot, LOG_LIMITS, unpackView } from "@peaches/bots/user-bot";
import { Random } from "@peaches/rules";
import { expect, it } from "vitest";
import { BotHost, SandboxedBot } from "./index";

const WAIT = { type: "wait" };
const createView = (seat = "catcher-1") => ({ seat, role: "catcher", round: 0 });

/** A SandboxedBot whose workers run in this thread. `tamper` replaces the reply to `decide`. */
function createFixture(decide, tamper = (reply) => reply) {
  const log = new BoundedLog(() => {});
  const workers = [];
  const counts = { instances: 0 };
  class TestBot {
    id = counts.instances++;
    decide = (_view, memory, random) => decide({ memory, random, log });
  }
  function startWorker() {
    let host, random;
    const api = {
      start() {},
      load(exported, seed) {
        host = new BotHost(exported, log, createBot(exported));
        random = Random.fromSeed(seed);
      },
      decide: (view, isNewTurn, gameId) => tamper(host.decide(unpackView(view), random, isNewTurn, gameId)),
    };
    const worker = {
      isOpen: true,
      async call(method, ...args) {
        if (!worker.isOpen) throw new Error("The worker has exited.");
        return api[method](...args);
      },
      close: () => void (worker.isOpen = false),
    };
    workers.push(worker);
    return worker;
  }
  const sandbox = { startWorker, toFailure: ({ message }) => ({ message }) };
  return { bot: new SandboxedBot(sandbox, TestBot, "seed"), sandbox, workers, counts };
}

const countCalls = ({ memory }) => ({
  intent: WAIT,
  reason: String((memory.count = (memory.count ?? 0) + 1)),
});
const getMessage = (result) => Object.values(result)[0].message;

it("keeps one memory for each seat and game, and reuses the instance that loading constructed", async () => {
  const { bot, counts } = createFixture(countCalls);
  const reasons = [];
  for (const [seat, gameId] of [
    ["a", 1],
    ["a", 1],
    ["b", 1],
    ["a", 2],
  ])
    reasons.push((await bot.decide(createView(seat), true, gameId)).decision.reason);
  expect([reasons, counts.instances]).toEqual([["1", "2", "1", "1"], 3]);
});

it("reloads in a new worker, with an empty memory, after `close`", async () => {
  const { bot, workers } = createFixture(countCalls);
  await bot.decide(createView(), true);
  bot.close();
  expect([(await bot.decide(createView(), true)).decision.reason, workers.length]).toEqual(["1", 2]);
});

it("reports a worker that exited between calls once, and then reloads", async () => {
  const { bot, workers } = createFixture(countCalls);
  await bot.decide(createView(), true);
  workers[0].close();
  expect(await bot.decide(createView(), true)).toEqual({ failure: { message: "The worker has exited." } });
  expect([(await bot.decide(createView(), true)).decision.reason, workers.length]).toEqual(["1", 2]);
});

it("reloads on the call after one during which the worker exited", async () => {
  const { bot, workers } = createFixture(countCalls, (reply) => {
    if (workers.length > 1) return reply;
    workers[0].close();
    throw new Error("timeout");
  });
  expect(await bot.decide(createView(), true)).toEqual({ failure: { message: "timeout" } });
  expect((await bot.decide(createView(), true)).decision.reason).toBe("1");
});

it("returns a load failure, and terminates that worker", async () => {
  const { sandbox, workers } = createFixture(countCalls);
  expect((await new SandboxedBot(sandbox, undefined, "seed").load()).message).toContain("It exports no bot");
  expect(workers[0].isOpen).toBe(false);
});

it("a throw keeps the worker, and the generator does not repeat its value", async () => {
  const { bot, workers } = createFixture(({ random }) => {
    throw new Error(String(random.fraction()));
  });
  const results = [await bot.decide(createView(), true), await bot.decide(createView(), true)];
  expect([new Set(results.map(getMessage)).size, workers.length]).toEqual([2, 1]);
});

it("the log limit spans the calls of one turn, even if the bot catches the error", async () => {
  const { bot } = createFixture(({ log }) => {
    try {
      for (let index = 0; index < LOG_LIMITS.linesPerTurn; index++) log.write("line");
    } catch {
      // The bot ignores the error.
    }
    return { intent: WAIT };
  });
  const messages = [];
  for (const isNewTurn of [true, false, true])
    messages.push(getMessage(await bot.decide(createView(), isNewTurn)));
  expect(messages).toEqual([undefined, expect.stringContaining("It logged more than"), undefined]);
});

it("validates a decision again outside the worker", async () => {
  const { bot } = createFixture(countCalls, () => ({ decision: { intent: { type: "teleport" } } }));
  expect(getMessage(await bot.decide(createView(), true))).toContain("The decision's intent");
});
