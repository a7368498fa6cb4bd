import { expect, it } from "vitest";
import { drainMicrotasks } from "../microtasks";
import { Mailbox } from "./mailbox";

function createMailbox() {
  const log: unknown[] = [];
  const mailbox = new Mailbox((error) => log.push(error));
  const post = (kind: "message" | "round", name: string) => mailbox.post(kind, () => void log.push(name));
  return { log, mailbox, post };
}

it("runs messages and rounds in order, each after the previous task has finished", async () => {
  const { log, mailbox, post } = createMailbox();
  const sandboxCall = Promise.withResolvers<undefined>();
  mailbox.post("message", () => sandboxCall.promise);
  post("message", "first");
  post("round", "round");
  post("message", "second");
  await drainMicrotasks();
  expect([log, mailbox.length]).toEqual([[], 3]);

  sandboxCall.resolve(undefined);
  await drainMicrotasks();
  expect([log, mailbox.isIdle]).toEqual([["first", "round", "second"], true]);
});

it("runs rounds during a hold, and the hold's task before the held messages", async () => {
  const { log, mailbox, post } = createMailbox();
  const release = Promise.withResolvers<string>();
  void mailbox.holdMessages(release.promise, (result) => void log.push(result));
  post("message", "held");
  post("round", "round");
  await drainMicrotasks();
  expect(log).toEqual(["round"]);

  release.resolve("start");
  await drainMicrotasks();
  expect(log).toEqual(["round", "start", "held"]);
});

it("holds messages until every hold has been released", async () => {
  const { log, mailbox, post } = createMailbox();
  const holds = [Promise.withResolvers<undefined>(), Promise.withResolvers<undefined>()];
  for (const { promise } of holds) void mailbox.holdMessages(promise);
  post("message", "held");
  for (const { resolve } of holds) {
    expect(log).toEqual([]);
    resolve(undefined);
    await drainMicrotasks();
  }
  expect(log).toEqual(["held"]);
});

it("reports a failed task or hold, and continues", async () => {
  const { log, mailbox, post } = createMailbox();
  mailbox.post("round", () => Promise.reject("task"));
  void mailbox.holdMessages(Promise.reject("hold"));
  post("message", "next");
  await drainMicrotasks();
  expect(log).toEqual(["task", "hold", "next"]);
});
