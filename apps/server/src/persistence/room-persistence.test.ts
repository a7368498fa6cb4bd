import { randomInt } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CODE_LETTERS, JoinError } from "@peaches/protocol";
import { BUILT_IN_REGISTRY, generateWorld, PeachesGame } from "@peaches/rules";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { HOUR_MS } from "../storage/retention";
import { RoomStore, type StoredRoom } from "../storage/room-store";
import { restoreRoom, saveRoom } from "../room/save-and-restore";
import { createFakeLease, querySqlite, withDatabase } from "../testing/database";
import type { TestClient } from "../testing/test-client";
import { fetchReplay, loadPlayback } from "../testing/replays";
import { useServer } from "../testing/test-server";
import { createHunterOptions, createMeadow } from "../testing/worlds";
import { RoomController } from "../room/room-controller";
import { type Journal, replayJournal } from "../match/saved-match";
import { countLines, readLinesAfter } from "../match/replay-text";
import { RESTART_GRACE_MS } from "../people/roster";
import { decodeRoom, encodeEntry, encodeRoom, ROOM_FORMAT } from "./room-format";
import { EMPTY_ROOM_TIMEOUT_MS, MAX_FAILED_UNLOADS } from "./room-persistence";
import { MAX_INCREMENTAL_SAVES, SAVE_INTERVAL_MS } from "./room-saver";

vi.mock("node:crypto", { spy: true });

const dataDirectory = mkdtempSync(join(tmpdir(), "peaches-"));
afterAll(() => rm(dataDirectory, { recursive: true }));
const server = useServer({ dataDirectory });
afterEach(() => querySqlite(dataDirectory, "drop trigger if exists jam"));

const query = (statement: string) => querySqlite(dataDirectory, statement);
const queryRoom = (client: TestClient, statement: string) =>
  query(`${statement} where code = '${client.room.roomId}'`);
const injectWriteFailure = (write: string) =>
  query(`create trigger jam before ${write} begin select raise(abort, 'disk jammed'); end`);
const isLoaded = (client: TestClient) => server.running.openRooms.has(client.room.roomId);
const getHealth = async () =>
  ((await (await fetch(`${server.running.url}/healthz`)).json()) as { status: string }).status;

const withRooms = <Result>(task: (rooms: RoomStore) => Promise<Result>) =>
  withDatabase(dataDirectory, async (database) => task(await RoomStore.open(database)));
const store = (client: TestClient, room: StoredRoom) =>
  withRooms((rooms) => rooms.replace(createFakeLease(client.room.roomId), room));

async function readJournal(journal: Journal) {
  return {
    events: journal.events.slice(),
    samples: journal.samples,
    text: String(await readLinesAfter(journal, 0)),
  };
}

/** Waits until the saves in flight have succeeded or failed. */
const waitForSaves = (client: TestClient) => server.running.storage.writer.waitForKey(client.room.roomId);

async function advanceToSave(client: TestClient): Promise<void> {
  await server.advance(SAVE_INTERVAL_MS);
  await waitForSaves(client);
}

/** Skips the patch for each round, which takes longer than playing it. */
async function fastForwardToEnd(client: TestClient): Promise<void> {
  const controller = server.getController(client);
  while (controller.phase === "playing") await controller.pacer.step("round");
  controller.reconcileState();
  await server.waitForSync();
}

/** A generated game that ends soon after its samples are first downsampled. */
function createShortGame(options) {
  const plan = generateWorld(options);
  return PeachesGame.create({
    ...plan,
    settings: { ...plan.settings, roundLimit: 300, endWhenHopeless: false },
  });
}

async function unload(client: TestClient): Promise<void> {
  await server.leave(client);
  await server.advance(EMPTY_ROOM_TIMEOUT_MS);
  await expect.poll(() => isLoaded(client)).toBe(false);
}

describe("a room that has been unloaded", () => {
  it.each(["peaches", "droppy"] as const)(
    "continues %s exactly like one that stayed in memory",
    async (mode) => {
      if (mode === "peaches") server.createGame = createShortGame;
      async function playWithInterruptions(interrupt: (client: TestClient) => Promise<void>) {
        let ann = await server.create({ mode, seed: "orchard" });
        await ann.send("start");
        await ann.send("sit", { seat: ann.state.seats[0]?.id });
        await ann.send("chat", { text: "Hello" });
        await ann.send("stand");
        for (const rounds of [1, 40, 220]) {
          await server.playRounds(rounds);
          await ann.trySend("step", { by: "turn" });
          await interrupt(ann);
          ann = await server.rejoin(ann);
          await ann.trySend("pause", { paused: false });
        }
        await fastForwardToEnd(ann);
        const { snapshot, journal } = saveRoom(server.getController(ann));
        const playback = await loadPlayback(server, ann);
        return {
          snapshot: { ...snapshot, people: ann.me.total, results: { ...ann.results, replay: undefined } },
          journal: await readJournal(journal),
          replayed: [playback.length, playback.getEventsBetween(0, playback.length, undefined)],
        };
      }
      const uninterrupted = await playWithInterruptions((client) => server.leave(client));
      expect(uninterrupted.snapshot.results.marks).toHaveLength(mode === "peaches" ? 1 : 0);
      expect(await playWithInterruptions(unload)).toEqual(uninterrupted);
    },
  );

  it("keeps its pinned host", async () => {
    const ann = await server.create();
    const { id } = ann.me;
    await ann.send("configure", { keepHost: true });
    await unload(ann);
    const bob = await server.join(ann, "Bob");
    expect(bob.state).toMatchObject({ host: id, choices: { keepHost: true } });
  });

  it("is still locked, and still bans a removed person", async () => {
    const ann = await server.create();
    const bob = await server.join(ann, "Bob");
    await ann.send("remove", { person: bob.me.id });
    await ann.send("configure", { locked: true });
    await unload(ann);
    await expect(server.rejoin(bob)).rejects.toMatchObject({ code: JoinError.removed });
    await expect(server.join(ann, "Cy")).rejects.toMatchObject({ code: JoinError.locked });
  });

  it("can be resumed whatever the system clock says, until a sweep has deleted it", async () => {
    const ann = await server.play("hunter", createHunterOptions(1));
    await unload(ann);
    await queryRoom(ann, "update rooms set saved_at = 0");
    await unload(await server.rejoin(ann));
    await server.running.storage.rooms.sweep(1);
    await expect(server.rejoin(ann)).rejects.toMatchObject({ code: JoinError.noSuchRoom });
  });

  it("opens once for four concurrent joins, and a disconnected host keeps the role for the grace period", async () => {
    const ann = await server.create({ difficulty: "hard" });
    const withAnnPresent = await encodeRoom(saveRoom(server.getController(ann)));
    await unload(ann);
    await store(ann, withAnnPresent);
    const code = ann.room.roomId.toLowerCase();
    const clients = await Promise.all(["B", "C", "D", "E"].map((name) => server.join(code, name)));
    await server.waitForSync();
    for (const { state } of clients) {
      expect(state).toMatchObject({ host: "person-1", choices: { difficulty: "hard" } });
      expect(state.people).toHaveLength(5);
    }
    await server.advance(RESTART_GRACE_MS);
    expect(clients[0].state.host).toBe("person-2");
  });

  it("reserves its code against new rooms", async () => {
    const ann = await server.create();
    await unload(ann);
    for (const letter of ann.room.roomId)
      vi.mocked<(limit: number) => number>(randomInt).mockReturnValueOnce(CODE_LETTERS.indexOf(letter));
    expect((await server.create()).room.roomId).not.toBe(ann.room.roomId);
  });

  it("cannot be injected through the options of create", async () => {
    const ann = await server.create();
    const loadedRoom = { code: "BBBBB", saved: saveRoom(server.getController(ann)), entryCount: 0 };
    const eve = await server.create({ name: "Eve", ...{ loadedRoom } });
    expect(eve.state.people.map(({ name }) => name)).toEqual(["Eve"]);
  });
});

describe("saving", () => {
  it("adds to the journal, and writes nothing while nothing changes", async () => {
    const ann = await server.play("hunter", createHunterOptions(2));
    const journal = () => queryRoom(ann, "select position, hex(entry) from room_journal");
    await advanceToSave(ann);
    const earlier = await journal();
    await server.playRounds(1);
    await ann.send("pause", { paused: true });
    await advanceToSave(ann);
    const later = await journal();
    expect(later.length).toBeGreaterThan(earlier.length);
    expect(later.slice(0, earlier.length)).toEqual(earlier);

    await injectWriteFailure("update on rooms");
    await ann.send("pause", { paused: true });
    await advanceToSave(ann);
    expect(await getHealth()).toBe("ok");
  });

  it("writes only turns between snapshots, and a loaded room replays them all", async () => {
    const ann = await server.play("hunter", { seed: "orchard" });
    const controller = server.getController(ann);
    const snapshots = new Set<string>();
    for (let second = 0; second < MAX_INCREMENTAL_SAVES + 6; second++) {
      await ann.trySend("act", { type: "move", direction: second % 2 ? "left" : "right" });
      await advanceToSave(ann);
      if (second % 13 !== 0) continue;
      const stored = await withRooms((rooms) => rooms.load(ann.room.roomId));
      snapshots.add(stored.snapshot.toString("hex"));
      const { snapshot, journal } = await decodeRoom(stored);
      const replayed = replayJournal(snapshot.match.game, journal, BUILT_IN_REGISTRY);
      expect(replayed.game.save()).toEqual(controller.match.game.save());
      expect(await readJournal(replayed.journal)).toEqual(await readJournal(controller.match.journal));
    }
    expect(snapshots.size).toBe(2);
  });

  it("stores the Assist mark with the first assisted turn", async () => {
    const ann = await server.play("hunter", { seed: "orchard" });
    for (const assisted of [false, false, true]) {
      await ann.send("act", { type: "wait", assisted });
      await advanceToSave(ann);
    }
    const { snapshot } = await decodeRoom(await withRooms((rooms) => rooms.load(ann.room.roomId)));
    expect(snapshot.match.stints.filter(({ isAssisted }) => isAssisted)).toHaveLength(1);
  });

  it("splits a long game's events into several entries, which round-trip", async () => {
    const room = saveRoom(server.getController(await server.play("hunter", createHunterOptions(1))));
    const events = Array.from({ length: 1100 }, (_, round) => ({ event: { type: "called", round } }));
    const stored = await encodeRoom({ ...room, journal: { ...room.journal, events } });
    expect([stored.journal.length, (await decodeRoom(stored)).journal.events]).toEqual([3, events]);
  });

  it("gives every bot its turn after a snapshot that was taken in the middle of a round", async () => {
    const ann = await server.create({ seed: "orchard" });
    await ann.send("start");
    await ann.send("pause", { paused: true });
    await ann.send("step", { by: "turn" });
    const controller = server.getController(ann);
    const stored = await encodeRoom(saveRoom(controller));
    const linesSaved = countLines(controller.match.journal);
    await ann.send("step", { by: "round" });
    const journal = [...stored.journal, await encodeEntry(controller.match.journal, linesSaved)];

    const copy = new RoomController(controller.config, controller.dependencies);
    restoreRoom(copy, await decodeRoom({ ...stored, journal }));
    copy.dispose();
    expect(copy.match.runner.turnOrder).toEqual({ seats: controller.match.game.getTurnOrder(), moved: 0 });
  });

  it("resumes from the snapshot if the rules refuse a later turn", async () => {
    const { snapshot, journal } = saveRoom(server.getController(await server.play("hunter")));
    const linesAfterSnapshot = ['{"act":["hunter-1","up"]}', '{"act":["hunter-1","up"]}'];
    const replayed = replayJournal(
      snapshot.match.game,
      { ...journal, linesAfterSnapshot },
      BUILT_IN_REGISTRY,
    );
    expect([replayed.game.save(), replayed.journal.lines]).toEqual([snapshot.match.game, journal.lines]);
  });

  it("renews an idle room, even after it has been swept", async () => {
    const ann = await server.play("hunter", createHunterOptions(2));
    await ann.send("pause", { paused: true });
    await advanceToSave(ann);
    await queryRoom(ann, "delete from rooms");
    await server.advance(HOUR_MS);
    await advanceToSave(ann);
    const { snapshot } = await encodeRoom(saveRoom(server.getController(ann)));
    expect(await queryRoom(ann, "select hex(snapshot) as hex, entries from rooms")).toEqual([
      { hex: snapshot.toString("hex").toUpperCase(), entries: 1 },
    ]);
  });
});

describe("while storage fails", () => {
  const expectOneError = () =>
    expect(server.errorLogs.splice(0)).toEqual([expect.stringContaining("disk jammed")]);

  it("a game ends, and its replay is served and later saved", async () => {
    const ann = await server.play("hunter", createHunterOptions(1, createMeadow(3)));
    await injectWriteFailure("insert on replays");
    await server.playToEnd(ann);
    expect([(await fetchReplay(server, ann.results.replay)).status, await getHealth()]).toEqual([
      200,
      "degraded",
    ]);

    await query("drop trigger jam");
    await expect.poll(getHealth).toBe("ok");
    expect(await query(`select id from replays where id = '${ann.results.replay}'`)).toHaveLength(1);
    expectOneError();
  });

  it("for one room, that room stays in memory with its last save intact, and the others are saved", async () => {
    const [ann, bob] = [
      await server.play("hunter", createHunterOptions(2)),
      await server.play("hunter", createHunterOptions(2)),
    ];
    await waitForSaves(ann);
    const before = await queryRoom(ann, "select hex(snapshot) from rooms");
    await injectWriteFailure(`insert on room_journal when new.code = '${ann.room.roomId}'`);
    await server.playRounds(8);
    await server.leave(ann);
    await unload(bob);
    expect([isLoaded(ann), await queryRoom(ann, "select hex(snapshot) from rooms")]).toEqual([true, before]);

    await query("drop trigger jam");
    await server.advance(EMPTY_ROOM_TIMEOUT_MS);
    await expect.poll(() => isLoaded(ann)).toBe(false);
    for (const client of [ann, bob]) expect((await server.rejoin(client)).state.round).toBe(8);
    expectOneError();
  });

  it("an empty room is unloaded after MAX_FAILED_UNLOADS attempts", async () => {
    const ann = await server.create();
    await advanceToSave(ann);
    await injectWriteFailure("update on rooms");
    await server.leave(ann);
    for (let unloads = 0; unloads < MAX_FAILED_UNLOADS; unloads++) {
      expect(isLoaded(ann)).toBe(true);
      await server.advance(EMPTY_ROOM_TIMEOUT_MS);
      await waitForSaves(ann);
      await getHealth();
    }
    await expect.poll(() => isLoaded(ann)).toBe(false);
    expect(server.errorLogs.pop()).toContain("could not be saved");
    expectOneError();
    await advanceToSave(await server.create());
    expect(await getHealth()).toBe("ok");
  });

  it("to read, a join is told to try again", async () => {
    const ann = await server.create();
    await unload(ann);
    await query("alter table room_journal rename to mislaid");
    await expect(server.rejoin(ann)).rejects.toMatchObject({ code: JoinError.busy });
    expect(await getHealth()).toBe("degraded");
    await query("alter table mislaid rename to room_journal");
    await expect.poll(getHealth).toBe("ok");
    await server.rejoin(ann);
    expect(server.errorLogs.splice(0)).toEqual([expect.stringContaining("no such table")]);
  });
});

describe.each(Array.from({ length: ROOM_FORMAT }, (_, index) => index + 1))(
  "a room in format %i",
  (format) => {
    it.each([
      ["peaches", "hunter-1"],
      ["droppy", "catcher-1"],
    ])("opens, and plays its game of %s to the end", async (mode, seat) => {
      const file = new URL(`../testing/saved-rooms/${mode}-${format}.json`, import.meta.url);
      const { snapshot, journal } = JSON.parse(await readFile(file, "utf8")) as {
        snapshot: string;
        journal: string[];
      };
      const bytes = (base64: string) => Buffer.from(base64, "base64");
      const stored = { format, snapshot: bytes(snapshot), journal: journal.map(bytes) };
      const placeholder = await server.create();
      await unload(placeholder);
      await store(placeholder, stored);

      const ann = await server.join(placeholder, "Ann", "the token of Ann");
      expect(ann.state).toMatchObject({ phase: "playing", round: 40, host: ann.me.id, choices: { mode } });
      expect([ann.me.seat, ann.getReceived("chat").flat()]).toMatchObject([
        seat,
        [{ name: "Bob", text: "Hello 🍑" }],
      ]);
      await ann.send("stand");
      await fastForwardToEnd(ann);
      const playback = await loadPlayback(server, ann);
      expect(playback.getSnapshotAt(playback.length, undefined).round).toBe(ann.results.rounds);
    });
  },
);

it("delays the first join until the new room is saved, so that a crash cannot invalidate its link", async () => {
  const { rooms } = server.running.storage;
  const replace = rooms.replace.bind(rooms);
  let finishSaving;
  const slowSave = vi.spyOn(rooms, "replace").mockImplementationOnce(async (...save) => {
    await new Promise((resolve) => (finishSaving = resolve));
    return replace(...save);
  });
  const arrived = vi.fn();
  const creating = server.create().finally(arrived);
  await expect.poll(() => finishSaving).toBeDefined();
  // A complete second join takes longer than the remainder of the first would.
  await server.create();
  const arrivalsBeforeSave = arrived.mock.calls.length;
  finishSaving();
  slowSave.mockRestore();
  expect(await queryRoom(await creating, "select code from rooms")).toHaveLength(1);
  expect(arrivalsBeforeSave).toBe(0);
});
