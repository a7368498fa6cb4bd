import {
  type Catalogue,
  createStaticView,
  createWorldView,
  type DroppyView,
  type GameState,
  type Identity,
  type Position,
  type SeatId,
  type TurnOrder,
  type View,
  type Viewpoint,
  type WorldFacts,
} from "@peaches/rules";
import type { GameConfig, RoomOptions } from "./client-messages";
import type { Hold, Phase } from "./constants";
import type { ModId, PersonId, Results } from "./server-messages";

export type { Catalogue, TurnOrder, WorldFacts };

/** The scenario that a room plays instead of generated worlds. */
export interface ScenarioInfo {
  /** The file name. */
  readonly name: string;
  readonly description: string;
  /** If false, the host chooses the seats. */
  readonly hasOwnSeats: boolean;
  /** Why the team cannot win it. */
  readonly warning?: string;
}

/** A mod that has been offered to the room. */
export interface ModInfo {
  readonly id: ModId;
  /** The file name. */
  readonly name: string;
  readonly owner: PersonId;
  readonly accepted: boolean;
}

/** A mod error that stopped the game or prevented its start. */
export interface ModErrorInfo {
  /** Absent if the error cannot be attributed to one mod. */
  readonly mod?: ModId;
  /** The file that contains `line`, if it is one of the mod's imports. */
  readonly file?: string;
  readonly line?: number;
  readonly cause: string;
  /** The full message: the mod's owner, the line and the cause. */
  readonly text: string;
}

/** Says that a project's file is not in a game as written, or does nothing yet. */
export interface ClassNotice {
  /** `failed`: it is left out. `skeleton`: it is unedited. `duplicate`: another member's file has that class. */
  readonly type: "failed" | "skeleton" | "duplicate";
  readonly ownerName: string;
  readonly fileName: string;
  /** The full message. */
  readonly text: string;
}

/** The project whose classes a room plays. */
export interface ProjectRoomInfo {
  readonly id: string;
  readonly name: string;
  /** True while a sandbox is validating its classes. */
  readonly isLoading: boolean;
  /** True if its files or members have changed since the room loaded them. */
  readonly isOutdated: boolean;
  /** `seat` is absent if the member's role has no seat left. */
  readonly members: readonly {
    readonly person: PersonId;
    readonly name: string;
    readonly role: string;
    readonly seat?: SeatId;
  }[];
  readonly notices: readonly ClassNotice[];
}

export interface SeatInfo extends Identity {
  readonly role: string;
  readonly driver: "human" | "bot";
  /** Set also while a bot only covers the seat. */
  readonly owner: PersonId | undefined;
}

export interface PersonInfo {
  readonly id: PersonId;
  readonly name: string;
  /** True for a user's program. */
  readonly isBot: boolean;
  /** Undefined while disconnected. */
  readonly sessionId: string | undefined;
  readonly seat: SeatId | undefined;
  readonly ready: boolean;
  /** True while they are disconnected and the `turns` pace waits for them. */
  readonly isExpected: boolean;
  /** True while a bot drives their idle Helper, until their next action. */
  readonly isCovered: boolean;
  /** True while they are absent and would become the host by returning. */
  readonly precedesHost: boolean;
  /** Running totals over this room's games. */
  readonly games: number;
  readonly wins: number;
  readonly total: number;
}

export interface Thought {
  /** A description of the bot's last intent, such as "step left". */
  readonly action: string;
  readonly goal: string;
  readonly reason: string;
  readonly path: readonly Position[];
}

export type ViewScope = "lobby" | Viewpoint["scope"];

/** The driver state that a viewpoint shows. The rules do not track it. */
export interface ViewDriverState {
  readonly thoughts: Readonly<Record<SeatId, Thought>>;
  readonly turnOrder: TurnOrder;
  readonly hasTurn: boolean;
  readonly lastSeq: number;
}

/** Everything that one viewpoint shows, as a client reads it from its view schema. */
export interface ViewSnapshot extends ViewDriverState {
  readonly scope: ViewScope;
  readonly seat?: SeatId;
  /** Only in a game of Peaches. */
  readonly view?: View;
  /** The board of the viewed seat. */
  readonly droppy?: DroppyView;
  /** Every board of a Droppy race. */
  readonly race: Readonly<Record<SeatId, DroppyView>>;
}

/** All boards of a race are public. Side-game boards are private, so a Peaches game returns none. */
export function getRaceBoards(state: GameState): ViewSnapshot["race"] {
  const boards = (state.world ? [] : state.seats).flatMap((seat) => {
    const { droppy } = state.getSeatState(seat);
    return droppy ? [[seat, droppy]] : [];
  });
  return Object.fromEntries(boards);
}

export function createViewSnapshot(
  state: GameState,
  viewpoint: Viewpoint,
  driverState: ViewDriverState,
): ViewSnapshot {
  const { scope, seat } = viewpoint;
  const droppy = seat === undefined ? undefined : state.getSeatState(seat).droppy;
  const [liveView, map] = [createWorldView(state, viewpoint), state.world?.getMap(viewpoint)];
  return {
    scope,
    seat,
    view: liveView && map && createStaticView(liveView, map),
    droppy,
    race: getRaceBoards(state),
    ...driverState,
  };
}

export const LOBBY_VIEW_SNAPSHOT: ViewSnapshot = {
  scope: "lobby",
  race: {},
  thoughts: {},
  turnOrder: { seats: [], moved: 0 },
  hasTurn: false,
  lastSeq: 0,
};

/** The state that all clients of a room share. */
export interface RoomInfo {
  readonly phase: Phase;
  readonly hold: Hold;
  readonly countdown: number;
  readonly speed: number;
  readonly game: number;
  readonly round: number;
  readonly stockpile: number;
  /** Whether spectators get only what the team knows. */
  readonly restrictsSpectators: boolean;
  readonly host: PersonId | undefined;
  readonly choices: Omit<GameConfig, "lineUp"> & RoomOptions;
  readonly catalogue: Catalogue;
  readonly scenario?: ScenarioInfo;
  /** Absent in a replay, and on a server that has disabled mods. */
  readonly mods?: readonly ModInfo[];
  /** Pauses the game, and remains in the lobby until the accepted mods change or another game starts. */
  readonly modFault?: ModErrorInfo;
  /** The date of a daily game. */
  readonly daily?: string;
  /** True if this room has already played that daily game, so this one is practice. */
  readonly isDailyRetry?: boolean;
  /** The seconds until the next game replaces the results, as the host has announced. */
  readonly nextGameSeconds?: number;
  readonly project?: ProjectRoomInfo;
  readonly world: WorldFacts | undefined;
  readonly results: Results | undefined;
  readonly seats: readonly SeatInfo[];
  readonly people: readonly PersonInfo[];
}

/** The synchronised state as plain data. Immutable, except for its view's map. */
export interface RoomSnapshot extends RoomInfo {
  readonly viewSnapshot: ViewSnapshot;
}
