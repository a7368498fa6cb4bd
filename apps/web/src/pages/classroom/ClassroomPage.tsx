import { type ClassroomState, GRID_POLL_MS, PROJECT_PATHS } from "@peaches/protocol/projects";
import { type ReactElement, useEffect, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { rememberLink } from "../../projects/known-links";
import { usePolling } from "../../projects/use-polling";
import { useSecret } from "../../projects/use-secret";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { PeachPicture } from "../../ui/Pictures";
import { RadioGroup } from "../../ui/RadioGroup";
import { useTitle } from "../../ui/use-title";
import { CLASSROOM_ROUTE, type ClassroomSession } from "./classroom-api";
import { GridPanel } from "./GridPanel";
import { MarksPanel } from "./MarksPanel";
import { SettingsPanel } from "./SettingsPanel";
import { TeacherLink } from "./TeacherLink";
import { UnavailableClassroom } from "./UnavailableClassroom";
import "../../ui/PageHeader.css";
import "./classroom.css";

const TABS = [
  ["students", "Students"],
  ["marks", "Marks"],
  ["settings", "Settings"],
] as const;

/** The query's `tab` selects the panel, and `new` opens the dialog that offers a new teacher's link. */
export default function ClassroomPage({ id }: { readonly id: string }): ReactElement {
  const secret = useSecret(id);
  const polling = usePolling<ClassroomState>(secret && CLASSROOM_ROUTE, { secret, intervalMs: GRID_POLL_MS });
  const { body: state, error, refresh } = polling;
  const [query, setQuery] = useSearchParams();
  const [isLinkReplaced, setLinkReplaced] = useState(false);
  const tab = TABS.find(([value]) => value === query.get("tab"))?.[0] ?? "students";
  const selectTab = (value: typeof tab): void => setQuery({ tab: value }, { replace: true });
  const [acceptedId, name] = [state?.id, state?.name];
  useTitle(name ?? "Classroom");
  useEffect(() => {
    if (secret && acceptedId && name) rememberLink({ id: acceptedId, secret, kind: "classroom", name });
  }, [acceptedId, secret, name]);

  if (!secret || !state || error?.isRetryable === false)
    return <UnavailableClassroom secret={secret} error={error} />;
  const session: ClassroomSession = { state, secret, refresh };

  return (
    <main className="page meadow classroom" data-stale={error !== undefined}>
      <header className="row classroom-header">
        <h1>
          <PeachPicture /> <bdi>{state.name}</bdi>
        </h1>
        <RadioGroup<typeof tab> label="Section" hideLabel options={TABS} value={tab} onChange={selectTab} />
        <Link className="button small" href={PROJECT_PATHS.getCards(id)}>
          <Icon name="person" /> Cards
        </Link>
        <Link className="button small" href={PROJECT_PATHS.getWall(id)}>
          <Icon name="trophy" /> The wall
        </Link>
        <Link className="button small" href={PROJECT_PATHS.classrooms}>
          <Icon name="list" /> Classrooms
        </Link>
      </header>
      {error && (
        <p className="card classroom-card problem" role="alert">
          This page is out of date. {error.message} Trying again…
        </p>
      )}
      {tab === "students" && <GridPanel session={session} />}
      {tab === "marks" && <MarksPanel session={session} />}
      {tab === "settings" && <SettingsPanel session={session} onLinkReplaced={() => setLinkReplaced(true)} />}
      {(isLinkReplaced || query.has("new")) && (
        <Dialog
          title={isLinkReplaced ? "Keep your new link" : "Keep your teacher’s link"}
          onClose={() => {
            setLinkReplaced(false);
            selectTab(tab);
          }}
        >
          <TeacherLink session={session} />
          <div className="row">
            {!isLinkReplaced && (
              <Link className="button" data-tone="peach" href={PROJECT_PATHS.getCards(id)}>
                Next: print the cards
              </Link>
            )}
            <Button onClick={closeDialog}>I have kept it</Button>
          </div>
        </Dialog>
      )}
    </main>
  );
}
