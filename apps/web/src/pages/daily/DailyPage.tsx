import type { ReactElement, ReactNode } from "react";
import { Link } from "wouter";
import { getReplayPath, getRoomPath, resolveUrl } from "../../urls";
import { claims, getOtherTabClaims } from "../../storage/room-claims";
import { adoptIdentity } from "../../storage/identity";
import { Icon } from "../../ui/Icon";
import type { DailyStandings, UnfinishedAttempt } from "@peaches/protocol";
import { BUILT_IN_REGISTRY, CATCHER, type Mode, MODES, pluralize } from "@peaches/rules";
import { useDailyStandings } from "../../room/use-daily";
import { useCreateRoom } from "../../room/use-create-room";
import { Button } from "../../ui/Button";
import { LoadingPage, MessagePage } from "../../ui/MessagePage";
import { CreateRoomError } from "../../ui/CreateRoomError";
import { PageHeader } from "../../ui/PageHeader";
import { Portrait } from "../../ui/Pictures";
import { ShareButton } from "../../game/results/DailyRank";
import { GiveUpButton } from "./GiveUpButton";
import {
  compareWithBots,
  createShareText,
  DAILY_GAMES,
  describeRank,
  describeScore,
  formatDay,
  formatWaitTime,
} from "../../game/results/daily-text";
import "./DailyPage.css";

interface ResumeLinkProps {
  readonly room: string;
  readonly children: ReactNode;
}

/** Opens the room of an unfinished try. */
function ResumeLink({ room, children }: ResumeLinkProps): ReactElement {
  return (
    <Link
      className="button"
      data-tone="peach"
      href={getRoomPath(room)}
      onClick={() => adoptClaimForRoom(room)}
    >
      <Icon name="play" /> {children}
    </Link>
  );
}

/** The attempt may have started in another tab, so this tab adopts that tab's identity without asking. */
function adoptClaimForRoom(code: string): void {
  const [claim] = getOtherTabClaims(claims.get(), code);
  if (claim) adoptIdentity(claim);
}

const REFRESH_MS = 20_000;

export default function DailyPage(): ReactElement {
  const standings = useDailyStandings(REFRESH_MS);
  const { createRoom, isCreating, error } = useCreateRoom();
  if (!standings) return <LoadingPage />;
  if (standings === "unreachable")
    return (
      <MessagePage title="No daily game just now">
        The server did not answer. This page keeps trying.
      </MessagePage>
    );
  return (
    <main className="page daily meadow" aria-busy={isCreating}>
      <PageHeader title="Daily game" />
      <div className="daily-date row">
        <h2>{formatDay(standings.day)}</h2>
        <b className="daily-streak">
          <Icon name="star" /> Streak: {pluralize(standings.streak, "day")}
        </b>
      </div>
      {standings.unfinished.map((unfinished) => (
        <UnfinishedCard key={unfinished.room} {...unfinished} />
      ))}
      <div className="daily-games">
        {MODES.map((mode) => (
          <GameCard
            key={mode}
            mode={mode}
            standings={standings}
            onPlay={() => void createRoom({ daily: mode })}
          />
        ))}
      </div>
      {error && <CreateRoomError error={error} />}
      <ShareCard standings={standings} />
      <p>
        Everybody gets the same games, and the first try counts. New ones come in{" "}
        {formatWaitTime(standings.endsInMs)}.
      </p>
    </main>
  );
}

interface GameCardProps {
  readonly mode: Mode;
  readonly standings: DailyStandings;
  onPlay(): void;
}

function GameCard({ mode, standings, onPlay }: GameCardProps): ReactElement {
  const game = standings.games[mode];
  const { name } = DAILY_GAMES[mode];
  const { yours, bots, best, finishers } = game;
  const role = BUILT_IN_REGISTRY.roles.find(({ id }) => id === game.role) ?? CATCHER;
  const result = yours?.result;
  const openRoom = result ? undefined : yours?.room;
  return (
    <section className="card stack" aria-label={name}>
      <div className="daily-role">
        <Portrait role={role.id} colour={role.colour} />
        <div>
          <h3>{role === CATCHER ? name : `${name}, as the ${role.name}`}</h3>
          <p>{role.help}</p>
        </div>
      </div>
      {result && (
        <p className="daily-result">
          <b>{describeScore(mode, result)}</b>
          {describeRank(result, game)}. {bots && compareWithBots(result, bots)}
        </p>
      )}
      {yours && !yours.room && <p className="daily-result">You gave up today’s try.</p>}
      <dl>
        <dt>The bots</dt>
        <dd>{bots ? describeScore(mode, bots) : "Still playing…"}</dd>
        <dt>
          {best ? `Best of ${pluralize(finishers, "player")}` : "Today’s best"}
          {result?.assisted && " with Assist"}
        </dt>
        <dd>{best ? describeScore(mode, best) : "Yours to set"}</dd>
      </dl>
      <div className="row">
        {openRoom ? (
          <>
            <ResumeLink room={openRoom}>Go on with your try</ResumeLink>
            <GiveUpButton mode={mode} standings={standings} onGiveUp={onPlay} />
          </>
        ) : (
          <Button tone={yours ? "plain" : "peach"} icon={yours ? "refresh" : "play"} onClick={onPlay}>
            {yours ? "Practise" : `Play today’s ${name}`}
          </Button>
        )}
        {result?.replay && (
          <Link className="button" href={getReplayPath(result.replay)}>
            <Icon name="camera" /> Replay
          </Link>
        )}
      </div>
    </section>
  );
}

function UnfinishedCard({ day, mode, room }: UnfinishedAttempt): ReactElement {
  const { name } = DAILY_GAMES[mode];
  return (
    <section className="daily-unfinished card row" aria-label={`Unfinished game ${room}`}>
      <p>
        <b>
          Your {name} of {formatDay(day)} is unfinished.
        </b>{" "}
        It still counts for that day, and for your streak.
      </p>
      <ResumeLink room={room}>Finish that {name}</ResumeLink>
    </section>
  );
}

function ShareCard({ standings }: { readonly standings: DailyStandings }): ReactElement | undefined {
  if (!MODES.some((mode) => standings.games[mode].yours?.result)) return undefined;
  return (
    <section className="daily-share card row" aria-label="Share">
      <p>{createShareText(standings, resolveUrl("/daily"))}</p>
      <ShareButton standings={standings} />
    </section>
  );
}
