// Runs and describes the turn of a class that has its own `play()`.
import { MAX_PHRASE_LENGTH } from "../validation";
import { narrateEvent, type WitnessedEvent } from "../events";
import type { Player } from "../model/player";
import { directionTo } from "../position";
import { sanitizeText } from "../sanitize";
import { runWithLogListener } from "./global-overrides";
import { type PlayFrame, TurnInterrupt } from "./frames";
import type { GameWorld } from "./game-world";
import { getSeat } from "./player-record";
import { getRescue } from "./rescue";

/** Runs `play()`, and returns what it logged. */
export function playOwnTurn(world: GameWorld, player: Player): string {
  let log = "";
  const onLog = (values: readonly unknown[]): void => {
    if (log.length < MAX_PHRASE_LENGTH) log += `${log && " · "}${values.map(summariseValue).join(" ")}`;
  };
  runWithLogListener(onLog, () =>
    world.interpreter.runFrame<PlayFrame>(
      { type: "play", player, hasStepped: false, deniedStepCount: 0 },
      () => {
        try {
          player.play();
        } catch (error) {
          if (!(error instanceof TurnInterrupt)) throw error;
        }
      },
    ),
  );
  getRescue(player)?.retireIfDone();
  return log;
}

/** Returns a summary of the player's events in the turn, followed by `log`. */
export function describeOwnTurn(
  world: GameWorld,
  player: Player,
  events: readonly WitnessedEvent[],
  log: string,
): string {
  const getName = (id: string): string => (world.findPlayer(id) ? getSeat(world.getPlayer(id)).name : id);
  const actions = events.flatMap(({ event }) => {
    if (
      !("player" in event) ||
      event.player !== player.id ||
      event.type === "discovered" ||
      event.type === "sensed"
    )
      return [];
    return event.type === "moved"
      ? `Stepped ${directionTo(event.from, event.at)}.`
      : narrateEvent(event, getName, world.settings);
  });
  const text = [actions.join(" ") || "Waited.", log && `Logged: ${log}`].join(" ").trim();
  return sanitizeText(text.slice(0, MAX_PHRASE_LENGTH));
}

/**
 * Formats a logged value for the caption that spectators see. Unlike a console, it truncates, and does not
 * expand a class instance, whose fields could reveal hidden state.
 */
function summariseValue(value: unknown): string {
  try {
    const isPlain = Array.isArray(value) ? value.constructor === Array : value?.constructor === Object;
    return (isPlain ? JSON.stringify(value) : String(value)).slice(0, MAX_PHRASE_LENGTH);
  } catch {
    return "…";
  }
}
