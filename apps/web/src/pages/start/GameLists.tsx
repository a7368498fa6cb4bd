import type { ListedRoom, ServerInfo } from "@peaches/protocol";
import { pluralize } from "@peaches/rules";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { getReplayPath, getRoomPath } from "../../urls";
import { GAME_MODES } from "../../game-modes";
import { useJson } from "../../ui/use-json";
import { recentGames } from "../../storage/recent-games";
import { useStore } from "../../ui/use-store";

const REFRESH_MS = 5000;

export function ListedRooms({ canJoin }: { canJoin(): boolean }): ReactElement | undefined {
  const rooms = useJson<ListedRoom[]>("/api/rooms", { refreshMs: REFRESH_MS }).body;
  if (!rooms?.length) return undefined;
  return (
    <section className="card stack" aria-label="Open rooms">
      <h2>Open rooms</h2>
      <ul>
        {rooms.map(({ code, host, mode, playing, people, freeSeats }) => (
          <li key={code}>
            <Link href={getRoomPath(code)} onClick={(event) => canJoin() || event.preventDefault()}>
              <bdi>{host}</bdi>’s {GAME_MODES[mode].sessionNoun}
            </Link>
            <small>
              {playing ? "Playing" : "Gathering"} · {pluralize(people, "person", "people")} ·{" "}
              {pluralize(freeSeats, "free seat")}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The first `Intl` formatter takes tens of milliseconds to create, so none is created at load. */
const DATE_FORMAT: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

export function RecentGames(): ReactElement | undefined {
  const games = useStore(recentGames);
  const keepDays = useJson<ServerInfo>("/api/server").body?.keepDays;
  if (games.length === 0) return undefined;
  return (
    <section className="card stack" aria-label="Your recent games">
      <h2>Your recent games</h2>
      <ul>
        {games.map(({ replay, summary, endedAt }) => (
          <li key={replay}>
            <Link href={getReplayPath(replay)}>{summary}</Link>
            <small>{new Date(endedAt).toLocaleString(undefined, DATE_FORMAT)}</small>
          </li>
        ))}
      </ul>
      {keepDays ? <small>This server keeps replays for {pluralize(keepDays, "day")}.</small> : undefined}
    </section>
  );
}
