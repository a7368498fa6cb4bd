import {
  ClassRegistry,
  createRunner,
  type Decision,
  EmptyLocation,
  type GameRunner,
  Home,
  type Intent,
  Location,
  type LocationKind,
  PeachesGame,
  PeachHunter,
  type Player,
  PRESETS,
} from "@peaches/rules";
import { expect, it } from "vitest";
import { decodeReplay, Playback, Recorder, type RecordingMetadata, REPLAY_LIMITS } from "..";
import { encodeLines } from "../file/encode";
import type { Results } from "@peaches/protocol";

class Nettles extends Location {
  static readonly kind: LocationKind = {
    ...EmptyLocation.kind,
    id: "nettles",
    name: "Nettle Bed",
    letter: "N",
  };

  override enter(player: Player): void {
    super.enter(player);
    player.hurt(3, "nettles");
  }
}

const KINDS = new ClassRegistry([Home, EmptyLocation, Nettles], [PeachHunter]);
const ANN = { id: "ann", name: "Ann", colour: "#e8503f", role: "hunter" };
const METADATA: RecordingMetadata = {
  config: {
    mode: "peaches",
    preset: "classic",
    difficulty: "normal",
    pace: "live",
    roundMs: 250,
    seed: null,
  },
  seating: [{ ...ANN, driver: "bot", owner: undefined }],
};
const RESULTS: Results = {
  outcome: "lost",
  cause: "roundLimit",
  mode: "peaches",
  seed: "1",
  rounds: 2,
  seats: [],
  awards: [],
  marks: [],
};
const RIGHT: Intent = { type: "move", direction: "right" };

function createGame(): PeachesGame {
  const players = [{ ...ANN, health: 50, peaches: [{ ripeness: 5, bad: false }] }];
  const map = ["H.N.", "....", "...."];
  return PeachesGame.create({ seed: 1, settings: PRESETS.classic, map, places: [], players }, KINDS);
}

type Plan = Omit<Decision, "intent">;

function startRecording(game = createGame(), earlierLines?: readonly string[]) {
  const runner = createRunner(game);
  const opening = runner.onStep((step) => recorder.record(step));
  const lines = [...(earlierLines ?? [])];
  const earlier = earlierLines && { lines: lines.length, bytes: Buffer.byteLength(lines.join("\n")) };
  const recorder: Recorder = new Recorder(game, opening, METADATA, (line) => lines.push(line), earlier);
  return { runner, recorder: Object.assign(recorder, { lines }) };
}

function act(runner: GameRunner, intent: Intent, plan?: Plan): void {
  expect(runner.act(ANN.id, intent, plan && { intent, ...plan })).toBeUndefined();
}

function playRound(runner: GameRunner, plan?: Plan): void {
  act(runner, RIGHT, plan);
  runner.closeRound();
}

async function finishPlayback(recorder: Recorder & { lines: string[] }): Promise<Playback> {
  recorder.finish(RESULTS);
  return new Playback(await decodeReplay(await encodeLines(recorder.lines)));
}

it("records a mod's kind, so that it plays back without the mod", async () => {
  const { runner, recorder } = startRecording();
  playRound(runner);
  playRound(runner);

  const playback = await finishPlayback(recorder);
  const { catalogue, viewSnapshot } = playback.getSnapshotAt(playback.length, ANN.id);
  expect(catalogue.locations).toContainEqual(Nettles.kind);
  expect(viewSnapshot.view?.tileAt([0, 2])?.kind).toBe("nettles");
  expect(playback.getEventsBetween(2, 3).map(({ text }) => text)).toContain(
    "Ann was hurt by nettles and lost 3 health.",
  );
});

it("drops a mod's notes that reuse a house rule's names with other types", async () => {
  class Smuggler extends PeachHunter {
    static override readonly role = { ...PeachHunter.role, id: "smuggler" };

    override get notes() {
      return { stash: 5, load: "heavy", loot: 2, mood: "sly" };
    }
  }
  const plan = {
    seed: 1,
    settings: PRESETS.adventure,
    map: ["H..", "...", "..."],
    places: [],
    players: [{ ...ANN, role: "smuggler" }],
  };
  const { runner, recorder } = startRecording(
    PeachesGame.create(plan, new ClassRegistry([Home, EmptyLocation], [Smuggler])),
  );
  playRound(runner);
  expect(runner.game.getView(ANN.id).players[0].load).toBeUndefined();
  expect((await finishPlayback(recorder)).getSnapshotAt(1, ANN.id).viewSnapshot.view.you.notes).toEqual({
    loot: 2,
    mood: "sly",
  });
});

it("resumes from the lines that were saved with a game", async () => {
  const { runner, recorder: uninterrupted } = startRecording();
  playRound(runner, {
    goal: "Strolling",
    reason: "Why not",
    path: [
      [0, 1],
      [0, 2],
    ],
  });
  act(runner, { type: "eat" });
  const restored = PeachesGame.restore(structuredClone(runner.game.save()), KINDS);
  const { runner: resumedRunner, recorder: resumed } = startRecording(restored, uninterrupted.lines);

  const plan: Plan = { goal: "Strolling", reason: "Why not", path: [[0, 2]] };
  playRound(runner, plan);
  playRound(resumedRunner, plan);

  const [expected, actual] = [await finishPlayback(uninterrupted), await finishPlayback(resumed)].map(
    (playback) =>
      [0, 1, 2, 3, 4].map((position) => JSON.parse(JSON.stringify(playback.getSnapshotAt(position, ANN.id)))),
  );
  expect(actual).toEqual(expected);
  expect(actual?.[3].viewSnapshot.view.you).toMatchObject({ at: [0, 2], peaches: 0, health: 52 });
});

it("truncates a bot's reason and path to the format's limits", async () => {
  const { runner, recorder } = startRecording();
  playRound(runner, {
    goal: "",
    reason: "x".repeat(9999),
    path: [
      [2, 3],
      [63, 63],
      [0, 0],
    ],
  });

  const thought = (await finishPlayback(recorder)).getSnapshotAt(1).viewSnapshot.thoughts[ANN.id];
  expect(thought?.reason).toHaveLength(REPLAY_LIMITS.text);
  expect(thought?.path).toEqual([
    [2, 3],
    [0, 0],
  ]);
});

it("stops recording at the size limit, and `finish` then throws", () => {
  const { runner, recorder } = startRecording();
  const intents = REPLAY_LIMITS.bytes / REPLAY_LIMITS.text;
  for (let count = 0; count < intents; count++) {
    act(runner, { type: "stance" }, { goal: "", reason: String(count).padEnd(REPLAY_LIMITS.text), path: [] });
  }
  expect(Buffer.byteLength(recorder.lines.join("\n"))).toBeLessThan(REPLAY_LIMITS.bytes);
  expect(() => recorder.finish(RESULTS)).toThrow("too long to record");
});
