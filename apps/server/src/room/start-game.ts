import { randomBytes } from "node:crypto";
import type { ValidatedMessage } from "@peaches/protocol";
import { type Attempt, GAMES, refuse } from "@peaches/rules";
import { LocalRunner, type MatchRunner, type NewGameOptions } from "@peaches/sandbox";
import type { RoomController } from "./room-controller";

const SECRET_SEED_BYTES = 16;

/** Replaces the room's match with a new game, in `world` if one is given. Returns a refusal if one of the room's mods fails. */
export async function startGame(
  room: RoomController,
  { after, sameWorld }: NonNullable<ValidatedMessage<"start">>,
  world?: NewGameOptions["world"],
): Promise<Attempt> {
  const lastSeed = sameWorld ? room.match?.seed : undefined;
  room.returnToLobby();
  const refusal = room.project && (await room.project.refresh());
  if (refusal) {
    room.reconcileState();
    return refusal;
  }
  room.people.stopAwaitingAbsent();
  const { config, scenario, seating, daily, mods } = room;
  for (const person of seating.held.values()) seating.rememberChoice(person);
  const fixedSeed = daily?.seed ?? lastSeed ?? config.seed ?? scenario?.seed;
  const seed = fixedSeed ?? randomBytes(SECRET_SEED_BYTES).toString("hex");
  mods.error = undefined;
  const runner = await openRunner(room, seed, {
    ...config,
    seed,
    seats: seating.seats,
    people: seating.seats.map(({ id }) => id).filter((seat) => seating.getOwner(seat)),
    world: world ?? scenario?.createWorldPlan(seating.seats, (seat) => seating.getOwner(seat) !== undefined),
    course: scenario?.course,
  });
  if (!runner) {
    room.reconcileState();
    return refuse("badMod", room.mods.error?.text ?? "");
  }
  room.openMatch(runner, seed);
  room.gameNumber++;
  room.recordDailyAttempt();
  room.pacer.setHold(after ?? "none");
  return undefined;
}

/**
 * Runs the game in a sandbox if the room has accepted mods. If one of them fails, returns undefined and
 * `mods` records the error.
 */
async function openRunner(
  { registry, mods, scenario, dependencies }: RoomController,
  seed: string,
  options: NewGameOptions,
): Promise<MatchRunner | undefined> {
  const drivers = { seed, story: scenario?.scripts };
  if (!mods.registry) return new LocalRunner(dependencies.createGame({ ...options, registry }), drivers);
  return mods.openRunner(
    { type: "start", options, drivers, luck: Math.random() },
    GAMES[options.mode].getCatalogue(registry),
  );
}
