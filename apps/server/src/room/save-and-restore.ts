import { GAMES, PeachesGame, type SeatId } from "@peaches/rules";
import { LocalRunner, type MatchRunner } from "@peaches/sandbox";
import { RoomScenario } from "../match/room-scenario";
import { type Journal, replayJournal, type SavedMatch } from "../match/saved-match";
import { removeUnknownRoles } from "./room-config";
import type { SavedRoom } from "./saved-room";
import type { RoomController } from "./room-controller";

/** The result shares data with the room, so encode it before the room changes. */
export function saveRoom(room: RoomController): SavedRoom {
  const { unrestored } = room;
  if (unrestored && !unrestored.error) return unrestored.savedRoom;
  if (unrestored && unrestored.error === room.mods.error)
    return saveUnrestoredGame(room, unrestored.savedRoom);
  const { config, seating, pacer, gameNumber, match, results, scenarios, peachesLineUp } = room;
  const maps = [
    ...(match?.game instanceof PeachesGame ? match.game.world.map : []),
    ...(scenarios.peaches?.map ?? []),
  ];
  const roles = seating.seats.map(({ role }) => role);
  return {
    snapshot: {
      choices: config,
      hold: pacer.hold,
      speed: pacer.speed,
      gameNumber,
      results,
      scenario: scenarios.peaches?.file,
      droppyScenario: scenarios.droppy?.file,
      peachesLineUp,
      mods: room.mods.registry ? [] : room.dependencies.registry.getRequiredMods(maps, roles),
      ownMods: room.mods.save(),
      daily: room.daily,
      ...(room.suspendedScenario && { suspendedScenario: room.suspendedScenario }),
      project: room.project?.save(),
      people: room.people.save(),
      seating: seating.save(),
      chat: room.chat.recent,
      match: match?.save(),
    },
    journal: match?.journal ?? { events: [], samples: [], lines: [] },
  };
}

/**
 * Keeps the game as it was saved, so that the next opening retries it, with the current people, chat and
 * offers.
 */
function saveUnrestoredGame(
  { mods, people, chat }: RoomController,
  { snapshot, journal }: SavedRoom,
): SavedRoom {
  const savedMods = mods.save();
  const ownMods = savedMods && { ...savedMods, fault: snapshot.ownMods?.fault };
  return { snapshot: { ...snapshot, ownMods, people: people.save(), chat: chat.recent }, journal };
}

/**
 * Call on a new controller, and call `reconcileState` afterwards. A game without room mods is restored before
 * this returns. One with them needs a sandbox, and the returned promise resolves once that has finished.
 */
export function restoreRoom(room: RoomController, savedRoom: SavedRoom): Promise<void> | undefined {
  const { snapshot } = savedRoom;
  if (snapshot.ownMods) room.mods.restore(snapshot.ownMods);
  const { registry } = room;
  const { people, seating, chat, match } = snapshot;
  const { mode, lineUp, worldKind = "rings" } = snapshot.choices;
  const keepHost = people.keeper !== undefined;
  room.config = {
    ...snapshot.choices,
    worldKind,
    keepHost,
    lineUp: removeUnknownRoles(lineUp, mode, registry),
  };
  room.pacer.hold = snapshot.hold;
  room.pacer.speed = snapshot.speed;
  room.gameNumber = snapshot.gameNumber;
  room.results = snapshot.results;
  room.daily = snapshot.daily;
  room.people.restore(people, () => room.reconcileState());
  room.seating.restore(mode, seating);
  room.chat.recent = chat;
  room.scenarios.peaches = snapshot.scenario && new RoomScenario(snapshot.scenario, registry);
  room.scenarios.droppy = snapshot.droppyScenario && new RoomScenario(snapshot.droppyScenario, registry);
  room.suspendedScenario = snapshot.suspendedScenario;
  room.peachesLineUp =
    snapshot.peachesLineUp && removeUnknownRoles(snapshot.peachesLineUp, "peaches", registry);
  if (match && room.mods.registry) return restoreSandboxedGame(room, match, savedRoom);
  if (match) restoreLocalGame(room, match, savedRoom.journal);
  return undefined;
}

function restoreLocalGame(room: RoomController, saved: SavedMatch, savedJournal: Journal): void {
  const { game, journal } = replayJournal(saved.game, savedJournal, room.registry);
  // A round that was partly played at the snapshot has closed since.
  const closingOrder = journal.lines.length > savedJournal.lines.length ? undefined : saved.closingOrder;
  const runner = new LocalRunner(game, { ...saved, people: getDrivenSeats(room, saved), closingOrder });
  resumeMatch(room, runner, saved, journal);
}

async function restoreSandboxedGame(
  room: RoomController,
  saved: SavedMatch,
  savedRoom: SavedRoom,
): Promise<void> {
  room.lifecycle = "restoring";
  room.unrestored = { savedRoom };
  const runner = await room.mods.openRunner(
    { type: "restore", saved, people: getDrivenSeats(room, saved) },
    GAMES[room.config.mode].getCatalogue(room.registry),
  );
  if (room.isDisposed) return;
  room.lifecycle = "open";
  const { error } = room.mods;
  room.unrestored = !runner && error ? { savedRoom, error } : undefined;
  if (runner) resumeMatch(room, runner, saved, savedRoom.journal);
  else room.returnToLobby();
}

function getDrivenSeats({ people }: RoomController, { drivers }: SavedMatch): SeatId[] {
  return drivers.filter(({ person }) => people.findById(person)).map(({ seat }) => seat);
}

function resumeMatch(room: RoomController, runner: MatchRunner, saved: SavedMatch, journal: Journal): void {
  const { people, seating, pacer } = room;
  room.openMatch(runner, saved.seed, {
    saved,
    journal,
    owners: seating.held,
    findPerson: (id) => people.findById(id),
  });
  if (pacer.hold === "countdown") pacer.setHold("countdown");
}
