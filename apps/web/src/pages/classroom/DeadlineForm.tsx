import { type ReactElement, type SubmitEvent, useState } from "react";
import { Button } from "../../ui/Button";
import { useAction } from "../../ui/use-action";
import { type ClassroomSession, sendChange } from "./classroom-api";
import { formatDuration, formatTime, toLocalInputValue } from "./format";

export function DeadlineForm({ session }: { readonly session: ClassroomSession }): ReactElement {
  const { deadline, frozenAt, now } = session.state;
  const [draft, setDraft] = useState<string>();
  const { isPending, errorMessage, runTask } = useAction();
  const inputValue = draft ?? (deadline === undefined ? "" : toLocalInputValue(deadline));
  const timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");

  function saveDeadline(time: number | null): void {
    runTask(async () => {
      if (Number.isNaN(time)) throw new Error("Choose both a day and a time.");
      await sendChange(session, "PUT", "/deadline", { deadline: time && Math.max(0, time) });
      if (time === null) setDraft("");
    });
  }

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    saveDeadline(new Date(inputValue).getTime());
  }

  function describeDeadline(): string {
    if (deadline === undefined) return "There is no deadline. With one, the files are frozen at that time.";
    if (deadline <= now) return `The deadline passed on ${formatTime(deadline)}.`;
    const schedule = `on ${formatTime(deadline)}, in ${formatDuration(deadline - now)}`;
    return frozenAt === undefined
      ? `The files will be frozen ${schedule}.`
      : `The files will be frozen again ${schedule}, which replaces these marks.`;
  }

  return (
    <form className="card stack classroom-card" noValidate onSubmit={handleSubmit}>
      <h2>Deadline</h2>
      <p role="status">{describeDeadline()}</p>
      <div className="row">
        <input
          type="datetime-local"
          aria-label="Deadline"
          max="9999-12-31T23:59"
          value={inputValue}
          onChange={({ target }) => setDraft(target.value)}
        />
        <Button type="submit" aria-disabled={isPending}>
          Set deadline
        </Button>
        {deadline !== undefined && <Button onClick={() => saveDeadline(null)}>Remove</Button>}
      </div>
      <small>Times are in your time zone, {timeZone}.</small>
      {errorMessage && (
        <p className="problem" role="alert">
          {errorMessage}
        </p>
      )}
    </form>
  );
}
