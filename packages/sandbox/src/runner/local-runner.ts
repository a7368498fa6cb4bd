import { BotDrivers } from "@peaches/bots";
import {
  type AnyGame,
  type BotPing,
  DEFAULT_STANCE,
  type Driver,
  GameRunner,
  type PingPhrase,
  type Position,
  type SeatId,
  type Stance,
} from "@peaches/rules";
import { ScriptDriver } from "@peaches/scenario";
import type { MatchRunner, RunnerDrivers, SavedRunner } from "./match-runner";

/**
 * Runs a room's game in the current thread. A room with no mods has one, and a sandbox has one inside
 * QuickJS.
 */
export class LocalRunner extends GameRunner<AnyGame> implements MatchRunner {
  people: Set<SeatId>;
  private readonly seed: string;
  private readonly bots: BotDrivers;
  private readonly botPings: BotPing[] = [];
  private scripts: ScriptDriver | undefined;

  constructor(game: AnyGame, { seed, people, bots, closingOrder, story }: RunnerDrivers) {
    super(game, (seat) => this.selectDriver(seat), closingOrder);
    this.seed = seed;
    this.people = new Set(people);
    this.bots = new BotDrivers(seed, bots);
    this.bots.setPingListener({
      isPerson: (seat) => this.people.has(seat),
      onPing: (ping) => this.botPings.push(ping),
    });
    this.scripts = story && new ScriptDriver(story);
  }

  get isScripted(): boolean {
    return this.scripts !== undefined;
  }

  override closeRound(): void {
    super.closeRound();
    if (this.scripts?.shouldContinue(this.game) === false) this.scripts = undefined;
  }

  handOver(seat: SeatId, stance: Stance | undefined): void {
    if (stance) this.people.add(seat);
    else this.people.delete(seat);
    this.bots.clearMemory(seat);
    this.scripts?.remove(seat);
    // A Droppy race has no stances, and refuses this intent.
    this.act(seat, { type: "stance", ...(stance ?? DEFAULT_STANCE) });
  }

  ping(at: Position, phrase?: PingPhrase): void {
    this.bots.ping(this.game, at, phrase);
  }

  takeBotPings(): BotPing[] {
    return this.botPings.splice(0);
  }

  save(): SavedRunner {
    const { seed, game, people, bots, closingOrder, scripts } = this;
    return {
      seed,
      game: game.save(),
      people: [...people],
      bots: bots.save(),
      closingOrder,
      story: scripts?.save(),
    };
  }

  private selectDriver(seat: SeatId): Driver | undefined {
    if (this.people.has(seat)) return undefined;
    return this.scripts?.has(seat) ? this.scripts : this.bots;
  }
}
