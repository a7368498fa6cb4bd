import type { ReactElement } from "react";
import { useIsBeginner } from "../../ui/use-is-beginner";
import { Key } from "./Key";
import { COMMAND_KEYS, type KeyCommand } from "./key-bindings";

/** Commands whose keys are shown only on their buttons: those of mods, puzzles and calls. */
type UnlistedCommand =
  | "accept"
  | "decline"
  | `action${string}`
  | "undo"
  | "retry"
  | "hint"
  | "next"
  | `${string}Call`;

const COMMAND_DESCRIPTIONS: Record<Exclude<KeyCommand, UnlistedCommand>, string> = {
  act: "Do what the big button says",
  eat: "Eat your ripest peach; hold for more",
  call: "Call for help, or for a carrier",
  flag: "Flag a pit: then a direction",
  buy: "Accept an offer of advice",
  drop: "Put your peaches down",
  wait: "Wait a turn",
  ping: "Ping where you are",
  pingCome: "Say “Come here”",
  pingDanger: "Say “Danger”, of a Thief in sight or of where you are",
  pingTake: "Say “I’ll take it”, of where you are going",
  map: "Enlarge the map",
  look: "Describe what is around",
  firstOption: "Go to the first place, or caller",
  secondOption: "Go to the second",
  thirdOption: "Go to the third",
  basket: "Helper: change the basket",
  dash: "Helper: buy a dash",
  plank: "Helper: buy a plank",
  lantern: "Helper: light a lantern",
  chat: "Chat",
  stop: "Stop walking",
};

/** Unlisted until this browser has finished a game. */
const ADVANCED_COMMANDS: readonly string[] = ["basket", "dash", "plank", "lantern"] satisfies KeyCommand[];

export function KeyList(): ReactElement {
  const isBeginner = useIsBeginner();
  const entries = Object.entries(COMMAND_DESCRIPTIONS).filter(
    ([command]) => !isBeginner || !ADVANCED_COMMANDS.includes(command),
  );
  return (
    <section className="stack" aria-label="Controls">
      <p>
        Walk with the arrow keys, the number pad or <Key code="KeyW" /> <Key code="KeyA" />{" "}
        <Key code="KeyS" /> <Key code="KeyD" />, or click or tap a cell. A right click or a long press pings a
        cell for your team.
      </p>
      <ul className="key-list">
        {entries.map(([command, description]) => (
          <li key={command}>
            <Key code={COMMAND_KEYS[command as KeyCommand]} /> {description}
          </li>
        ))}
      </ul>
    </section>
  );
}
