import { PROJECT_PATHS } from "@peaches/protocol/projects";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { type KnownLink, knownLinks, selectLink } from "../../projects/known-links";
import { PageHeader } from "../../ui/PageHeader";
import { useStore } from "../../ui/use-store";
import { ForgetButton } from "./ForgetButton";
import { MemberForm } from "./MemberForm";

export default function ProjectsPage(): ReactElement {
  const links = useStore(knownLinks);
  return (
    <main className="page meadow projects">
      <PageHeader title="Group projects" />
      <div className="projects-columns">
        <div className="stack">
          {links.length > 0 && (
            <section className="card stack" aria-label="On this computer">
              <h2>On this computer</h2>
              <ul className="stack">
                {links.map((link) => (
                  <KnownLinkRow key={link.secret} link={link} />
                ))}
              </ul>
              <small>If others use this computer, press Forget before you leave.</small>
            </section>
          )}
          <section className="card stack">
            <h2>Write together, from any computer</h2>
            <p>
              Each of you writes one place and one player. Your files are saved as you type, and then you play
              with them together.
            </p>
            <p>
              Has your group started? Open its invitation link. With a card from your teacher,{" "}
              <Link href={PROJECT_PATHS.join}>type its code</Link>.
            </p>
            <p>
              Teaching a class? <Link href={PROJECT_PATHS.classrooms}>Set up a classroom</Link>.
            </p>
          </section>
        </div>
        <section className="card stack">
          <h2>Start a new project</h2>
          <MemberForm />
        </section>
      </div>
    </main>
  );
}

function KnownLinkRow({ link }: { readonly link: KnownLink }): ReactElement {
  const getPath = link.kind === "project" ? PROJECT_PATHS.getProject : PROJECT_PATHS.getClassroom;
  return (
    <li className="row project-row">
      <p>
        <Link href={getPath(link.id)} onClick={() => selectLink(link)}>
          <b>
            <bdi>{link.name}</bdi>
          </b>
        </Link>{" "}
        <small>
          as <bdi>{link.memberName ?? "the teacher"}</bdi>
        </small>
      </p>
      <ForgetButton link={link} />
    </li>
  );
}
