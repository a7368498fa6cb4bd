import {
  type Attempt,
  type BotPing,
  type Catalogue,
  type Decision,
  type Intent,
  type Patch,
  type PingPhrase,
  type Position,
  refuse,
  type SeatId,
  type Stance,
  type Step,
  type TurnOrder,
} from "@peaches/rules";
import type { MatchRunner, SandboxFailure } from "../runner/match-runner";
import type { OpenReply } from "../messages/replies";
import type { OpenRequest, RunnerCall, SavedSandbox } from "../messages/requests";
import type { SandboxResult } from "../messages/thread-api";
import { GameReplica } from "./game-replica";
import type { ModSandbox } from "./sandbox";

/**
 * The game is saved at whichever limit it reaches first. Higher values would make a restore slow, and lower ones would
 * spend more time on saving than on play.
 */
const SAVE_INTERVAL = { rounds: 32, calls: 256 };

export const STOPPED_BY_MOD = refuse("modFault", "A class has stopped this game.");

/** Runs a game in a ModSandbox. Calls are serialized, and each is atomic. */
export class SandboxedRunner implements MatchRunner {
  readonly game: GameReplica;
  error: SandboxFailure | undefined;
  private readonly opening: Patch;
  private readonly botPings: BotPing[] = [];
  private saved: SavedSandbox;
  private listener: ((step: Step) => void) | undefined;
  private lastCall: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly sandbox: ModSandbox,
    opened: OpenReply,
    saved: SavedSandbox,
    catalogue: Catalogue,
  ) {
    this.game = new GameReplica(opened, saved.game, catalogue);
    this.opening = opened.opening;
    this.saved = { ...saved, spent: opened.spent };
  }

  static async open(
    sandbox: ModSandbox,
    request: OpenRequest,
    catalogue: Catalogue,
  ): Promise<SandboxResult<SandboxedRunner>> {
    const restored = request.type === "restore" ? withPeople(request.saved, request.people) : undefined;
    const { reply, error } = await sandbox.openGame(
      restored ? { type: "restore", saved: restored } : request,
    );
    if (error) return { error };
    const saved = restored ?? reply.saved;
    if (!saved) return { error: { cause: "The game began with no save." } };
    return { reply: new SandboxedRunner(sandbox, reply, saved, catalogue) };
  }

  get turnOrder(): TurnOrder {
    return this.game.status.turnOrder;
  }

  get closingOrder(): TurnOrder | undefined {
    return this.game.status.isClosing ? this.turnOrder : undefined;
  }

  get isScripted(): boolean {
    return this.game.status.isScripted;
  }

  onStep(listener: (step: Step) => void): Patch {
    this.listener = listener;
    return this.opening;
  }

  act(seat: SeatId, intent: Intent, decision?: Decision): Promise<Attempt> {
    return this.call({ type: "act", seat, intent, decision });
  }

  async advance(): Promise<void> {
    await this.call({ type: "advance" });
  }

  async playRound(): Promise<void> {
    await this.call({ type: "playRound" });
  }

  async handOver(seat: SeatId, stance: Stance | undefined): Promise<void> {
    await this.call({ type: "handOver", seat, stance });
  }

  async ping(at: Position, phrase?: PingPhrase): Promise<void> {
    await this.call({ type: "ping", at, phrase });
  }

  takeBotPings(): BotPing[] {
    return this.botPings.splice(0);
  }

  /** Always consistent with the emitted steps, even during a call or after the sandbox has closed. */
  save(): SavedSandbox {
    return this.saved;
  }

  close(): void {
    this.sandbox.close();
  }

  private call(call: RunnerCall): Promise<Attempt> {
    const attempt = this.lastCall.then(() => this.executeCall(call));
    this.lastCall = attempt.catch(() => undefined);
    return attempt;
  }

  private async executeCall(call: RunnerCall): Promise<Attempt> {
    if (this.error) return STOPPED_BY_MOD;
    const { saved, game } = this;
    const play = { ...call, luck: Math.random() };
    const playedSince = [...(saved.playedSince ?? []), play];
    const shouldSave = isSaveDue(playedSince);
    const { reply, error } = await this.sandbox.play({ ...play, shouldSave }, { type: "restore", saved });
    this.error = error;
    if (!reply) return STOPPED_BY_MOD;
    this.saved = { ...(reply.saved ?? { ...saved, playedSince }), spent: reply.spent };
    game.status = { ...game.status, ...reply.status };
    this.botPings.push(...reply.pings);
    for (const step of reply.steps) {
      game.apply(step.patch);
      if (!step.act) game.round++;
      this.listener?.(step);
    }
    return reply.refusal;
  }
}

function isSaveDue(playedSince: readonly RunnerCall[]): boolean {
  const roundCount = playedSince.filter(({ type }) => type === "playRound").length;
  return roundCount >= SAVE_INTERVAL.rounds || playedSince.length >= SAVE_INTERVAL.calls;
}

/** The room may have been saved while a seat was changing hands, so `people` is added as the last call to replay. */
function withPeople(saved: SavedSandbox, people: readonly SeatId[] | undefined): SavedSandbox {
  if (!people) return saved;
  const { playedSince = [] } = saved;
  const earlier = playedSince.at(-1)?.type === "setPeople" ? playedSince.slice(0, -1) : playedSince;
  return { ...saved, playedSince: [...earlier, { type: "setPeople", people, luck: 0 }] };
}
