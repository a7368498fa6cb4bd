import { describeIntent, type Intent } from "@peaches/rules";
import type { ReactElement } from "react";
import { Icon } from "../../ui/Icon";
import { PeachPicture, Portrait } from "../../ui/Pictures";
import type { PuzzleState } from "./puzzle-session";

const MAX_PREVIEW_STEPS = 8;

/** Each player's health and peaches, and the next commands of the scripted players. */
export function PuzzlePlayerList({ state: { view, plans } }: { readonly state: PuzzleState }): ReactElement {
  const players = view.players.toSorted(
    (a, b) => Number(b.seat === view.seat) - Number(a.seat === view.seat),
  );
  return (
    <ul className="puzzle-players" aria-label="Players">
      {players.map(({ id, seat, name, role, colour, health, peaches = 0, load = 0, lame }) => (
        <li key={id}>
          <Portrait role={role} colour={colour} />
          <bdi>
            {name}
            {seat === view.seat && " (you)"}
          </bdi>
          <span>
            <Icon name={lame ? "lame" : "heart"} label={lame ? "Limping, with health" : "Health"} /> {health}
          </span>
          <span>
            <PeachPicture label="Peaches" /> {peaches + load}
          </span>
          <PlanPreview commands={plans.get(seat) ?? []} />
        </li>
      ))}
    </ul>
  );
}

function PlanPreview({ commands }: { readonly commands: readonly Intent[] }): ReactElement | undefined {
  const upcoming = commands
    .slice(0, commands.findLastIndex(({ type }) => type === "move") + 1)
    .slice(0, MAX_PREVIEW_STEPS);
  if (upcoming.length === 0) return undefined;
  return (
    <span className="puzzle-plan" role="img" aria-label={`Will ${upcoming.map(describeIntent).join(", ")}`}>
      Next:&nbsp;
      {upcoming.map((intent, index) => (
        <span
          key={index}
          title={describeIntent(intent)}
          data-way={intent.type === "move" ? intent.direction : undefined}
        >
          <Icon name={intent.type === "move" ? "arrowUp" : intent.type === "call" ? "bell" : "clock"} />
        </span>
      ))}
    </span>
  );
}
