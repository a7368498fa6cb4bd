import {
  type CellPatch,
  createWorldView,
  type GameState,
  getCellPatches,
  type Patch,
  type PlayerId,
  type PlayerView,
  type SeatChange,
  type SeatId,
  type Self,
  type View,
  type Viewpoint,
} from "@peaches/rules";
import { writeBoard, writeRace } from "./droppy-state";
import { deleteAllExcept, syncValues, upsertEntry } from "./schema-sync";
import { getRaceBoards, LOBBY_VIEW_SNAPSHOT, type ViewDriverState } from "./snapshot";
import {
  PLAYER_FIELDS,
  PLAYER_IDENTITY_FIELDS,
  THOUGHT_FIELDS,
  ThoughtState,
  type ViewState,
  VisiblePlayerState,
  YOU_FIELDS,
  type YouState,
} from "./state";
import { MapWriter } from "./write-map";

export function writeLobbyView(schema: ViewState): void {
  schema.scope = LOBBY_VIEW_SNAPSHOT.scope;
  schema.seat = "";
  writeBoard(schema.droppy, undefined);
  writeBoard(schema.raceBoard, undefined);
  writeDriverState(schema, LOBBY_VIEW_SNAPSHOT, undefined);
}

/** The parts of a view that are outdated in its schema. */
class ViewChanges {
  readonly cells: CellPatch[] = [];
  readonly you: Partial<Self>[] = [];
  /** The seats whose player has changed, or whose board has in a race. */
  readonly seats: SeatId[] = [];
  /** Whether the set of visible players, or what is visible of them, may have changed. */
  hasNewVisibility = false;
  hasNewBoard = false;
  hasNewHome = false;
}

/** An entry of a view's `players`, with the value that it holds. */
interface WrittenPlayer {
  readonly entry: VisiblePlayerState;
  player: PlayerView;
}

/** Keeps one viewpoint's schema synchronised with a game. It writes only what the rules' patches mark as changed. */
export class ViewWriter {
  private readonly view: View | undefined;
  private readonly mapWriter: MapWriter | undefined;
  private readonly writtenPlayers = new Map<PlayerId, WrittenPlayer>();
  private driverState: ViewDriverState | undefined;
  private changes: ViewChanges | undefined;

  constructor(
    private readonly schema: ViewState,
    private readonly state: GameState,
    private readonly viewpoint: Viewpoint,
  ) {
    const { scope, seat } = viewpoint;
    const view = createWorldView(state, viewpoint);
    this.view = view;
    schema.scope = scope;
    schema.seat = seat ?? "";
    this.writeOwnBoard();
    writeRace(schema, getRaceBoards(state));
    if (!view || !state.world) return;
    if (view.you) writeYou(schema.you, [view.you], view.you);
    writeHome(schema, view);
    this.writePlayers(view.players);
    this.mapWriter = new MapWriter(schema, state.world.getMap(viewpoint));
  }

  /** Whether a patch since the last `write` affects this view. */
  get hasChanges(): boolean {
    return this.changes !== undefined;
  }

  /** Marks what `patch` changes in this view, for the next `write`. */
  addPatch(patch: Patch): void {
    for (const change of patch.seats) this.addSeatChange(change);
    if (patch.gone.length > 0) this.markChanged().hasNewVisibility = true;
    if (patch.home) this.markChanged().hasNewHome = true;
    for (const cell of getCellPatches(this.viewpoint, patch)) this.markChanged().cells.push(cell);
  }

  /** The added patches must end at the game's current state. */
  write(driverState: ViewDriverState): void {
    const { schema, view, changes } = this;
    writeDriverState(schema, driverState, this.driverState);
    this.driverState = driverState;
    if (!changes) return;
    this.changes = undefined;
    if (changes.hasNewBoard) this.writeOwnBoard();
    if (!view) return writeRace(schema, getRaceBoards(this.state));
    if (changes.you.length > 0 && view.you) writeYou(schema.you, changes.you, view.you);
    if (changes.hasNewHome) writeHome(schema, view);
    if (changes.cells.length > 0) this.mapWriter?.write(changes.cells);
    if (changes.hasNewVisibility) this.writePlayers(view.players);
    else if (changes.seats.length > 0) this.writePlayers(view.players, changes.seats);
  }

  private markChanged(): ViewChanges {
    return (this.changes ??= new ViewChanges());
  }

  private addSeatChange({ seat, fields }: SeatChange): void {
    const viewer = this.viewpoint.seat;
    const { you } = fields;
    if (seat === viewer) {
      if (you) this.markChanged().you.push(you);
      if ("droppy" in fields) this.markChanged().hasNewBoard = true;
    }
    if ((viewer === undefined || seat === viewer) && (fields.sees || fields.follows))
      this.markChanged().hasNewVisibility = true;
    if (!this.view || (you && this.isSeatVisible(seat))) this.markChanged().seats.push(seat);
  }

  /** It may return true for a seat that the view hides. `View.players` applies the fog. */
  private isSeatVisible(seat: SeatId): boolean {
    if (this.viewpoint.seat === undefined) return true;
    const { sees, follows } = this.state.getSeatState(this.viewpoint.seat);
    return follows.includes(seat) || sees.includes(seat);
  }

  private writeOwnBoard(): void {
    const { seat } = this.viewpoint;
    writeBoard(this.schema.droppy, seat === undefined ? undefined : this.state.getSeatState(seat).droppy);
  }

  /** If `changedSeats` is given, the existing entries of other seats are up to date. */
  private writePlayers(players: readonly PlayerView[], changedSeats?: readonly SeatId[]): void {
    const { writtenPlayers } = this;
    for (const player of players) {
      const written = writtenPlayers.get(player.id);
      if (!written) {
        this.addPlayer(player);
      } else if (!changedSeats || changedSeats.includes(player.seat)) {
        writePlayer(written.entry, player, written.player);
        written.player = player;
      }
    }
    if (writtenPlayers.size === players.length) return;
    for (const id of writtenPlayers.keys()) {
      if (players.some((player) => player.id === id)) continue;
      writtenPlayers.delete(id);
      this.schema.players.delete(id);
    }
  }

  private addPlayer(player: PlayerView): void {
    const entry = new VisiblePlayerState();
    PLAYER_IDENTITY_FIELDS.write(entry, player);
    writePlayer(entry, player);
    this.schema.players.set(player.id, entry);
    this.writtenPlayers.set(player.id, { entry, player });
  }
}

function writeDriverState(
  schema: ViewState,
  driverState: ViewDriverState,
  previous: ViewDriverState | undefined,
): void {
  const { thoughts, turnOrder, hasTurn, lastSeq } = driverState;
  if (hasTurn !== previous?.hasTurn) schema.you.hasTurn = hasTurn;
  if (lastSeq !== previous?.lastSeq) schema.you.lastSeq = lastSeq;
  if (turnOrder !== previous?.turnOrder) schema.turnOrder = JSON.stringify(turnOrder);
  if (thoughts === previous?.thoughts) return;
  for (const [seat, thought] of Object.entries(thoughts)) {
    if (thought !== previous?.thoughts[seat])
      upsertEntry(schema.thoughts, ThoughtState, THOUGHT_FIELDS, seat, thought);
  }
  deleteAllExcept(schema.thoughts, new Set(Object.keys(thoughts)));
}

/** Omits the stockpile, which changes often and is in the room's shared state. */
function writeHome(schema: ViewState, { home: { stockpile: _stockpile, ...home } }: View): void {
  schema.home = JSON.stringify(home);
}

function writePlayer(entry: VisiblePlayerState, player: PlayerView, previous?: PlayerView): void {
  const { at } = player;
  if (at[0] !== previous?.at[0]) entry.row = at[0];
  if (at[1] !== previous?.at[1]) entry.col = at[1];
  PLAYER_FIELDS.write(entry, player, previous);
}

/** `name` and `colour` are in `seats`. */
const STRUCTURAL_FIELDS: readonly string[] = ["at", "ripeness", "name", "colour"];

function isDetail(name: string): boolean {
  return !YOU_FIELDS.has(name) && !STRUCTURAL_FIELDS.includes(name);
}

/** `changes` are in order, and end at `you`. */
function writeYou(schema: YouState, changes: readonly Partial<Self>[], you: Self): void {
  let hasNewDetails = false;
  for (const change of changes) {
    for (const name in change) {
      if (name === "at") [schema.row, schema.col] = you.at;
      else if (name === "ripeness") syncValues(schema.ripeness, new Map(Object.entries(you.ripeness)));
      else if (YOU_FIELDS.has(name)) YOU_FIELDS.writeField(schema, name, you[name as keyof Self]);
      else hasNewDetails ||= isDetail(name);
    }
  }
  if (!hasNewDetails) return;
  const details: Record<string, unknown> = {};
  for (const name in you) if (isDetail(name)) details[name] = you[name as keyof Self];
  schema.details = JSON.stringify(details);
}
