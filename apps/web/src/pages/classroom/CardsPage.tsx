import { PROJECT_PATHS, type StudentCard } from "@peaches/protocol/projects";
import { QRCodeSVG } from "qrcode.react";
import { memo, type ReactElement } from "react";
import { Link, useSearchParams } from "wouter";
import { knownLinks } from "../../projects/known-links";
import { usePolling } from "../../projects/use-polling";
import { useSecret } from "../../projects/use-secret";
import { useShareAddress } from "../../room/use-share-address";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Icon } from "../../ui/Icon";
import { PeachPicture } from "../../ui/Pictures";
import { useStore } from "../../ui/use-store";
import { useTitle } from "../../ui/use-title";
import { resolveUrl } from "../../urls";
import { CLASSROOM_ROUTE } from "./classroom-api";
import { formatClassName } from "./format";
import { UnavailableClassroom } from "./UnavailableClassroom";
import "../../ui/PageHeader.css";
import "./classroom.css";
import "./cards.css";

/** The printable cards. The query's `student` selects one. */
export default function CardsPage({ id }: { readonly id: string }): ReactElement {
  const secret = useSecret(id);
  const { body, error } = usePolling<StudentCard[]>(secret && `${CLASSROOM_ROUTE}/cards`, { secret });
  const classroomName = useStore(knownLinks).find((link) => link.id === id)?.name;
  const studentId = useSearchParams()[0].get("student");
  const { rootUrl, scope } = useShareAddress();
  useTitle("Cards");
  if (!body) return <UnavailableClassroom secret={secret} error={error} />;
  const cards = body.filter((card) => studentId === null || card.id === studentId);

  return (
    <main className="page meadow cards-page">
      <header className="stack">
        <div className="row classroom-header">
          <h1>
            <PeachPicture /> Cards
          </h1>
          <Button tone="peach" onClick={() => print()}>
            Print
          </Button>
          {studentId !== null && (
            <Link className="button" href={PROJECT_PATHS.getCards(id)}>
              All cards
            </Link>
          )}
          <Link className="button" href={PROJECT_PATHS.getClassroom(id)}>
            Back to the classroom
          </Link>
        </div>
        <p>
          Give each student their own card. It works like a password, so keep this page off the projector.
          {scope === "network" && " These cards work only on your network."}
        </p>
        {scope === "computer" && (
          <p className="card classroom-card problem">
            <Icon name="warning" /> The address on these cards works only on this computer. Start the server
            with <code translate="no">--host 0.0.0.0</code>, and reload this page before you print.
          </p>
        )}
      </header>
      {cards.length === 0 && <p>There is no card to show.</p>}
      <ul className="student-cards">
        {cards.map((card) => (
          <Card key={card.id} card={card} classroomName={classroomName} rootUrl={String(rootUrl)} />
        ))}
      </ul>
    </main>
  );
}

interface CardProps {
  readonly card: StudentCard;
  readonly classroomName: string | undefined;
  readonly rootUrl: string;
}

const Card = memo(function Card({ card, classroomName, rootUrl }: CardProps): ReactElement {
  const link = resolveUrl(PROJECT_PATHS.getMemberLink(card.credentials), rootUrl);
  return (
    <li className="card student-card">
      <div className="stack">
        <h2>
          <bdi>{card.name}</bdi>
        </h2>
        <p>
          <bdi>{[classroomName, card.groupName].filter(Boolean).join(" · ")}</bdi>
          <br />
          You write <b>{formatClassName(card.locationClass)}</b> and{" "}
          <b>{formatClassName(card.playerClass)}</b>.
        </p>
        <p>
          Go to <b translate="no">{resolveUrl(PROJECT_PATHS.join, rootUrl)}</b> and type
        </p>
        <b className="short-code" translate="no">
          {card.shortCode}
        </b>
      </div>
      <div className="stack">
        <QRCodeSVG value={link} marginSize={2} title={`QR code for ${card.name}`} />
        <CopyButton className="small" text={link}>
          Copy link
        </CopyButton>
      </div>
      <small>
        Keep this card to yourself. Your link: <span translate="no">{link}</span>
      </small>
    </li>
  );
});
