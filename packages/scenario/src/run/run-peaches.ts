import {
  BearsDen,
  BUILT_IN_REGISTRY,
  type ClassRegistry,
  compareRowMajor,
  createRunner,
  describeEvent,
  type Driver,
  getPerception,
  getSeat,
  getStarCount,
  getStatus,
  LamenessPlugin,
  LoadsPlugin,
  type LocationKind,
  PeachesGame,
  PeachGrove,
  PeachPit,
  type Place,
  type Player,
  type PlayerId,
  type Position,
  type WitnessedEvent,
} from "@peaches/rules";
import { type PeachesResult, type PlaceResult, type PlayerResult, RunLog, type ScenarioRun } from "./result";
import type { PeachesScenario } from "../scenario";
import { type RefusalListener, ScriptDriver } from "./script-driver";

type FinalState = Pick<
  PeachesResult,
  "round" | "outcome" | "cause" | "stars" | "home" | "players" | "places"
>;

function getFinalState(game: PeachesGame): FinalState {
  const { home, homeRecords, players } = game.world;
  const view = game.getWholeView();
  const { nightfall, purse } = view.home;
  return {
    round: game.round,
    outcome: game.ending?.outcome ?? "playing",
    cause: game.ending?.cause,
    ...(nightfall !== undefined && { stars: game.ending?.outcome === "won" ? getStarCount(view) : 0 }),
    home: {
      stockpile: home.pile.count,
      deposits: homeRecords.deposits,
      reportedPits: [...homeRecords.reportedPits].map(({ at }) => at).sort(compareRowMajor),
      ...(nightfall !== undefined && { nightfall }),
      ...(purse !== undefined && { purse }),
    },
    players: players.map((player) => createPlayerResult(game, player)),
    places: view.places().map(createPlaceResult),
  };
}

function createPlaceResult({ at, tile: { kind, peaches, notes } }: Place): PlaceResult {
  const { aloft, plank } = notes;
  return { at, kind, peaches, ...(typeof aloft === "number" && { aloft }), ...(plank === true && { plank }) };
}

/** A Helper's name includes its id, because one seat drives many Helpers. */
function getResultName(game: PeachesGame, id: PlayerId): string {
  const seat = game.findSeat(id);
  if (!seat) return id;
  return seat.id === id ? seat.name : `${seat.name} (${id})`;
}

function createPlayerResult(game: PeachesGame, player: Player): PlayerResult {
  const { id, at, health } = player;
  const [lameness, loads] = [game.world.findPlugin(LamenessPlugin), game.world.findPlugin(LoadsPlugin)];
  const load = loads?.countCarriedPeaches(player) ?? 0;
  const getKnownPositions = (kind: LocationKind): Position[] =>
    getPerception(player)
      .knowledge.places()
      .filter(({ tile }) => tile.kind === kind.id)
      .map((place) => place.at);
  return {
    id,
    name: getResultName(game, id),
    role: player.role.id,
    at,
    health,
    peaches: player.pile.count,
    status: getStatus(player),
    score: getSeat(player).score,
    ...(lameness?.isLame(player) && { lame: true }),
    ...(load > 0 && { load }),
    knows: {
      groves: getKnownPositions(PeachGrove.kind),
      pits: getKnownPositions(PeachPit.kind),
      dens: getKnownPositions(BearsDen.kind),
    },
  };
}

/** `createBots` returns the driver of the seats without a script. It may report refusals to `onRefusal`. */
export function runPeachesScenario(
  scenario: PeachesScenario,
  createBots: (onRefusal: RefusalListener) => Driver,
  registry: ClassRegistry = BUILT_IN_REGISTRY,
): ScenarioRun<PeachesResult> {
  const { description, seed, rounds } = scenario;
  const game = PeachesGame.create({ ...scenario.world, seed }, registry);
  const runLog = new RunLog();
  const onRefusal: RefusalListener = (seat, refusal) => {
    const player = game.getView(seat).you?.id ?? seat;
    runLog.addRefusal(game.round + 1, player, getResultName(game, player), refusal);
  };
  const logEvents = (events: readonly WitnessedEvent[], round?: number): void => {
    for (const { event } of events)
      runLog.addEvent(
        round ?? event.round,
        describeEvent(event, (id) => getResultName(game, id)),
      );
  };

  const scripts = new ScriptDriver({ scripts: [...scenario.scripts], rounds }, onRefusal);
  const bots = createBots(onRefusal);
  const runner = createRunner(game, { scripts, bots });
  const playsToTheEnd = rounds === undefined && scenario.scripts.size === 0;
  logEvents(game.initialChanges.events, 0);
  runner.onMove(({ events }) => logEvents(events));
  while (!game.ending && (playsToTheEnd || scripts.shouldContinue(game))) runner.playRound();

  const { refusals, log, transcript } = runLog;
  return {
    result: { game: "peaches", description, seed, ...getFinalState(game), refusals, log },
    transcript,
  };
}
