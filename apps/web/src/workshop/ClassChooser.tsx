import { type Replaceable, SKELETONS } from "@peaches/checker/skeletons";
import { LOCATION_CLASSES, PLAYER_CLASSES, PROJECT_PATHS } from "@peaches/protocol/projects";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { PageHeader } from "../ui/PageHeader";
import { addFile } from "../user-files/file-store";
import { ClassLabel } from "./files/ClassLabel";
import "./ClassChooser.css";

const SECTIONS: readonly (readonly [title: string, classIds: readonly Replaceable[]])[] = [
  ["A place: a subclass of Location", LOCATION_CLASSES],
  ["A player: a subclass of Player", PLAYER_CLASSES],
  ["A game of its own", ["droppy"]],
];

/** The exercise's classes. Choosing one adds its skeleton to this browser's files. */
export default function ClassChooser({ onAdded }: { onAdded(name: string): void }): ReactElement {
  return (
    <main className="page meadow class-chooser">
      <PageHeader title="Write your own classes" />
      <div className="card stack">
        <p>Choose a class to start with. You get its skeleton to fill in, check and play with.</p>
        {SECTIONS.map(([title, classIds]) => (
          <section key={title} className="stack">
            <h2>{title}</h2>
            <div className="workshop-skeletons">
              {classIds.map((id) => (
                <Button key={id} onClick={() => onAdded(addFile(`my-${id}`, SKELETONS[id]))}>
                  <ClassLabel id={id} />
                </Button>
              ))}
            </div>
          </section>
        ))}
      </div>
      <div className="card row">
        <p>These files stay in this browser. To write with others, or on several computers, use a project.</p>
        <Link className="button" data-tone="leaf" href={PROJECT_PATHS.projects}>
          <Icon name="person" /> Group projects
        </Link>
      </div>
    </main>
  );
}
