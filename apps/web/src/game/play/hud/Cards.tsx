import type { Role } from "@peaches/rules";
import type { ReactElement } from "react";
import { IdleNotice, useIsCovered } from "../../../room/components/IdleNotice";
import { PauseCard } from "../../../room/components/PauseCard";
import { useRoom } from "../../../room/room-context";
import type { PlayerPerspective } from "../banners";
import { Card } from "../layout/Card";
import type { WorldControls } from "../use-world-controls";
import { Banner } from "./Banner";
import { ModQuestionCard } from "./ModControls";
import { OfferNotice, PickRefusalNotice, PromptNotice, TipNotice, TooFewPeachesNotice } from "./Notices";
import { RoleIntro } from "./RoleSummary";
import "./notices.css";

interface CardsProps {
  readonly perspective: PlayerPerspective;
  readonly role: Role | undefined;
  readonly objective: string;
  readonly controls: WorldControls;
}

/** Every card of the play screen. `CARD_KINDS` decides which one is visible. */
export function Cards({ perspective, role, objective, controls }: CardsProps): ReactElement {
  const { view } = perspective;
  const { hold } = useRoom().snapshot;
  const isCovered = useIsCovered();
  return (
    <>
      {hold !== "none" && (
        <Card kind="hold">
          <PauseCard>
            <RoleIntro view={view} role={role} objective={objective} />
          </PauseCard>
        </Card>
      )}
      {isCovered && (
        <Card kind="idle">
          <IdleNotice />
        </Card>
      )}
      <PromptNotice controls={controls} />
      <ModQuestionCard view={view} act={controls.act} />
      <OfferNotice view={view} act={controls.act} />
      <Banner perspective={perspective} />
      <PickRefusalNotice key={view.you.at.join()} view={view} />
      <TooFewPeachesNotice />
      <TipNotice view={view} />
    </>
  );
}
