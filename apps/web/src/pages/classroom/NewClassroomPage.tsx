import { PROJECT_PATHS } from "@peaches/protocol/projects";
import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { forgetLink, type KnownLink, knownLinks, selectLink } from "../../projects/known-links";
import { IconButton } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/ConfirmDialog";
import { PageHeader } from "../../ui/PageHeader";
import { useStore } from "../../ui/use-store";
import { RosterForm } from "./RosterForm";
import "./classroom.css";

export default function NewClassroomPage(): ReactElement {
  const links = useStore(knownLinks).filter(({ kind }) => kind === "classroom");
  const [linkToForget, setLinkToForget] = useState<KnownLink>();
  return (
    <main className="page meadow">
      <PageHeader title="Classrooms" />
      {links.length > 0 && (
        <section className="card stack classroom-card">
          <h2>On this computer</h2>
          <ul className="row known-classrooms">
            {links.map((link) => (
              <li key={link.secret}>
                <Link
                  className="button"
                  data-tone="leaf"
                  href={PROJECT_PATHS.getClassroom(link.id)}
                  onClick={() => selectLink(link)}
                >
                  <bdi>{link.name}</bdi>
                </Link>
                <IconButton
                  className="small"
                  icon="close"
                  label={`Forget ${link.name}`}
                  onClick={() => setLinkToForget(link)}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      <RosterForm />
      <p>
        Are you a student? <Link href={PROJECT_PATHS.join}>Type the code from your card.</Link>
      </p>
      {linkToForget && (
        <ConfirmDialog
          title={`Forget ${linkToForget.name}?`}
          confirmLabel="Forget it here"
          onConfirm={() => Promise.resolve(forgetLink(linkToForget))}
          onClose={() => setLinkToForget(undefined)}
        >
          <p>The classroom stays on the server, but you will need your teacher’s link to open it again.</p>
        </ConfirmDialog>
      )}
    </main>
  );
}
