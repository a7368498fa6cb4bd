import type { ReactElement } from "react";
import { Switch } from "../../ui/Switch";
import { useRoom } from "../room-context";
import { findAssistPreference, useAssist } from "../use-assist";

export function AssistSwitch(): ReactElement | undefined {
  const { snapshot } = useRoom();
  const preference = findAssistPreference(snapshot);
  const isOn = useAssist();
  if (!preference) return undefined;
  return (
    <div>
      <Switch checked={isOn} onChange={(checked) => preference.set(checked)}>
        Assist
      </Switch>
      <p>
        <small>
          The large button also chooses where to go. Your result says so
          {snapshot.daily && ", and is ranked apart"}.
        </small>
      </p>
    </div>
  );
}
