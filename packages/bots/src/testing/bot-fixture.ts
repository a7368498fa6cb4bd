import {
  type Changes,
  type Direction,
  type GameEvent,
  type Intent,
  PeachesGame,
  type Position,
  type PresetName,
  type Self,
  type Settings,
} from "@peaches/rules";
import { parseScenario, type PeachesScenario } from "../../../scenario/src";
import type { Decision } from "../bot";
import { BotDrivers } from "../bot-drivers";
import { playBotTurn } from "./bot-turn";

type Peaches = number | { count?: number; ripeness?: number; bad?: boolean }[];

interface PlayerSetup {
  id?: string;
  at?: Position;
  health?: number;
  peaches?: Peaches;
}

/** The keys of a scenario file, and the seats without a bot. */
export interface BotFixtureSetup {
  /** 2 selects the current Adventure rules. The default is format 1. */
  format?: number;
  rough?: string[];
  preset?: PresetName;
  rules?: Partial<Settings>;
  map: string[];
  places?: { at: Position; peaches?: Peaches; bees?: boolean; great?: boolean }[];
  players: (PlayerSetup & { role: string })[];
  /** Seats without a bot. They move only when the test moves them. */
  people?: string[];
}

const createPlayerFactory =
  (role: string, id: string) =>
  (overrides: PlayerSetup = {}) => ({ id, role, ...overrides });
export const createHunter = createPlayerFactory("hunter", "ann");
export const createFinder = createPlayerFactory("finder", "fay");
export const createSmarty = createPlayerFactory("smarty", "sam");
export const createThief = createPlayerFactory("thief", "tom");

/** Creates a square map of open ground with `letters` at their positions. Home defaults to [0, 0]. */
export function createOpenMap(size: number, letters: Record<string, Position[]> = {}): string[] {
  const cells = new Map(
    Object.entries({ H: [[0, 0]], ...letters }).flatMap(([letter, places]) =>
      places.map((at) => [String(at), letter] as const),
    ),
  );
  const lines = Array.from({ length: size }, (_, line) => line);
  return lines.map((row) => lines.map((col) => cells.get(`${row},${col}`) ?? ".").join(""));
}

const TIMEOUT_ROUNDS = 300;

/** An Adventure game on a hand-written map, without fatigue unless `rules` enables it. */
export class BotFixture {
  readonly game: PeachesGame;
  readonly drivers = new BotDrivers(1);
  readonly people: Set<string>;
  private readonly recordedEvents: GameEvent[] = [];
  private readonly recordedDecisions: { seat: string; decision: Decision }[] = [];

  constructor({ people, rules, ...setup }: BotFixtureSetup) {
    const file = { preset: "adventure", ...setup, rules: { stepsPerFatigue: null, ...rules } };
    const { world, seed } = parseScenario(JSON.stringify(file), "set-up") as PeachesScenario;
    this.game = PeachesGame.create({ ...world, seed });
    this.people = new Set(people);
  }

  playRounds(rounds: number) {
    for (let round = 0; round < rounds; round++) {
      for (const seat of this.game.getTurnOrder().filter((each) => !this.people.has(each))) {
        for (const { decision, changes } of playBotTurn(this.drivers, this.game, seat)) {
          this.recordedDecisions.push({ seat, decision });
          this.recordChanges(changes);
        }
      }
      this.recordChanges(this.game.closeRound());
    }
    return this;
  }

  playUntil(isDone: () => boolean) {
    for (let round = 0; !isDone(); round++) {
      if (round === TIMEOUT_ROUNDS) throw new Error(`playUntil timed out after ${TIMEOUT_ROUNDS} rounds.`);
      this.playRounds(1);
    }
    return this;
  }

  playUntilEvent(type: GameEvent["type"], count = 1) {
    return this.playUntil(() => this.getEvents(type).length >= count);
  }

  /** Applies a human's intent, without closing the round. */
  act(seat: string, intent: Intent) {
    const { refusal, changes } = this.game.act(seat, intent);
    if (refusal) throw new Error(refusal.message);
    this.recordChanges(changes);
    return this;
  }

  /** Moves a human's player, one step per round. */
  walk(seat: string, ...directions: Direction[]) {
    for (const direction of directions) this.act(seat, { type: "move", direction }).playRounds(1);
    return this;
  }

  /** Makes `places` known to the seat's player. */
  revealPlaces(seat: string, ...places: Position[]) {
    const { world } = this.game;
    for (const at of places) world.getPlayer(seat).learn(world.location(at));
    return this;
  }

  getSelf(seat: string) {
    return this.game.getView(seat).you as Self;
  }

  getEvents<Type extends GameEvent["type"]>(type: Type) {
    return this.recordedEvents.filter(
      (event): event is Extract<GameEvent, { type: Type }> => event.type === type,
    );
  }

  getDecisions(seat: string) {
    return this.recordedDecisions.filter((each) => each.seat === seat).map(({ decision }) => decision);
  }

  /** Returns the goals of the seat's bot in order, without consecutive repeats. */
  getGoals(seat: string) {
    return this.getDecisions(seat)
      .map(({ goal }) => goal)
      .filter((goal, index, all) => goal !== all[index - 1]);
  }

  getTrail(player: string) {
    return this.getEvents("moved")
      .filter((event) => event.player === player)
      .map(({ at }) => at);
  }

  private recordChanges({ events }: Changes) {
    this.recordedEvents.push(...events.map(({ event }) => event));
  }
}
