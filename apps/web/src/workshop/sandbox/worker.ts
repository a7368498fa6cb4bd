// Runs in the sandboxed worker, with the user's code.
import { BotHost } from "@peaches/bot-host";
import { BoundedLog, createBot, LOG_LIMITS, unpackView } from "@peaches/bots/user-bot";
import { createConsole, formatValue, STACK_TRACE_LIMIT } from "@peaches/compiler/runtime";
import { type RpcMessage, type RpcRequest, RpcServer } from "@peaches/rpc";
import { Random } from "@peaches/rules";
import { createClassApi } from "./class-api";
import { evaluateProgram, toCodeError } from "./evaluate";
import type { CodeError, WorkerApi, WorkerNotification } from "./messages";

const TRUNCATION_NOTICE = `(Only ${LOG_LIMITS.linesPerTurn} lines at a time are shown.)`;

function serve(port: MessagePort): void {
  const send = (message: RpcMessage<WorkerNotification, CodeError>): void => port.postMessage(message);
  const notify = (notification: WorkerNotification): void => send({ type: "notification", notification });
  const log = new BoundedLog((text) => notify({ type: "log", text }));
  let hasBot = false;
  let host: BotHost;
  let random: Random;

  const api: WorkerApi = {
    ...createClassApi(log, notify),
    start() {},
    load(program, seed) {
      hasBot = true;
      const exported = evaluateProgram(program).get(program.entry)?.default;
      host = new BotHost(exported, log, createBot(exported));
      random = Random.fromSeed(seed);
    },
    decide: (view, isNewTurn, gameId) => host.decide(unpackView(view), random, isNewTurn, gameId),
  };
  const server = new RpcServer<WorkerApi, CodeError>(api, send, toCodeError);

  /**
   * A bot that floods its log loses the turn. A class's log is only truncated, since a throw would change its
   * game.
   */
  function write(values: readonly unknown[]): void {
    if (log.isOverLimit && !hasBot) return;
    const text = values.map(formatValue).join(" ");
    if (hasBot) return log.write(text);
    try {
      log.write(text);
    } catch {
      notify({ type: "log", text: TRUNCATION_NOTICE });
    }
  }

  port.onmessage = ({ data }: MessageEvent<RpcRequest>) => server.dispatch(data);
  // Errors are left uncaught, since this event has the line number even if the thrown value does not.
  addEventListener("error", (event) => {
    event.preventDefault();
    const error = toCodeError(event.error, event);
    if (!server.rejectCurrent(error)) notify({ type: "error", error });
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    notify({ type: "error", error: toCodeError(event.reason) });
  });
  Object.assign(console, createConsole(write));
  Object.assign(Error, { stackTraceLimit: STACK_TRACE_LIMIT });
  // It has no listener, but a flood of messages would keep the frame busy.
  Reflect.deleteProperty(globalThis, "postMessage");
}

addEventListener("message", ({ ports: [port] }) => port && serve(port), { once: true });
