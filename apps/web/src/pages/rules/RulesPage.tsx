import { BUILT_IN_REGISTRY, type Description, peachesToWin, PRESETS } from "@peaches/rules";
import type { ReactElement, ReactNode } from "react";
import { toSvgDataUrl } from "../../art/svg";
import { DroppyLegend } from "../../game/droppy/DroppyLegend";
import { KeyList } from "../../game/input/KeyList";
import { useCreateRoom } from "../../room/use-create-room";
import { Button } from "../../ui/Button";
import { CreateRoomError } from "../../ui/CreateRoomError";
import { PageHeader } from "../../ui/PageHeader";
import { LocationPicture, Portrait } from "../../ui/Pictures";
import { useIsBeginner } from "../../ui/use-is-beginner";
import { ADVENTURE_TOPICS, BASIC_RULES, DROPPY_HELP, LOCATION_RULES, ROLE_RULES } from "./rules-text";
import "./RulesPage.css";

export default function RulesPage(): ReactElement {
  const isBeginner = useIsBeginner();
  const topics = ADVENTURE_TOPICS.filter(({ isAdvanced }) => !isAdvanced || !isBeginner);
  return (
    <main className="page meadow">
      <PageHeader title="How to play" />
      <RulesSection title="The game">
        <div className="card">
          <BulletList points={BASIC_RULES} />
        </div>
        <div className="card">
          <KeyList />
        </div>
      </RulesSection>
      <RulesSection title="Adventure">
        {topics.map(({ title, pictures, points }) => (
          <div key={title} className="card stack rule-topic">
            <h3>
              {title}
              {pictures.map((svg) => (
                <img key={svg} className="portrait" src={toSvgDataUrl(svg)} alt="" draggable={false} />
              ))}
            </h3>
            <BulletList points={points} />
          </div>
        ))}
      </RulesSection>
      <RulesSection title="Roles">
        {BUILT_IN_REGISTRY.roles.map((role) => (
          <RuleCard
            key={role.id}
            description={role}
            picture={<Portrait role={role.id} colour={role.colour} />}
            points={ROLE_RULES[role.id]}
          >
            <LessonButton role={role} />
          </RuleCard>
        ))}
      </RulesSection>
      <RulesSection title="Places">
        {BUILT_IN_REGISTRY.locations.map((kind) => (
          <RuleCard
            key={kind.id}
            description={kind}
            picture={<LocationPicture kind={kind.id} />}
            points={LOCATION_RULES[kind.id]}
          />
        ))}
      </RulesSection>
      <RulesSection title="Other games">
        <div className="card stack">
          <h3>Droppy</h3>
          <BulletList points={DROPPY_HELP} />
          <DroppyLegend />
        </div>
        <div className="card stack">
          <h3>Classic</h3>
          <p>
            The roles and places on a small map, with nothing that Adventure adds.{" "}
            {peachesToWin(PRESETS.classic)} peaches win it.
          </p>
        </div>
      </RulesSection>
    </main>
  );
}

function RulesSection({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <section className="rules-section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface RuleCardProps {
  readonly description: Description;
  readonly picture: ReactNode;
  readonly points: readonly string[] | undefined;
  readonly children?: ReactNode;
}

function RuleCard({ description, picture, points, children }: RuleCardProps): ReactElement | undefined {
  if (!points) return undefined;
  return (
    <div className="card stack">
      <h3>
        {picture} {description.name}
      </h3>
      <b>{description.help}</b>
      <BulletList points={points} />
      {children}
    </div>
  );
}

function LessonButton({ role }: { readonly role: Description }): ReactElement {
  const { createRoom, error } = useCreateRoom();
  return (
    <>
      <Button tone="leaf" icon="play" onClick={() => void createRoom({ lesson: role.id })}>
        Play the {role.name} lesson
      </Button>
      {error && <CreateRoomError error={error} />}
    </>
  );
}

function BulletList({ points }: { readonly points: readonly string[] }): ReactElement {
  return (
    <ul className="points">
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}
