import type { ReactElement } from "react";
import { WORLD_KIND_OPTIONS } from "../../room/presets";
import { useRoom } from "../../room/room-context";
import { RadioGroup } from "../../ui/RadioGroup";

const OPTIONS = [["any", "Any"], ...WORLD_KIND_OPTIONS] as const;

export function WorldKindSelect(): ReactElement {
  const { connection, snapshot, isHost } = useRoom();
  return (
    <RadioGroup
      label="World"
      options={OPTIONS}
      value={snapshot.choices.worldKind}
      disabled={!isHost}
      onChange={(worldKind) => connection.send("configure", { worldKind })}
    />
  );
}
