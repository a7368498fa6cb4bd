import type { Catalogue } from "@peaches/rules";
import * as z from "zod";
import { InvalidReplyError, parseReplyJson } from "../messages/invalid-reply";
import { type OpenReply, type PlayReply, REPLY_SCHEMAS } from "../messages/replies";
import type {
  GameRequest,
  ModSource,
  OpenRequest,
  PlayRequest,
  ReplyKind,
  ToolRequest,
} from "../messages/requests";
import type { CompiledMods, SandboxLogLine, SandboxResult, ThreadReply } from "../messages/thread-api";
import { EngineClient } from "./engine-client";
import { ResponseValidator } from "./response-validator";
import { CLOSED_MESSAGE } from "./thread-client";
import { ThreadPool } from "./thread-pool";

/**
 * Called when a turn or a round is sent to the thread. The function that it returns is called on completion.
 */
export type PlayObserver = () => () => void;

/** An author edits a class for minutes between two offers. */
const POOL_OPTIONS = { guestName: "guest", maxIdleCount: 1, idleTimeoutMs: 10 * 60_000 } as const;
const toolThreads = new ThreadPool({ ...POOL_OPTIONS, workerName: "toolWorker" });
const gameThreads = new ThreadPool({ ...POOL_OPTIONS, workerName: "gameWorker" });

const compiledSchemas: Partial<Record<ReplyKind, z.ZodType>> = {};

/** Tries `mods`, or runs one game with them, and validates each reply. Requests must not overlap. It closes after an error. */
export class ModSandbox {
  private engine: EngineClient | undefined;
  private validator: ResponseValidator | undefined;
  private isClosed = false;

  constructor(
    private readonly mods: readonly ModSource[],
    private readonly observePlay?: PlayObserver,
    private readonly onLogs?: (logs: readonly SandboxLogLine[]) => void,
  ) {}

  /** Loads the mods, and returns the kinds that they add. */
  describeMods(): Promise<SandboxResult<Catalogue>> {
    return this.runTool({ type: "describe" });
  }

  async openGame(request: OpenRequest): Promise<SandboxResult<OpenReply>> {
    const { reply: compiledMods, error } = await this.runTool<CompiledMods>({ type: "compile" });
    if (error) return { error };
    this.replaceEngine(gameThreads, compiledMods);
    return this.askGame<OpenReply>("open", request, undefined, (opened) => {
      this.validator = new ResponseValidator(
        opened,
        request.type === "restore" ? request.saved.spent : undefined,
      );
    });
  }

  /** `recovery` brings a new engine to the state that this one has before `request`. */
  play(request: PlayRequest, recovery: OpenRequest): Promise<SandboxResult<PlayReply>> {
    const endPlay = this.observePlay?.();
    return this.askGame<PlayReply>("play", request, recovery, (played, bytes) =>
      this.validator?.validatePlay(request, played, bytes),
    ).finally(endPlay);
  }

  close(): void {
    this.isClosed = true;
    this.engine?.close();
    this.engine = undefined;
  }

  private async askGame<Reply extends OpenReply | PlayReply>(
    kind: ReplyKind,
    request: GameRequest,
    recovery: OpenRequest | undefined,
    validate: (reply: Reply, bytes: number) => void,
  ): Promise<SandboxResult<Reply>> {
    if (!this.engine) return { error: { cause: CLOSED_MESSAGE } };
    const { reply: json, error, logs } = await this.engine.ask<string>(request, recovery);
    if (logs) this.onLogs?.(logs);
    const result = error ? { error } : await this.parseGameReply(kind, json, validate);
    if (result.error) this.close();
    return result;
  }

  private async parseGameReply<Reply>(
    kind: ReplyKind,
    json: string,
    validate: (reply: Reply, bytes: number) => void,
  ): Promise<SandboxResult<Reply>> {
    const schema = (compiledSchemas[kind] ??= z.compile(REPLY_SCHEMAS[kind]));
    try {
      const value = parseReplyJson(json);
      // Collecting the issues of a large reply can take seconds, for which this thread must not block.
      if (!z.validate(schema, value)) return await this.runTool<never>({ type: "explain", kind, json });
      const reply = schema.parse(value) as Reply;
      validate(reply, json.length);
      return { reply: { ...reply, spent: this.validator?.spent } };
    } catch (error) {
      if (!(error instanceof InvalidReplyError)) throw error;
      return { error: { mod: this.mods.length === 1 ? 0 : undefined, cause: error.message } };
    }
  }

  private async runTool<Reply extends ThreadReply>(request: ToolRequest): Promise<SandboxResult<Reply>> {
    const engine = this.replaceEngine(toolThreads);
    if (!engine) return { error: { cause: CLOSED_MESSAGE } };
    return engine.ask<Reply>(request).finally(() => engine.close());
  }

  /** Returns undefined if this sandbox is closed. */
  private replaceEngine(pool: ThreadPool, compiledMods?: CompiledMods): EngineClient | undefined {
    this.engine?.close();
    return (this.engine = this.isClosed ? undefined : new EngineClient(pool, this.mods, compiledMods));
  }
}
