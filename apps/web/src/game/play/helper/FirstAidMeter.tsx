import type { SeatedView } from "@peaches/bots/hints";
import { FIRST_AID } from "@peaches/rules";
import type { ReactElement } from "react";
import { Icon } from "../../../ui/Icon";
import { Meter } from "../../../ui/Meter";

export function FirstAidMeter({ view }: { readonly view: SeatedView }): ReactElement | undefined {
  if (!view.settings.droppyRewards) return undefined;
  const firstAid = view.you.notes.firstAid ?? 0;
  return (
    <div className="row">
      <Icon name="firstAid" />
      <Meter
        label="First aid packed"
        value={firstAid}
        max={FIRST_AID.max}
        tone="sky"
        text={`First aid ${firstAid} / ${FIRST_AID.max}`}
      />
    </div>
  );
}
