import type { Changes, GameEvent, WitnessedEvent } from "../events";
import { PeachesGame } from "../game/peaches-game";
import { type Intent, isFreeIntent } from "../intent";
import type { Position } from "../position";
import { parseScenario, type PeachesScenario, SCENARIO_FORMAT } from "../../../scenario/src";
import { parseCommand } from "../../../scenario/src/file/script-commands";
import type { Settings } from "../settings";
import type { Self } from "../player-fields";
import { PursePlugin } from "../adventure/purse";
import { getStatus } from "../engine/player-record";

type Peaches = number | { count?: number; ripeness?: number; bad?: boolean }[];

interface PlayerOptions {
  id?: string;
  name?: string;
  at?: Position;
  health?: number;
  peaches?: Peaches;
}

/** A scenario file's keys. It is Classic unless `rules` turns a house rule on. */
export interface TestGameOptions {
  seed?: number | string;
  rules?: Partial<Settings>;
  map?: string[];
  rough?: string[];
  places?: { at: Position; peaches?: Peaches; bees?: boolean; trees?: number; great?: boolean }[];
  players: (PlayerOptions & { role: string })[];
}

const createPlayerFactory =
  (role: string, id: string) =>
  (options: PlayerOptions = {}) => ({ id, role, ...options });
export const hunter = createPlayerFactory("hunter", "ann");
export const finder = createPlayerFactory("finder", "fay");
export const helperSeat = createPlayerFactory("helper", "hal");
export const smarty = createPlayerFactory("smarty", "sam");
export const thief = createPlayerFactory("thief", "tom");

export const HOME: Position = [0, 0];
export const createStockpile = (peaches: Peaches) => ({ at: HOME, peaches });
/** One good peach of each ripeness, oldest first. */
export const createPeaches = (...ripenesses: number[]) => ripenesses.map((ripeness) => ({ ripeness }));
/** Returns a map of three rows: `row`, and two of empty ground. */
export const createMap = (row: string) => [row, ".".repeat(row.length), ".".repeat(row.length)];

function parseCommands(commands: string): Intent[] {
  return commands.split(",").map((command) => parseCommand(command.trim(), []));
}

/** A game on a small map, driven by scenario script commands. */
export class TestGame {
  game: PeachesGame;
  readonly witnessed: WitnessedEvent[] = [];

  constructor(options: TestGameOptions) {
    const text = JSON.stringify({ format: SCENARIO_FORMAT, map: createMap("H.."), ...options });
    const { world, seed } = parseScenario(text, "set-up") as PeachesScenario;
    this.game = PeachesGame.create({ ...world, seed });
    this.record(this.game.initialChanges);
  }

  /** Sends one command and leaves the round open. Returns the refusal's code, if any. */
  act(seat: string, command: string) {
    return this.send(seat, parseCommands(command)[0] as Intent)?.code;
  }

  /** Plays commands such as `right, take 2`, closing a round after each turn. None may be refused. */
  play(seat: string, commands: string) {
    for (const intent of parseCommands(commands)) {
      const refusal = this.send(seat, intent);
      if (refusal) throw new Error(`${seat} was refused ${JSON.stringify(intent)}: ${refusal.message}`);
      if (!isFreeIntent(intent)) this.closeRounds(1);
    }
    return this;
  }

  closeRounds(rounds: number) {
    for (let round = 0; round < rounds; round++) this.record(this.game.closeRound());
    return this;
  }

  /** Replaces the game with a copy that was saved to JSON and restored. */
  reload() {
    this.game = PeachesGame.restore(JSON.parse(JSON.stringify(this.game.save())));
    return this;
  }

  /** Adds `points` to Home's purse, as prizes caught by `seat`. */
  addPursePoints(seat: string, points: number) {
    const { seats } = this.game.world;
    for (let point = 0; point < points; point++)
      this.game.world
        .findPlugin(PursePlugin)
        ?.onCatch(seats.get(seat), { description: "star", type: "prize" });
    return this;
  }

  getView(seat: string) {
    return this.game.getView(seat);
  }

  getSelf(seat: string) {
    return this.getView(seat).you as Self;
  }

  get stockpile() {
    return this.game.world.home.stockpile;
  }

  get playerIds() {
    return this.game.world.players.map(({ id }) => id);
  }

  getStatus(id: string) {
    return getStatus(this.game.world.getPlayer(id));
  }

  /** The ripeness of each peach, oldest first. A bad one is negative. */
  getHeldPeaches(id: string) {
    return this.game.world.getPlayer(id).pile.contents.map((peach) => peach.healthEffect);
  }

  getPeachesAt(at: Position) {
    return this.game.world.location(at).pile.contents.map((peach) => peach.healthEffect);
  }

  getKnownPositions(seat: string, kind: string) {
    return this.getView(seat)
      .places()
      .filter(({ tile }) => tile.kind === kind)
      .map(({ at }) => at);
  }

  getEvents<Type extends GameEvent["type"]>(type: Type) {
    return this.witnessed
      .map(({ event }) => event)
      .filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
  }

  getWitnesses(type: GameEvent["type"]) {
    return this.witnessed.findLast(({ event }) => event.type === type)?.witnesses;
  }

  /** Puts points on a seat's Droppy board, as if it had caught them. */
  addSideGamePoints(seat: string, points: number) {
    const { board } = this.game.world.seats.get(seat).sideGame;
    if (!board) throw new Error(`${seat} is not playing Droppy.`);
    board.points += points;
    return this;
  }

  private send(seat: string, intent: Intent) {
    const { refusal, changes } = this.game.act(seat, intent);
    if (changes) this.record(changes);
    return refusal;
  }

  private record(changes: Changes) {
    this.witnessed.push(...changes.events);
  }
}

/** Returns the game of the first seed from 1 to 1000 that satisfies `isMatch`. */
export function findGameBySeed(play: (seed: number) => TestGame, isMatch: (fixture: TestGame) => boolean) {
  for (let seed = 1; seed <= 1000; seed++) {
    const fixture = play(seed);
    if (isMatch(fixture)) return fixture;
  }
  throw new Error("No seed from 1 to 1000 satisfies `isMatch`.");
}
