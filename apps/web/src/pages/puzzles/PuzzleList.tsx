import { decodeText } from "@peaches/scenario";
import { type ReactElement, useState } from "react";
import { Button } from "../../ui/Button";
import { downloadFile } from "../../ui/download-file";
import { bestTurns, exportProgress, importProgress } from "./progress";
import { getPuzzleStars, MAX_PUZZLE_STARS } from "@peaches/scenario/puzzles";
import { BUILT_IN_REGISTRY } from "@peaches/rules";
import { Link } from "wouter";
import { Icon } from "../../ui/Icon";
import { PageHeader } from "../../ui/PageHeader";
import { Portrait } from "../../ui/Pictures";
import { StarRating } from "../../ui/StarRating";
import { useStore } from "../../ui/use-store";
import { type PuzzleEntry, PUZZLES, ROLE_ORDER } from "./puzzle-catalog";
import { FilePickerButton } from "../../ui/FilePickerButton";
import "./PuzzleList.css";

const MAX_FILE_BYTES = 1024 * 1024;

/** Exports and imports stars and unfinished puzzles as a file. */
function ProgressButtons(): ReactElement {
  const [message, setMessage] = useState<string>();

  async function loadFile(file: File): Promise<void> {
    try {
      importProgress(decodeText(new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer())));
      setMessage("Its stars have been added to yours.");
    } catch {
      setMessage(`${file.name} is not a file of stars. Look for peaches-stars.json.`);
    }
  }

  return (
    <div className="row">
      <Button className="small" icon="download" onClick={() => downloadFile(exportProgress())}>
        Save my stars
      </Button>
      <FilePickerButton
        className="small"
        icon="star"
        accept=".json"
        onFiles={([file]) => void loadFile(file)}
      >
        Load stars
      </FilePickerButton>
      <span role="status">{message}</span>
    </div>
  );
}

export function PuzzleList(): ReactElement {
  const best = useStore(bestTurns);
  const getStars = ({ name, scenario }: PuzzleEntry): number =>
    best[name] === undefined ? 0 : getPuzzleStars(best[name], scenario.par ?? 0);
  const earnedStars = PUZZLES.reduce((sum, puzzle) => sum + getStars(puzzle), 0);
  const nextPuzzle = PUZZLES.find((puzzle) => getStars(puzzle) === 0);
  return (
    <main className="page meadow">
      <PageHeader title="Puzzles" />
      <div className="row">
        {nextPuzzle && (
          <Link className="button puzzle-next" data-tone="peach" href={`/puzzles/${nextPuzzle.name}`}>
            <Icon name="play" /> {earnedStars > 0 ? "Go on" : "Begin"}: {nextPuzzle.scenario.title}
          </Link>
        )}
        <b>
          <Icon name="star" /> {earnedStars} of {PUZZLES.length * MAX_PUZZLE_STARS} stars
        </b>
      </div>
      {ROLE_ORDER.map((id) => BUILT_IN_REGISTRY.getPlayerClass(id).role).map(({ id, name, colour }) => (
        <section key={id} className="puzzle-group">
          <h2>
            <Portrait role={id} colour={colour} /> {name}
          </h2>
          <ol>
            {PUZZLES.filter(({ role }) => role === id).map((puzzle, index) => (
              <li key={puzzle.name}>
                <Link
                  className="button"
                  data-tone={getStars(puzzle) > 0 ? "leaf" : "plain"}
                  href={`/puzzles/${puzzle.name}`}
                >
                  {index + 1}. {puzzle.scenario.title}
                  <StarRating earned={getStars(puzzle)} />
                </Link>
              </li>
            ))}
          </ol>
        </section>
      ))}
      <ProgressButtons />
    </main>
  );
}
