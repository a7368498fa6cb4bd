import { type Identity, isGrove, type Position, type View } from "@peaches/rules";
import type { Scene } from "../scene";

/** The player data that the renderer draws. */
export interface ScenePlayer extends Identity {
  readonly role: string;
  readonly at: Position;
  readonly isOwnPlayer: boolean;
  readonly isOut: boolean;
  readonly isCalling: boolean;
  readonly isLame: boolean;
  readonly isHiding: boolean;
  readonly canDash: boolean;
  /** The peaches that a Helper is carrying Home for others. */
  readonly load: number;
  readonly health: number | undefined;
  readonly peaches: number | undefined;
}

/** Whether a player of `role` at `at` is a Thief hidden in a grove. */
export function isHiding(view: View, role: string, at: Position): boolean {
  return view.settings.thiefHides && role === "thief" && isGrove(view.tileAt(at));
}

/** Lists the players to draw. The local player is first, at `predictedPosition`. */
export function listScenePlayers({
  view,
  predictedPosition,
}: Pick<Scene, "view" | "predictedPosition">): ScenePlayer[] {
  const { you } = view;
  const others = view.players.filter(({ id, status }) => id !== you?.id && status !== "retired");
  // A seat on standby is not in `view.players`, so the local player is read from `view.you`.
  const ownEntries = you
    ? [{ player: you, role: view.role ?? "", at: predictedPosition ?? you.at, notes: you.notes }]
    : [];
  const otherEntries = others.map((player) => ({ player, role: player.role, at: player.at, notes: player }));
  return [...ownEntries, ...otherEntries].map(({ player, role, at, notes }) => ({
    id: player.id,
    role,
    at: [at[0], at[1]],
    name: player.name,
    colour: player.colour,
    isOwnPlayer: player.id === you?.id,
    isOut: player.status === "out",
    isCalling: view.home.calls.some(({ caller, isForLoad }) => caller === player.id && !isForLoad),
    isLame: notes.lame === true,
    isHiding: isHiding(view, role, at),
    canDash: player.id === you?.id ? Boolean(you.notes.dash) : view.settings.purse && role === "helper",
    load: notes.load ?? 0,
    health: player.status === "standby" ? undefined : player.health,
    peaches: player.peaches,
  }));
}
