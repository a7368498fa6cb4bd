import type { ReactElement } from "react";
import { LocationPicture, Portrait } from "../ui/Pictures";
import { hasStarter } from "./files/bot-drafts";
import { DroppyComparison } from "./inspector/DroppyComparison";
import { InspectedGame } from "./inspector/InspectedGame";
import type { InspectorLinks } from "./inspector/SourceLink";
import { RunViewer } from "./RunViewer";
import type { RunState } from "./runs/run";
import type { EditorFile } from "./files/editor-files";
import "../game/world/GameLayout.css";

interface GamePanelProps {
  readonly editorFile: EditorFile;
  readonly state: RunState | undefined;
}

export function GamePanel({
  editorFile,
  state,
  links,
}: GamePanelProps & { readonly links: InspectorLinks }): ReactElement {
  return (
    <section className="workshop-game card" aria-label="Theatre">
      {state?.phase === "replay" ? (
        state.inspection ? (
          <InspectedGame
            replayPlayer={state.replayPlayer}
            inspection={state.inspection}
            failure={state.failure}
            links={links}
          />
        ) : (
          <RunViewer replayPlayer={state.replayPlayer} />
        )
      ) : state?.phase === "transcript" && state.failure ? (
        <DroppyComparison failure={state.failure} links={links} />
      ) : state?.phase === "transcript" ? (
        <pre className="workshop-transcript" tabIndex={0}>
          {state.transcript.join("\n")}
        </pre>
      ) : (
        <GamePlaceholder editorFile={editorFile} state={state} />
      )}
    </section>
  );
}

function GamePlaceholder({ editorFile: { role }, state }: GamePanelProps): ReactElement {
  const title = role ? `Your own ${role.name}` : "Your own classes";
  return (
    <div className="workshop-placeholder meadow">
      {role ? <Portrait role={role.id} colour={role.colour} /> : <LocationPicture kind="home" />}
      <h2>{state?.phase === "playing" ? `Playing round ${state.round}…` : title}</h2>
      <p>{role?.help ?? "Check tries this file against each of its rules."}</p>
      <p>
        {!role
          ? "Run plays a whole game with all your classes. Each Player decides in its own play(), and bots play the rest."
          : hasStarter(role.id)
            ? "Change the code and press Run. Your bot plays a whole game beside the built-in ones. To write a place or a role instead, press New."
            : "This role comes from one of the room’s classes, so its bot can play only in the room."}
      </p>
    </div>
  );
}
