import { createRunner, type Driver, type Game, type Move, normalizeDecision } from "@peaches/rules";

/** Has `driver` play one turn of `seat`, and returns each decision with its events. */
export function playBotTurn(driver: Driver, game: Game, seat: string) {
  const runner = createRunner(game);
  const moves: Move[] = [];
  runner.onMove((move) => moves.push(move));
  if (game.hasTurn(seat)) driver.takeTurn(runner, seat);
  return moves.flatMap(({ act, events }) =>
    act?.decision ? { decision: normalizeDecision(act.decision), changes: { events } } : [],
  );
}
