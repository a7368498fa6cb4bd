import { getPlayersInSight, type Hint, type SeatedView } from "@peaches/bots/hints";
import type { RoomInfo } from "@peaches/protocol";
import {
  Clue,
  DIRECTIONS,
  estimateDenProbability,
  estimatePitProbability,
  formatPeachCount,
  type GameEvent,
  getEntryRefusal,
  hasClue,
  isInside,
  isInSight,
  type Position,
  samePosition,
  step,
  type Tile,
} from "@peaches/rules";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { formatOffset, getRoleName } from "../../../format";
import { listEventParties } from "../../../game-events";
import { useRoom } from "../../../room/room-context";
import { useExpiringList } from "../../../ui/use-expiring-list";
import { useSignal } from "../../../ui/use-store";
import { useGameKey } from "../../input/use-keyboard";
import type { PlayerPerspective } from "../banners";
import { getPingLabel } from "../pings";

type CatalogueSource = Pick<RoomInfo, "catalogue">;

function describeTile({ catalogue }: CatalogueSource, tile: Tile | undefined): string {
  const name = catalogue.locations.find(({ id }) => id === (tile?.kind ?? "empty"))?.name ?? "Open ground";
  const peaches = tile?.peaches ? ` with ${formatPeachCount(tile.peaches)}` : "";
  const counter = tile?.notes.shownCounter === undefined ? "" : `, showing ${tile.notes.shownCounter}`;
  const closedSuffix = getEntryRefusal(tile) === undefined ? "" : ", closed to you";
  return `${name}${peaches}${tile?.notes.bees ? " and bees" : ""}${counter}${closedSuffix}`;
}

function describeRisk(view: SeatedView, at: Position): string | undefined {
  if (!isInside(view, at)) return "the edge";
  const risks = [
    ["a pit", estimatePitProbability(view, at)],
    ["a bear", estimateDenProbability(view, at)],
  ] as const;
  const descriptions = risks.flatMap(([hazard, chance]) =>
    chance > 0 ? `${chance === 1 ? "surely" : "perhaps"} ${hazard}` : [],
  );
  return descriptions.join(" or ") || undefined;
}

/** Describes the player's surroundings for a screen reader, nearest first. */
function describeSurroundings(facts: CatalogueSource, view: SeatedView): string {
  const { at, health, peaches } = view.you;
  const risks = DIRECTIONS.flatMap((direction) => {
    const risk = describeRisk(view, step(at, direction));
    return risk ? `${direction}: ${risk}` : [];
  });
  const locations = view
    .places()
    .filter(
      (location) =>
        isInSight(at, location.at) && !samePosition(at, location.at) && location.tile.kind !== "home",
    )
    .map((location) => `${describeTile(facts, location.tile)}, ${formatOffset(at, location.at)}`);
  const others = getPlayersInSight(view).map(
    (other) => `${other.name} the ${getRoleName(facts, other.role)}, ${formatOffset(at, other.at)}`,
  );
  const sentences = [
    `${describeTile(facts, view.tileAt(at))}, row ${at[0]}, column ${at[1]}`,
    hasClue(view, at, Clue.Draught) && "You feel a draught",
    hasClue(view, at, Clue.Snoring) && "You hear snoring",
    ...risks,
    ...locations,
    ...others,
    !samePosition(at, view.home.at) && `Home is ${formatOffset(at, view.home.at)}`,
    `Health ${health}, carrying ${peaches}`,
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

const ANNOUNCEMENT_MS = 10_000;
const TEAM_EVENT_TYPES: readonly GameEvent["type"][] = [
  "called",
  "lamed",
  "beckoned",
  "wentOut",
  "deposited",
  "dusk",
  "bought",
  "tooFew",
  "ended",
];

/**
 * Announces events to a screen reader, and the surroundings on the `look` key or on each turn of the `turns`
 * pace.
 */
export function Announcer({
  perspective,
  hint,
}: {
  readonly perspective: PlayerPerspective;
  readonly hint: Hint;
}): ReactElement {
  const { connection, snapshot } = useRoom();
  const [lines, addLine] = useExpiringList<{ text: string }>(ANNOUNCEMENT_MS);
  const { view } = perspective;
  const announce = (text: string): void => addLine({ text });

  function announceSurroundings(): void {
    const goal = hint.beacon && ` ${hint.beacon.label} is ${formatOffset(view.you.at, hint.beacon.at)}.`;
    const options = (hint.options ?? []).map(
      ({ label, reward, at, risk = "looks safe" }, index) =>
        ` ${index + 1}: ${label}, ${reward}, ${formatOffset(view.you.at, at)}, ${risk}.`,
    );
    announce(
      `${describeSurroundings(snapshot, view)} ${hint.text}${goal ?? ""}${options.join("")} Space: ${hint.action?.label ?? "Wait"}.`,
    );
  }

  const isOwnTurn =
    snapshot.choices.pace === "turns" && view.you.status === "active" && snapshot.viewSnapshot.hasTurn;
  const announceTurn = useEffectEvent(announceSurroundings);
  useEffect(() => {
    if (isOwnTurn) announceTurn();
  }, [isOwnTurn, snapshot.round]);
  useGameKey("look", announceSurroundings);
  useSignal(connection.feed.events, (events) => {
    for (const event of events) {
      if (listEventParties(event).some(perspective.isOwnPlayer) || TEAM_EVENT_TYPES.includes(event.type))
        announce(event.text);
    }
  });
  useSignal(connection.messages.refused, ({ message }) => announce(message));
  useSignal(connection.messages.ping, (ping) => {
    const label = getPingLabel(ping);
    announce(`${ping.name} pinged ${formatOffset(view.you.at, ping.at)}${label ? `: ${label}` : ""}.`);
  });

  return (
    <div className="visually-hidden" role="log" aria-label="Announcements">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
