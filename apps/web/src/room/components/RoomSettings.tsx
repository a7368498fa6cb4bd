import type { RoomOptions } from "@peaches/protocol";
import type { ReactElement } from "react";
import { Switch } from "../../ui/Switch";
import { useRoom } from "../room-context";

const SWITCHES: readonly (readonly [keyof RoomOptions, string])[] = [
  ["listed", "List the room on the start page"],
  ["locked", "Lock the room"],
  ["keepHost", "Stay the host while I am away"],
  ["chat", "Allow chat"],
  ["spectatorsSeeAll", "Let spectators see the whole world"],
];

/** The room settings that the host can change at any time. */
export function RoomSettings(): ReactElement {
  const { connection, snapshot } = useRoom();
  return (
    <div role="group" aria-label="Room settings">
      {SWITCHES.map(([setting, label]) => {
        const isOverridden = setting === "listed" && snapshot.choices.locked;
        return (
          <Switch
            key={setting}
            checked={snapshot.choices[setting] && !isOverridden}
            disabled={isOverridden}
            onChange={(checked) => connection.send("configure", { [setting]: checked })}
          >
            {isOverridden ? `${label} (not while it is locked)` : label}
          </Switch>
        );
      })}
    </div>
  );
}
