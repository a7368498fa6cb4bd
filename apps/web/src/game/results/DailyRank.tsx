import type { DailyStandings } from "@peaches/protocol";
import type { Mode } from "@peaches/rules";
import type { ReactElement } from "react";
import { resolveUrl } from "../../urls";
import { isPractice, useDailyStandings } from "../../room/use-daily";
import { CopyButton } from "../../ui/CopyButton";
import { Icon } from "../../ui/Icon";
import { createShareText, describeRank, describeScore } from "./daily-text";

/** Polling interval. The server stores the result shortly after the game ends. */
const REFRESH_MS = 3000;

interface DailyRankProps {
  readonly day: string;
  readonly mode: Mode;
  readonly room: string;
  readonly isRetry: boolean | undefined;
}

/** The rank and share button for the daily game that has just ended in `room`. */
export function DailyRank({ day, mode, room, isRetry }: DailyRankProps): ReactElement | undefined {
  const standings = useDailyStandings(REFRESH_MS, day);
  if (typeof standings !== "object") return undefined;
  const game = standings.games[mode];
  const result = game.yours?.result;
  if (isRetry || isPractice(game, room))
    return (
      <div className="row">
        <p>
          <Icon name="refresh" /> <b>This was practice.</b> Only the day’s first try counts
          {result && `: ${describeScore(mode, result)}`}.
        </p>
      </div>
    );
  if (!result) return undefined;
  return (
    <div className="row">
      <p>
        <Icon name="calendar" /> <b>{describeRank(result, game)}.</b>{" "}
        {game.bots && `The bots had ${describeScore(mode, game.bots)}.`}
      </p>
      <ShareButton standings={standings} />
    </div>
  );
}

export function ShareButton({ standings }: { readonly standings: DailyStandings }): ReactElement {
  return (
    <CopyButton tone="leaf" text={createShareText(standings, resolveUrl("/daily"))}>
      Copy my result
    </CopyButton>
  );
}
