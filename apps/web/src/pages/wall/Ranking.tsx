import type { WallGame } from "@peaches/protocol/projects";
import { pluralize } from "@peaches/rules";
import { type ReactElement, useState } from "react";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { getReplayPath, resolveUrl } from "../../urls";
import { countSkeletons, getStockpileGain, isPending, listFailedFiles, rankGames } from "./wall-schedule";

const PAGE_SIZE = 8;

/** Names files and never their owners, since the whole class reads it. */
function describeClasses(game: WallGame): string {
  const failedFiles = listFailedFiles(game);
  const skeletonCount = countSkeletons(game);
  return [
    failedFiles.length > 0 && `Left out after an error: ${failedFiles.join(", ")}.`,
    skeletonCount > 0 && `${pluralize(skeletonCount, "class", "classes")} not started.`,
    game.problem,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeResult(game: WallGame): string {
  if (game.result?.isWon) return `Won in round ${game.result.round}`;
  if (game.result) return pluralize(game.result.stockpile, "peach", "peaches");
  return isPending(game) ? "Still playing…" : "No result";
}

function isChampion(game: WallGame, rank: number | undefined): boolean {
  return rank === 1 && getStockpileGain(game) > 0;
}

export function Ranking({ games }: { readonly games: readonly WallGame[] }): ReactElement {
  const [start, setStart] = useState(0);
  const rows = rankGames(games).slice(start, start + PAGE_SIZE);
  return (
    <section className="wall-ranking card" aria-label="Ranking">
      <table>
        <thead className="visually-hidden">
          <tr>
            {["Rank", "Group", "Result", "Classes", "Replay"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ game, rank }) => (
            <tr key={game.projectId} data-first={isChampion(game, rank)}>
              <td>
                {rank} {isChampion(game, rank) && <Icon name="trophy" />}
              </td>
              <th scope="row">
                <bdi>{game.groupName}</bdi>
              </th>
              <td>{describeResult(game)}</td>
              <td className="wall-remark">
                <small title={describeClasses(game)}>{describeClasses(game)}</small>
              </td>
              <td>
                {game.result?.replayId && (
                  <a
                    className="button small"
                    href={resolveUrl(getReplayPath(game.result.replayId))}
                    target="_blank"
                    rel="noreferrer"
                    aria-label={`Replay of ${game.groupName}`}
                  >
                    <Icon name="camera" /> Replay
                  </a>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <footer className="row">
        <small>
          The fastest win comes first, then the most peaches gained, then the most classes written. A win in
          which a built-in class replaced one with an error comes after the other wins.
        </small>
        {games.length > PAGE_SIZE && (
          <>
            <Button className="small" disabled={start === 0} onClick={() => setStart(start - PAGE_SIZE)}>
              Previous
            </Button>
            <Button
              className="small"
              disabled={start + PAGE_SIZE >= games.length}
              onClick={() => setStart(start + PAGE_SIZE)}
            >
              Next
            </Button>
          </>
        )}
      </footer>
    </section>
  );
}
