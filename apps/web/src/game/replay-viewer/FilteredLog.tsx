import type { SeatInfo } from "@peaches/protocol";
import type { GameEvent, PlayerId, SeatId } from "@peaches/rules";
import { type ReactElement, useMemo, useState } from "react";
import type { LogEntry } from "../../feed";
import { isolateBidi } from "../../format";
import { isMinorEvent, listEventParties } from "../../game-events";
import { useStore } from "../../ui/use-store";
import { EventLog } from "../world/EventLog";
import { useSeatLookup } from "../world/use-seat-lookup";
import type { ViewerSource } from "./viewer-source";

const EVENT_CATEGORIES: Readonly<Record<string, readonly GameEvent["type"][]>> = {
  Peaches: ["took", "dropped", "deposited", "ate", "ripened", "beckoned", "shook"],
  Mishaps: [
    "hurt",
    "lamed",
    "recovered",
    "rested",
    "dodgedBees",
    "paidBear",
    "carriedHome",
    "wentOut",
    "woke",
  ],
  Rescues: ["called", "dispatched", "rescued", "mended", "tookLoad", "planked", "recalled", "retired"],
  "Thefts and sales": ["offered", "sold", "stole", "stashed", "confiscated", "reachedGoal"],
  Discoveries: ["discovered", "sensed", "reported", "charted"],
  Droppy: ["caught", "boardEnded", "bought"],
  Dusk: ["dusk", "bought", "tooFew"],
};

/** The text of a `caught` event is fixed by the rules and does not name the seat. */
function addCatcherName(entry: LogEntry, seats: readonly SeatInfo[]): LogEntry {
  const catcher = entry.type === "caught" ? seats.find(({ id }) => id === entry.seat) : undefined;
  return catcher ? { ...entry, text: `${isolateBidi(catcher.name)}: ${entry.text}` } : entry;
}

/**
 * A seat's earlier Helpers may have retired before this client joined, so their ids are collected from `log`.
 */
function filterBySeat(
  log: readonly LogEntry[],
  seat: SeatId,
  getSeatId: (player: PlayerId) => SeatId,
): readonly LogEntry[] {
  const helpers = new Set(
    log.flatMap((entry) => (entry.playerSeat === seat && "player" in entry ? entry.player : [])),
  );
  return log.filter((event) =>
    listEventParties(event).some((id) => helpers.has(id) || getSeatId(id) === seat),
  );
}

export function FilteredLog({ source: { feed, snapshot } }: { readonly source: ViewerSource }): ReactElement {
  const log = useStore(feed.log);
  const getSeatId = useSeatLookup(snapshot.viewSnapshot.view);
  const [seat, setSeat] = useState("");
  const [category, setCategory] = useState("");
  const { seats } = snapshot;
  const isRace = !snapshot.world;
  const entries = useMemo(
    () =>
      (seat ? filterBySeat(log, seat, getSeatId) : log)
        .filter(
          (event) => EVENT_CATEGORIES[category]?.includes(event.type) ?? (isRace || !isMinorEvent(event)),
        )
        .map((entry) => addCatcherName(entry, seats)),
    [log, category, seat, getSeatId, isRace, seats],
  );

  return (
    <div className="filtered-log">
      <select aria-label="Show whose events" value={seat} onChange={(event) => setSeat(event.target.value)}>
        <option value="">Everyone</option>
        {seats.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <select
        aria-label="Show which events"
        value={category}
        onChange={(event) => setCategory(event.target.value)}
      >
        <option value="">Main events</option>
        {Object.keys(EVENT_CATEGORIES).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <EventLog key={`${category}/${seat}`} entries={entries} />
    </div>
  );
}
