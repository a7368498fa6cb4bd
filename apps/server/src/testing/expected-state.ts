import {
  createViewSnapshot,
  LOBBY_VIEW_SNAPSHOT,
  type RoomSnapshot,
  type ViewSnapshot,
} from "@peaches/protocol";
import { formatPlayerName, toPosition, type View } from "@peaches/rules";
import { getDriverState, getViewpoint } from "../match/viewpoint";
import { getRoomFacts } from "../room/room-facts";
import type { RoomController } from "../room/room-controller";
import { requireDefined } from "./test-client";

/** The state that a connection should have, computed from the controller without the schema. */
export function getExpectedState(controller: RoomController, sessionId: string): unknown {
  const person = requireDefined(controller.people.all.find((other) => other.sessionId === sessionId));
  const getName = (seat: string | undefined, botName: string) =>
    controller.seating.getOwner(seat ?? "")?.name ?? formatPlayerName({ id: seat ?? "", name: botName });
  const { match } = controller;
  const viewpoint = getViewpoint(controller, person);
  const viewSnapshot = match
    ? createViewSnapshot(match.game.state, viewpoint, getDriverState(match, viewpoint))
    : LOBBY_VIEW_SNAPSHOT;
  return flattenSnapshot({ ...getRoomFacts(controller), viewSnapshot }, getName);
}

type GetName = (seat: string | undefined, botName: string) => string;

/** Converts a snapshot to comparable data, replacing a view's methods with their results. */
export function flattenSnapshot(snapshot: RoomSnapshot, getName: GetName = (_seat, name) => name): unknown {
  const { view, race, ...viewSnapshot } = snapshot.viewSnapshot;
  return {
    ...snapshot,
    people: indexById(snapshot.people),
    viewSnapshot: { ...viewSnapshot, race: flattenRace(race), view: view && flattenView(view, getName) },
  };
}

function flattenView(view: View, getName: GetName): unknown {
  const { rows, cols, settings, seat, role, round, home, you, droppy } = view;
  const cells = Array.from({ length: rows * cols }, (_, cell) => toPosition(view, cell));
  return {
    ...{ rows, cols, settings, seat, role, round, home, droppy },
    you: you && { ...you, name: getName(seat, you.name) },
    players: indexById(
      view.players.map((player) => ({ ...player, name: getName(player.seat, player.name) })),
    ),
    places: view.places(),
    clues: cells.map((at) => view.cluesAt(at)).join(),
  };
}

/** For a catcher who has finished, only the numbers are sent. */
function flattenRace(race: ViewSnapshot["race"]): unknown {
  return Object.entries(race).map(([seat, board]) =>
    board.turnsLeft > 0 ? { seat, ...board } : { seat, column: board.column, points: board.points },
  );
}

function indexById<T extends { id: string }>(items: readonly T[]): Record<string, T> {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}
