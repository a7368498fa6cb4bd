import { RoomError } from "@peaches/client";
import { type ClientMessage, JoinError, type RoomSnapshot } from "@peaches/protocol";
import type { Attempt, Mode } from "@peaches/rules";
import { GAME_MODES } from "../game-modes";
import { createLessonScenario, LESSON_SEAT, LESSONS } from "../lessons/lesson-catalog";
import { RoomConnection } from "./room-connection";
import { setCurrentRoom } from "./current-room";
import { type NewRoomOptions, requestCreateRoom } from "./join";
import type { SharedWorld } from "./shared-world";
import { DEFAULT_PACE } from "./presets";

/** Speed factor at which a new user can read the bots' captions. */
const SPECTATOR_SPEED = 0.5;

interface LaunchPlan {
  readonly options: NewRoomOptions;
  readonly scenario?: ClientMessage<"scenario">;
  /** Sends the host's initial messages. */
  start?(connection: RoomConnection): void;
}

const LAUNCH_PLANS = {
  lobby: { options: {} },
  watch: {
    options: {},
    start(connection) {
      connection.send("speed", { factor: SPECTATOR_SPEED });
      connection.send("start", {});
    },
  },
  droppy: {
    options: { mode: "droppy", lineUp: { catcher: 1 } },
    start(connection) {
      connection.send("sit", { role: "catcher" });
      connection.send("start", { after: GAME_MODES.droppy.soloStartCondition });
    },
  },
} satisfies Record<string, LaunchPlan>;

export type LaunchTarget =
  | keyof typeof LAUNCH_PLANS
  | { readonly role: string }
  | { readonly lesson: string }
  | { readonly daily: Mode };

/** The source of the map. If empty, a new world is generated. */
export interface MapSource {
  readonly world?: SharedWorld;
  readonly scenario?: ClientMessage<"scenario">;
}

function getLessonPlan(role: string): LaunchPlan {
  const lesson = LESSONS.find((candidate) => candidate.role === role);
  if (!lesson) throw new Error(`No lesson exists for role "${role}".`);
  return {
    options: { pace: "turns" },
    scenario: createLessonScenario(lesson),
    start(connection) {
      connection.send("sit", { seat: LESSON_SEAT });
      connection.send("start", {});
    },
  };
}

function getLaunchPlan(target: LaunchTarget): LaunchPlan {
  if (typeof target === "string") return LAUNCH_PLANS[target];
  if ("lesson" in target) return getLessonPlan(target.lesson);
  const mode = "daily" in target ? target.daily : "peaches";
  return {
    options: "daily" in target ? { daily: true, mode } : {},
    start(connection) {
      if ("role" in target) connection.send("sit", { role: target.role });
      connection.send("start", { after: GAME_MODES[mode].soloStartCondition });
    },
  };
}

/** Creates and sets up a room for `target`, and returns its code. */
export async function launchRoom(target: LaunchTarget, mapSource: MapSource = {}): Promise<string> {
  const plan = getLaunchPlan(target);
  const { world, scenario = plan.scenario } = mapSource;
  const options = target === "droppy" ? plan.options : { ...getWorldOptions(world), ...plan.options };
  const connection = await RoomConnection.open(requestCreateRoom(options));
  if (scenario) {
    connection.send("scenario", scenario);
    await waitForSnapshot(connection, (snapshot) => snapshot.scenario !== undefined);
  }
  if (plan.start) {
    plan.start(connection);
    // Wait for the game to start, so that the lobby is never rendered.
    await waitForSnapshot(connection, ({ phase }) => phase !== "lobby");
  }
  setCurrentRoom(connection);
  return connection.code;
}

function getWorldOptions(world: SharedWorld | undefined): NewRoomOptions {
  return { ...world, ...(world?.preset && { pace: DEFAULT_PACE[world.preset] }) };
}

/**
 * A refusal, such as from a busy server, closes the connection and throws. A connection failure resolves, and
 * the room page reports it.
 */
async function waitForSnapshot(
  connection: RoomConnection,
  predicate: (snapshot: RoomSnapshot) => boolean,
): Promise<void> {
  const refusal = await new Promise<Attempt>((resolve) => {
    connection.snapshot.subscribe((snapshot) => predicate(snapshot) && resolve(undefined));
    connection.status.subscribe(() => resolve(undefined));
    connection.messages.refused.subscribe(resolve);
  });
  if (!refusal) return;
  connection.close();
  throw new RoomError(JoinError.busy, refusal.message);
}
