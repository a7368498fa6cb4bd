import { memo, type ReactElement, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import type { LogEntry } from "../../feed";
import { Button } from "../../ui/Button";
import { useAutoScroll } from "../../ui/use-auto-scroll";
import "./EventLog.css";

/** A long game has thousands of entries, too many to render each round. */
const PAGE_SIZE = 500;

/** The log is not a live region, because `Announcer` reads out the relevant events. */
export const EventLog = memo(function EventLog({
  entries,
}: {
  readonly entries: readonly LogEntry[];
}): ReactElement {
  const [maxLines, setMaxLines] = useState(PAGE_SIZE);
  const lines = useMemo(() => entries.slice(-maxLines), [entries, maxLines]);
  const list = useAutoScroll<HTMLDivElement>(lines);

  /** Prepends one page of entries and preserves the scroll position. */
  function showEarlierEvents(): void {
    const element = list.current;
    if (!element) return;
    const distanceFromBottom = element.scrollHeight - element.scrollTop;
    flushSync(() => setMaxLines(maxLines + PAGE_SIZE));
    element.scrollTop = element.scrollHeight - distanceFromBottom;
    element.focus();
  }

  return (
    <div ref={list} className="event-log" role="log" aria-live="off" aria-label="Events" tabIndex={0}>
      {entries.length === 0 && <small>Nothing has happened yet.</small>}
      {entries.length > lines.length && (
        <Button className="small" onClick={showEarlierEvents}>
          Show earlier events
        </Button>
      )}
      {lines.map(({ id, type, text }) => (
        <p key={id} data-type={type} dir="ltr">
          {text}
        </p>
      ))}
    </div>
  );
});
