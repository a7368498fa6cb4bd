import type { Playback } from "@peaches/replay";
import type { ReactElement } from "react";
import type { InspectedObject, RecordedCall } from "./inspection";
import { type FieldState, getFieldStates, getRecentCalls } from "./object-history";
import { type InspectorLinks, SourceLink } from "./SourceLink";

const LISTED_STEP_COUNT = 8;

interface ObjectDetailsProps {
  readonly object: InspectedObject;
  readonly playback: Playback;
  readonly position: number;
  readonly links: InspectorLinks;
  onSeek(position: number): void;
}

/** The fields of `object` at `position`, and the calls made on it until then. */
export function ObjectDetails({
  object,
  playback,
  position,
  links,
  onSeek,
}: ObjectDetailsProps): ReactElement {
  if (position < object.firstPosition)
    return (
      <p>
        <bdi>{object.label}</bdi> is not in the game yet.{" "}
        <button type="button" className="inspector-link" onClick={() => onSeek(object.firstPosition)}>
          Go to round {getRoundOfStep(playback, object.firstPosition)}
        </button>
      </p>
    );
  // Playback shows only the ends of rounds, so there the whole round's changes are marked.
  const round = getRoundOfStep(playback, position);
  const isRoundEnd = playback.getRoundAt(position) === round;
  const baseline = isRoundEnd ? playback.getRoundPosition(round - 1) : position - 1;
  const fields = getFieldStates(object, position, baseline);
  const ownFields = fields.filter(({ isProvided }) => !isProvided);
  const steps = getRecentCalls(object, position, LISTED_STEP_COUNT);
  const time = position === 0 ? "at the start" : `${isRoundEnd ? "after" : "during"} round ${round}`;
  return (
    <div className="object-details">
      <section aria-label="Fields">
        <h2>
          Fields <small>{time}</small>
        </h2>
        {object.definition &&
          (ownFields.length > 0 ? (
            <FieldList label="Your fields" fields={ownFields} />
          ) : (
            <p className="inspector-note">It has no fields of your own.</p>
          ))}
        <FieldList label="Provided fields" fields={fields.filter(({ isProvided }) => isProvided)} />
      </section>
      <section aria-label="Calls">
        <h2>
          Calls <small>latest turn first</small>
        </h2>
        {steps.length === 0 && <p className="inspector-note">None yet.</p>}
        {steps.map(([stepPosition, calls]) => (
          <div key={stepPosition} className="call-step" data-current={stepPosition > baseline}>
            <button type="button" className="call-round" onClick={() => onSeek(stepPosition)}>
              {stepPosition === 0 ? "Start" : `Round ${getRoundOfStep(playback, stepPosition)}`}
            </button>
            <ol>
              {calls.map((call, index) => (
                <CallRow key={index} call={call} links={links} />
              ))}
            </ol>
          </div>
        ))}
      </section>
    </div>
  );
}

/** The number of the round whose step leads to `position`, or 0 for the start. */
export function getRoundOfStep(playback: Playback, position: number): number {
  return position === 0 ? 0 : playback.getRoundAt(position - 1) + 1;
}

function FieldList({
  label,
  fields,
}: {
  readonly label: string;
  readonly fields: readonly FieldState[];
}): ReactElement {
  return (
    <ul className="field-list" aria-label={label} translate="no">
      {fields.map(({ name, text, previousText, isChanged, isProvided }) => (
        <li key={name} data-changed={isChanged} data-provided={isProvided}>
          <code>
            <b>{name}</b>: {text}
          </code>{" "}
          {isChanged && (
            <small>
              {previousText === undefined ? (
                "new"
              ) : (
                <>
                  was <code>{previousText}</code>
                </>
              )}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}

function CallRow({
  call,
  links,
}: {
  readonly call: RecordedCall;
  readonly links: InspectorLinks;
}): ReactElement {
  const { text, definition, depth, result, hasThrown, omittedCount } = call;
  return (
    <li style={{ marginInlineStart: `${Math.min(depth, 4) * 0.6}rem` }} data-provided={!definition}>
      <code translate="no">
        {text}
        {result !== undefined && ` → ${result}`}
      </code>{" "}
      {hasThrown && <b className="problem">threw </b>}
      {omittedCount !== undefined && <small>and {omittedCount} more, </small>}
      {definition ? <SourceLink definition={definition} links={links} /> : <small>provided</small>}
    </li>
  );
}
