import { BROWSER_HEADER, type DailyStandings, type GameStandings } from "@peaches/protocol";
import { getBrowserId } from "../storage/identity";
import { useRoom } from "./room-context";
import { useJson } from "../ui/use-json";

/** Polls the standings of `day`, by default today, every `refreshMs`, and so follows a change of date. */
export function useDailyStandings(
  refreshMs: number,
  day?: string,
): DailyStandings | "unreachable" | undefined {
  const headers = { [BROWSER_HEADER]: getBrowserId() };
  // The day's first full response takes seconds, because the bots must play.
  const partial = useJson<DailyStandings>(getDailyPath(day, { bots: "no" }), { headers });
  const full = useJson<DailyStandings>(getDailyPath(day), { headers, refreshMs });
  return full.body ?? partial.body ?? (full.hasFailed ? "unreachable" : undefined);
}

function getDailyPath(day: string | undefined, parameters?: { bots: "no" }): string {
  const query = String(new URLSearchParams({ ...(day && { day }), ...parameters }));
  return `/api/daily${query && "?"}${query}`;
}

/** Polling interval. An attempt is forfeited when another tab starts a game. */
const PRACTICE_REFRESH_MS = 20_000;

/** Whether this room's game follows the first attempt of `day`. Undefined until the server responds. */
export function useIsPractice(day: string): boolean | undefined {
  const { connection, snapshot } = useRoom();
  const standings = useDailyStandings(PRACTICE_REFRESH_MS, day);
  if (snapshot.isDailyRetry) return true;
  if (typeof standings !== "object") return undefined;
  return isPractice(standings.games[snapshot.choices.mode], connection.code);
}

export function isPractice({ yours }: GameStandings, roomCode: string): boolean {
  return yours !== undefined && yours.room !== roomCode;
}
