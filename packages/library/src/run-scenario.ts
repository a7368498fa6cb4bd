import type { BotClass } from "@peaches/bots";
import { BotInstances, type TurnFailure, UserDrivers } from "@peaches/bots/user-bot";
import type { Droppy, Location, Player, SeatId, SeatView, Seed } from "@peaches/rules";
import {
  type DroppyResult,
  parseScenario,
  type PeachesResult,
  type RefusalListener,
  runDroppyScenario,
  runPeachesScenario,
} from "@peaches/scenario";
import { createModRegistry } from "./mods/create-registry";
import { rethrow } from "./mods/mod";

/**
 * Drives the seats of the given roles with users' bots. A refused intent costs the turn, and any other error
 * is thrown.
 */
class ScenarioDrivers extends UserDrivers {
  private readonly byRole = new Map<string | undefined, BotInstances>();

  constructor(
    seed: Seed,
    classesByRole: ReadonlyMap<string, BotClass>,
    private readonly onRefusal: RefusalListener,
  ) {
    super(seed);
    for (const [role, Class] of classesByRole) this.byRole.set(role, new BotInstances(Class.name, Class));
  }

  protected override findUserBot({ role }: SeatView): BotInstances | undefined {
    return this.byRole.get(role);
  }

  protected override onLostTurn({ problem, refusal }: TurnFailure, seat: SeatId): void {
    if (!refusal) throw new Error(problem);
    this.onRefusal(seat, refusal);
  }
}

/** The options of `runScenario`. */
export interface RunOptions {
  /** Your own subclasses of `Location`, `Player` and `Droppy`. */
  readonly mods?: readonly (new (...parts: never[]) => Location | Player | Droppy)[];
  /** Your own bot classes, by role id. Each drives the seats of its role that have no script. */
  readonly bots?: Readonly<Record<string, BotClass>>;
  /** Overrides the scenario's seed. */
  readonly seed?: Seed;
}

/**
 * Plays a scenario to its end, and returns the result that `peaches run --json` prints. `scenario` is an
 * object or the text of a scenario file. An error that a mod or a bot throws is rethrown.
 */
export function runScenario(
  scenario: { readonly game: "droppy"; readonly [key: string]: unknown },
  options?: RunOptions,
): DroppyResult;
export function runScenario(scenario: object | string, options?: RunOptions): PeachesResult;
export function runScenario(
  scenario: object | string,
  options: RunOptions = {},
): PeachesResult | DroppyResult {
  const { mods = [], bots = {} } = options;
  const registry = createModRegistry(
    mods.map((Class, index) => {
      const name = `mods[${index}]`;
      return { name, exports: [Class], describeThrow: (thrown) => `${name}: ${String(thrown)}` };
    }),
    (_message, error) => rethrow(error),
  );
  const text = typeof scenario === "string" ? scenario : JSON.stringify(scenario, undefined, 2);
  const parsed = parseScenario(text, "scenario", registry);
  const seed = options.seed ?? parsed.seed;
  if (parsed.game === "droppy") return runDroppyScenario({ ...parsed, seed }, registry).result;
  const botsByRole = Object.entries(bots).map(
    ([role, Class]) => [registry.getPlayerClass(role).role.id, Class] as const,
  );
  const createDrivers = (onRefusal: RefusalListener): ScenarioDrivers =>
    new ScenarioDrivers(seed, new Map(botsByRole), onRefusal);
  return runPeachesScenario({ ...parsed, seed }, createDrivers, registry).result;
}
