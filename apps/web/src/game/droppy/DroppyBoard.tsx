import { type Colour, type DroppyItem, type DroppyView, formatCatchMessage } from "@peaches/rules";
import { type CSSProperties, type PointerEvent, type ReactElement, useMemo, useRef, useState } from "react";
import { createCharacterSvg } from "../../art/characters";
import { CANOPY_URL, CLOUDS_URL, MEADOW_URL } from "../../art/droppy-background";
import type { IconName } from "../../art/icons";
import { toSvgDataUrl } from "../../art/svg";
import { clamp } from "../../renderer/geometry";
import { Icon } from "../../ui/Icon";
import { describeBoard } from "./describe-board";
import { updateFallState } from "./fall-state";
import { getEffectLabel, getItemImageUrl } from "./item-display";
import "./DroppyBoard.css";
import "./animations.css";

/** Converts numbers to CSS custom properties: `{ turn: 3 }` becomes `--turn: 3`. */
function toCssVariables(values: Readonly<Record<string, number>>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

export interface CaughtItem {
  /** Unique per catch, so that catching the same item twice animates twice. */
  readonly id: number;
  readonly item: DroppyItem;
}

interface CatcherProps {
  readonly colour: Colour;
  readonly column: number;
  readonly lastCatch: CaughtItem | undefined;
  readonly hasPurse: boolean;
}

function Catcher({ colour, column, lastCatch, hasPurse }: CatcherProps): ReactElement {
  const imageUrl = useMemo(() => toSvgDataUrl(createCharacterSvg("catcher", colour)), [colour]);
  const effect = lastCatch && getEffectLabel(lastCatch.item, hasPurse);
  return (
    <div className="droppy-catcher" style={toCssVariables({ lane: column })}>
      {/* Changing `key` restarts the animations. */}
      <div key={lastCatch?.id} data-caught={lastCatch?.item.type}>
        <img src={imageUrl} alt="" />
        {effect && <span className="droppy-effect">{effect}</span>}
      </div>
    </div>
  );
}

/** Items have fixed offsets in one container, so a single CSS transition per round moves them all. */
function FallingItems({ view }: { view: DroppyView }): ReactElement {
  const [previousState, setPreviousState] = useState(() => updateFallState(undefined, view));
  const fallState = updateFallState(previousState, view);
  if (fallState !== previousState) setPreviousState(fallState);

  return (
    <div key={fallState.resetCount} className="droppy-items" style={toCssVariables({ turn: fallState.turn })}>
      {fallState.items.map(({ item, column, enteredTurn, isMissed }) => (
        <img
          key={`${enteredTurn} ${column}`}
          className="droppy-item"
          data-missed={isMissed}
          style={toCssVariables({ lane: column, entered: enteredTurn })}
          src={getItemImageUrl(item)}
          alt=""
        />
      ))}
    </div>
  );
}

const LOW_TURN_COUNT = 20;
const SINGULARS = { points: "point", coins: "coin", turns: "turn" };

interface BoardScoreProps {
  readonly icon: IconName;
  readonly name: keyof typeof SINGULARS;
  readonly value: number;
  readonly isLow?: boolean;
}

function BoardScore({ icon, name, value, isLow = false }: BoardScoreProps): ReactElement {
  return (
    <p className="droppy-score" data-low={isLow} data-negative={value < 0}>
      <Icon name={icon} />
      <b data-testid={`droppy-${name}`}>{value}</b> <span>{value === 1 ? SINGULARS[name] : name}</span>
    </p>
  );
}

/** Shows the `purse` balance if there is one, and otherwise the board's points and remaining turns. */
function BoardScores({ view, purse }: { view: DroppyView; purse?: number }): ReactElement {
  const isLow = view.turnsLeft <= LOW_TURN_COUNT;
  return (
    <div className="droppy-scores">
      {purse === undefined ? (
        <>
          {" "}
          <BoardScore icon={view.points < 0 ? "warning" : "star"} name="points" value={view.points} />
          <BoardScore icon={isLow ? "warning" : "clock"} name="turns" value={view.turnsLeft} isLow={isLow} />
        </>
      ) : (
        <BoardScore icon="purse" name="coins" value={purse} />
      )}
    </div>
  );
}

interface DroppyBoardProps {
  readonly view: DroppyView;
  readonly colour: Colour;
  readonly roundMs: number;
  /** The predicted column, which overrides `view.column`. */
  readonly column?: number;
  readonly lastCatch?: CaughtItem;
  /** The balance of Home's purse, if catches are paid into it. */
  readonly purse?: number;
  /** Renders a small board with no screen reader announcements. */
  readonly isCompact?: boolean;
  readonly isPaused?: boolean;
  /** Announces the board on every turn. There is time for that only in the `turns` pace. */
  readonly isReadAloud?: boolean;
  /** Called for a click, a tap or a drag over a column. */
  onColumnSelect?(column: number): void;
  readonly label: string;
}

const BACKDROP_STYLE = { backgroundImage: `url("${CLOUDS_URL}"), url("${MEADOW_URL}")` };
const CANOPY_STYLE = { backgroundImage: `url("${CANOPY_URL}")` };

function getPointerColumn(event: PointerEvent, columnCount: number): number {
  const { left, width } = event.currentTarget.getBoundingClientRect();
  const column = Math.floor(((event.clientX - left) / width) * columnCount);
  return clamp(column, 0, columnCount - 1);
}

/** A Droppy board, scaled to fit its parent. */
export function DroppyBoard(props: DroppyBoardProps): ReactElement {
  const {
    view,
    colour,
    roundMs,
    lastCatch,
    isCompact = false,
    isPaused = false,
    onColumnSelect,
    label,
  } = props;
  const column = props.column ?? view.column;
  const lastPointerColumn = useRef<number>(undefined);

  function selectColumn(event: PointerEvent): void {
    const pointerColumn = getPointerColumn(event, view.cols);
    if (pointerColumn !== lastPointerColumn.current) onColumnSelect?.(pointerColumn);
    lastPointerColumn.current = pointerColumn;
  }

  function handlePointerDown(event: PointerEvent): void {
    // On macOS, Ctrl+click opens the context menu and no `pointerup` follows.
    if (!onColumnSelect || event.button !== 0 || event.ctrlKey) return;
    // Pointer capture keeps a drag working outside the board.
    event.currentTarget.setPointerCapture(event.pointerId);
    lastPointerColumn.current = undefined;
    selectColumn(event);
  }

  function handlePointerMove(event: PointerEvent): void {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) selectColumn(event);
  }

  return (
    <div
      className="droppy-board"
      role="group"
      aria-label={label}
      data-column={column}
      data-compact={isCompact}
      data-still={isPaused || view.turnsLeft <= 0}
      data-steerable={onColumnSelect !== undefined}
      style={toCssVariables({ columns: view.cols, rows: view.rows, "round-ms": roundMs })}
    >
      <div className="droppy-field" onPointerDown={handlePointerDown} onPointerMove={handlePointerMove}>
        <div className="droppy-picture" style={BACKDROP_STYLE} aria-hidden="true">
          <div className="droppy-beam" style={toCssVariables({ lane: column })} />
          <FallingItems view={view} />
          <Catcher
            colour={colour}
            column={column}
            lastCatch={lastCatch}
            hasPurse={props.purse !== undefined}
          />
          <div className="droppy-canopy" style={CANOPY_STYLE} />
        </div>
        <BoardScores view={view} purse={props.purse} />
        {!isCompact && (
          <>
            <p className="droppy-announcement" role="status">
              {lastCatch && <span key={lastCatch.id}>{formatCatchMessage(lastCatch.item)}</span>}
            </p>
            <p className="droppy-description" aria-live={props.isReadAloud ? "polite" : "off"}>
              {describeBoard(view, column)}
            </p>
          </>
        )}
      </div>
    </div>
  );
}
