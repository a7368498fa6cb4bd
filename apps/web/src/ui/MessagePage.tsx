import type { ReactElement, ReactNode } from "react";
import { resolveUrl } from "../urls";
import { LocationPicture, PeachPicture } from "./Pictures";
import "./MessagePage.css";

interface MessagePageProps {
  readonly title: string;
  readonly children: ReactNode;
  readonly action?: ReactNode;
}

/** A full-page error message with a recovery action. */
export function MessagePage({ title, children, action }: MessagePageProps): ReactElement {
  return (
    <main className="notice meadow">
      <div className="card">
        <LocationPicture kind="den" />
        <h1>{title}</h1>
        <p role="alert">{children}</p>
        <div className="row">
          {action}
          <a className="button" href={resolveUrl("/")}>
            Go to the start page
          </a>
        </div>
      </div>
    </main>
  );
}

export function LoadingPage({ children = "Loading…" }: { readonly children?: ReactNode }): ReactElement {
  return (
    <main className="notice loading meadow">
      <PeachPicture />
      <h1>{children}</h1>
    </main>
  );
}
