import type { DroppySnapshot } from "@peaches/checker";
import type { ReactElement } from "react";
import { Button } from "../../ui/Button";
import { FailureNotice } from "./FailureNotice";
import type { DroppyFailure } from "./inspection";
import { type InspectorLinks, SourceLink } from "./SourceLink";
import "./inspector.css";

const NUMBER_FIELDS = ["playerCol", "playerPoints", "turnsLeft"] as const;

interface DroppyComparisonProps {
  readonly failure: DroppyFailure;
  readonly links: InspectorLinks;
}

/** The call at which a Droppy broke a rule: the board before it, and the expected board beside the actual one. */
export function DroppyComparison({ failure, links }: DroppyComparisonProps): ReactElement {
  const { method, item, definition, before, expected, actual, ownFields } = failure;
  return (
    <section className="droppy-comparison" aria-label="Inspector" tabIndex={0} data-own-keys>
      <FailureNotice failure={failure} links={links}>
        {failure.expectedText.startsWith("The board") ? <p>The marked cells differ.</p> : undefined}
      </FailureNotice>
      <div className="row">
        <p>
          After{" "}
          <code translate="no">
            {method}({item && JSON.stringify(item)})
          </code>{" "}
          {definition ? <SourceLink definition={definition} links={links} /> : <small>provided</small>}
        </p>
        <Button
          className="small"
          icon="book"
          aria-label="Reference for Droppy"
          onClick={() => links.onOpenReference("Droppy")}
        >
          Droppy
        </Button>
      </div>
      <div className="compared-boards">
        <BoardFigure title="Expected" snapshot={expected} other={actual} />
        <BoardFigure title="Yours" snapshot={actual} other={expected} />
        <BoardFigure title="Before the call" snapshot={before} other={before} />
        {ownFields.length > 0 && (
          <div>
            <h2>Your fields</h2>
            <ul className="field-list" translate="no">
              {ownFields.map(({ name, text }) => (
                <li key={name}>
                  <code>
                    <b>{name}</b>: {text}
                  </code>
                </li>
              ))}
            </ul>
          </div>
        )}
      </div>
    </section>
  );
}

interface BoardFigureProps {
  readonly title: string;
  readonly snapshot: DroppySnapshot;
  /** Each cell and field that differs from this is marked. */
  readonly other: DroppySnapshot;
}

function BoardFigure({ title, snapshot, other }: BoardFigureProps): ReactElement {
  const { board, playerCol } = snapshot;
  const columnCount = Math.max(1, ...board.map((row) => row.length));
  return (
    <figure aria-label={title} data-board={title}>
      <h2>{title}</h2>
      <table translate="no">
        <tbody>
          {board.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => {
                const text = cell ?? "null";
                return (
                  <td key={column} data-empty={cell === null}>
                    {cell === other.board[row]?.[column] ? text : <mark>{text}</mark>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
        <tfoot aria-hidden="true">
          <tr>
            {Array.from({ length: columnCount }, (_, column) => (
              <td key={column}>{column === playerCol && "▲"}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      <ul className="field-list" translate="no">
        {NUMBER_FIELDS.filter((name) => name in snapshot).map((name) => {
          const text = `${name}: ${snapshot[name]}`;
          return (
            <li key={name}>
              <code>{Object.is(snapshot[name], other[name]) ? text : <mark>{text}</mark>}</code>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}
