import { gunzipSync } from "node:zlib";
import { MAX_FREE_INTENTS } from "@peaches/bots/user-bot";
import { LIMITS, type ScenarioInfo, type ValidatedMessage } from "@peaches/protocol";
import {
  CATCHER,
  type ClassRegistry,
  createSeatPlans,
  type DroppyCourse,
  type Intent,
  isFreeIntent,
  type Mode,
  type Refusal,
  refuse,
  type SeatId,
  type SeatPlan,
} from "@peaches/rules";
import {
  decodeText,
  type DroppyScenario,
  getFileTypeError,
  getUnwinnableReason,
  parseScenario,
  type PeachesScenario,
  type SavedScripts,
  type Scenario,
  ScenarioError,
} from "@peaches/scenario";

export interface ScenarioFile {
  readonly name: string;
  readonly text: string;
}

/** The description is sent to every client, so it is truncated to this length. */
const MAX_DESCRIPTION_LENGTH = 1000;
/** The most rows or columns that a replay can hold. */
const MAX_BOARD_SIDE = 16;

/** A valid scenario that exceeds a room's limits. */
class UnsupportedScenarioError extends Error {}

/** A scenario that a room plays, in place of generated worlds or boards. */
export class RoomScenario {
  private readonly plan: Scenario;
  private readonly factsBySeats = new WeakMap<readonly SeatPlan[], ScenarioInfo>();

  constructor(
    readonly file: ScenarioFile,
    private readonly registry: ClassRegistry,
  ) {
    const plan = parseScenario(file.text, file.name, registry, LIMITS.scenario.values);
    if (plan.game === "droppy") checkBoard(plan);
    else checkSize(plan);
    this.plan = plan;
  }

  get mode(): Mode {
    return this.plan.game;
  }

  get course(): DroppyCourse | undefined {
    return this.plan.game === "droppy"
      ? { start: this.plan.start, isByHand: this.plan.hasCustomBoard }
      : undefined;
  }

  get map(): readonly string[] {
    return this.plan.game === "peaches" ? this.plan.world.map : [];
  }

  /** Undefined for a map with no players, which takes the room's own line-up. */
  get seats(): SeatPlan[] | undefined {
    if (this.plan.game === "droppy") return undefined;
    const seats = this.plan.world.players.map(({ id, name, colour, role }) => ({ id, name, colour, role }));
    return seats.length > 0 ? seats : undefined;
  }

  get scripts(): SavedScripts | undefined {
    const { plan } = this;
    const { rounds } = plan;
    const scripts = plan.game === "droppy" ? createDroppyScripts(plan) : plan.scripts;
    return scripts.size > 0 ? { scripts: [...scripts], rounds } : undefined;
  }

  /** Scripts are reproducible only with their own seed. A map without scripts gets a new seed each game. */
  get seed(): string | undefined {
    return this.scripts && String(this.plan.seed);
  }

  /** A scripted seat plays no Droppy while waiting, but a seat owned by a person does. */
  createWorldPlan(
    seats: readonly SeatPlan[],
    isOwned: (seat: SeatId) => boolean,
  ): PeachesScenario["world"] | undefined {
    if (this.plan.game === "droppy") return undefined;
    const { world } = this.plan;
    const players = world.players.length > 0 ? world.players : seats;
    return {
      ...world,
      players: players.map((player) => (isOwned(player.id) ? { ...player, playsDroppy: true } : player)),
    };
  }

  /** Cached per line-up, because the facts are read for every patch. */
  getFacts(seats: readonly SeatPlan[]): ScenarioInfo {
    const cached = this.factsBySeats.get(seats);
    if (cached) return cached;
    const world = this.createWorldPlan(seats, () => false);
    const facts = {
      name: this.file.name,
      description: [...(this.plan.description ?? "")].slice(0, MAX_DESCRIPTION_LENGTH).join(""),
      hasOwnSeats: this.seats !== undefined,
      warning: world && getUnwinnableReason(world, this.registry),
    };
    this.factsBySeats.set(seats, facts);
    return facts;
  }
}

/** Parses a host's `scenario` message. A refusal names the position and the cause. */
export function parseScenarioMessage(
  { name, file }: NonNullable<ValidatedMessage<"scenario">>,
  registry: ClassRegistry,
): {
  scenario?: RoomScenario;
  refusal?: Refusal;
} {
  try {
    return { scenario: new RoomScenario({ name, text: decodeScenarioFile(file) }, registry) };
  } catch (error) {
    if (error instanceof ScenarioError) return { refusal: refuse("badScenario", error.message) };
    if (error instanceof UnsupportedScenarioError)
      return { refusal: refuse("badScenario", `${name}: ${error.message}`) };
    throw error;
  }
}

/** The first catcher follows the script. A room has no shift without a turn, so a shift becomes `wait`. */
function createDroppyScripts({ script }: DroppyScenario): Map<SeatId, Intent[]> {
  const intents = script.map((command): Intent =>
    command === "left" || command === "right" ? { type: "move", direction: command } : { type: "wait" },
  );
  return new Map(
    script.length > 0 ? createSeatPlans({ [CATCHER.id]: 1 }).map(({ id }) => [id, intents]) : [],
  );
}

function checkBoard({ start: { board, turnsLeft } }: DroppyScenario): void {
  if (Math.max(board.length, board[0]?.length ?? 0) > MAX_BOARD_SIDE)
    throw new UnsupportedScenarioError(
      `A room's board has at most ${MAX_BOARD_SIDE} rows and ${MAX_BOARD_SIDE} columns.`,
    );
  if (turnsLeft < 1 || turnsLeft > LIMITS.scenario.rounds)
    throw new UnsupportedScenarioError(
      `A room's board starts with 1 to ${LIMITS.scenario.rounds} turns, and turnsLeft is ${turnsLeft}.`,
    );
  // A replay looks descriptions up in plain objects.
  const reserved = board.flat().find((item) => item && item.description in Object.prototype);
  if (reserved)
    throw new UnsupportedScenarioError(`A room's item cannot be called "${reserved.description}".`);
}

function checkSize({ world: { places, players, settings }, scripts }: PeachesScenario): void {
  const peaches = [...places, ...players].reduce((sum, { peaches = [] }) => sum + peaches.length, 0);
  if (peaches > LIMITS.scenario.peaches)
    throw new UnsupportedScenarioError(
      `A room's world holds at most ${LIMITS.scenario.peaches} peaches, and this one has ${peaches}.`,
    );
  if (settings.roundLimit > LIMITS.scenario.rounds)
    throw new UnsupportedScenarioError(
      `A room's game lasts at most ${LIMITS.scenario.rounds} rounds, and rules.roundLimit is ${settings.roundLimit}.`,
    );
  // A turn's free commands are played synchronously, which blocks every other room.
  for (const [seat, script] of scripts) {
    const runLength = getLongestFreeRun(script);
    if (runLength > MAX_FREE_INTENTS)
      throw new UnsupportedScenarioError(
        `A room plays at most ${MAX_FREE_INTENTS} free commands in a row, and the script of "${seat}" has ${runLength}.`,
      );
  }
}

function getLongestFreeRun(script: readonly Intent[]): number {
  let [maxRunLength, runLength] = [0, 0];
  for (const intent of script) {
    runLength = isFreeIntent(intent) ? runLength + 1 : 0;
    maxRunLength = Math.max(maxRunLength, runLength);
  }
  return maxRunLength;
}

function decodeScenarioFile(file: string | Uint8Array): string {
  const bytes = typeof file === "string" ? Buffer.from(file) : gunzipScenario(file);
  const problem = getFileTypeError(bytes);
  if (problem) throw new UnsupportedScenarioError(problem);
  return typeof file === "string" ? file : decodeText(bytes);
}

function gunzipScenario(gzipped: Uint8Array): Uint8Array {
  const maxBytes = LIMITS.scenario.bytes;
  try {
    return gunzipSync(gzipped, { maxOutputLength: maxBytes });
  } catch (error) {
    throw new UnsupportedScenarioError(
      error instanceof RangeError
        ? `A room's scenario has at most ${maxBytes} bytes.`
        : "It is neither text nor gzipped.",
    );
  }
}
