import type { ReactElement } from "react";
import { Link } from "wouter";
import { Icon } from "./Icon";
import { PeachPicture } from "./Pictures";
import { useTitle } from "./use-title";
import "./PageHeader.css";

/** Sets the document title, and renders the heading with a link to the start page. */
export function PageHeader({ title }: { readonly title: string }): ReactElement {
  useTitle(title);
  return (
    <header className="page-header row">
      <h1>
        <PeachPicture /> {title}
      </h1>
      <Link className="button" href="/">
        <Icon name="home" /> Start page
      </Link>
    </header>
  );
}
