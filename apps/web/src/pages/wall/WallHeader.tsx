import { PROJECT_PATHS } from "@peaches/protocol/projects";
import type { ReactElement, ReactNode } from "react";
import { Link, useParams } from "wouter";
import { Icon } from "../../ui/Icon";
import { PeachPicture } from "../../ui/Pictures";

export function WallHeader({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ReactNode;
}): ReactElement {
  const { id = "" } = useParams();
  return (
    <header className="row">
      <h1>
        <PeachPicture /> {title}
      </h1>
      {children}
      <Link className="button" href={PROJECT_PATHS.getClassroom(id)}>
        <Icon name="leave" /> Classroom
      </Link>
    </header>
  );
}
