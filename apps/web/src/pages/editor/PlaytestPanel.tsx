import { findSolverPlayer, getSolveFailureMessage, type SolveResult } from "@peaches/scenario/puzzles";
import { Helper, peachesToWin, pluralize } from "@peaches/rules";
import type { PeachesScenario } from "@peaches/scenario";
import { type ReactElement, type ReactNode, useState } from "react";
import { isolateBidi } from "../../format";
import { createScenarioMessage } from "../lobby/scenario-files";
import { useSolver } from "../puzzles/use-solver";
import type { LaunchTarget } from "../../room/create-room";
import { useCreateRoom } from "../../room/use-create-room";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { CreateRoomError } from "../../ui/CreateRoomError";
import type { WorkerJob } from "../../ui/use-worker";
import type { SimulationResult } from "./simulation";
import { createDownload } from "./map-file";
import { validateMap, withDefaultSeats } from "./validate-map";
import type { DraftState } from "./use-draft";

const LOAD_FAILED_MESSAGE = "That part of the game could not be fetched. Try again.";

interface PlaytestPanelProps {
  readonly draft: DraftState;
  readonly simulation: WorkerJob<SimulationResult>;
  onSimulate(): void;
  onPuzzle(puzzle: PeachesScenario): void;
}

/** Lists the map's problems, and has buttons to play, host, simulate and solve it. */
export function PlaytestPanel({ draft, simulation, onSimulate, onPuzzle }: PlaytestPanelProps): ReactElement {
  const { file } = draft;
  const { scenario } = file;
  const problems = validateMap(scenario);
  const roomCreator = useCreateRoom();
  const [errorMessage, setErrorMessage] = useState<string>();
  // The reset key omits `par`, so that recording it keeps the search result.
  const [search, startSearch] = useSolver(
    JSON.stringify([scenario.world, [...scenario.scripts], scenario.seed]),
  );
  const role = findSolverPlayer(withDefaultSeats(scenario))?.role ?? Helper.role.id;

  function launchMap(target: LaunchTarget): void {
    setErrorMessage(undefined);
    createScenarioMessage(createDownload(file)).then(
      (message) => roomCreator.createRoom(target, { scenario: message, world: { preset: scenario.preset } }),
      (error: Error) => setErrorMessage(error.message),
    );
  }

  function recordPar(result: SolveResult): void {
    if (result.kind === "solved") draft.change(() => [[["par"], result.par]]);
  }

  function describeSearch(): ReactNode {
    if (typeof search !== "object")
      return (
        search &&
        (search === "running"
          ? "Searching… A large map can take a minute, and any edit stops it."
          : LOAD_FAILED_MESSAGE)
      );
    const { result } = search;
    if (result.kind !== "solved") return getSolveFailureMessage(result);
    return (
      <>
        Par is {pluralize(result.par, "turn")}.{" "}
        <Button className="small" icon="puzzle" onClick={() => onPuzzle({ ...scenario, par: result.par })}>
          Play it as a puzzle
        </Button>
      </>
    );
  }

  return (
    <section className="editor-playtest card stack" aria-label="Try it" aria-busy={roomCreator.isCreating}>
      <div role="status" aria-label="Problems">
        {problems.length === 0 && (
          <p>
            <Icon name="check" /> Ready to play.
          </p>
        )}
        {problems.map((problem) => (
          <p key={problem} className="problem">
            <Icon name="warning" /> {problem}
          </p>
        ))}
      </div>
      <div className="editor-pairs">
        <Button tone="peach" icon="play" onClick={() => launchMap({ role })}>
          Play it
        </Button>
        <Button tone="leaf" icon="person" onClick={() => launchMap("lobby")}>
          Host it
        </Button>
        <Button icon="robot" onClick={onSimulate}>
          Let the bots try
        </Button>
        <Button icon="bulb" onClick={() => startSearch({ scenario }, recordPar)}>
          Solve for par
        </Button>
      </div>
      {roomCreator.error && <CreateRoomError error={roomCreator.error} />}
      <div className="editor-results stack" role="status" aria-label="Verdicts">
        {errorMessage && <p className="problem">{errorMessage}</p>}
        {simulation && <p>{describeSimulation(simulation, scenario)}</p>}
        {search && <p>{describeSearch()}</p>}
      </div>
    </section>
  );
}

function describeSimulation(
  simulation: NonNullable<WorkerJob<SimulationResult>>,
  { world }: PeachesScenario,
): string {
  if (typeof simulation === "string")
    return simulation === "running" ? "The bots are playing…" : LOAD_FAILED_MESSAGE;
  const { hasWon, rounds, stockpile, rival } = simulation.result;
  if (rival)
    return hasWon
      ? `${isolateBidi(rival.name)} reached the goal of ${rival.goal} in ${pluralize(rounds, "round")}. The map shows the trails.`
      : `${isolateBidi(rival.name)} scored ${rival.score} of ${rival.goal} in ${pluralize(rounds, "round")}.`;
  return hasWon
    ? `The bots won in ${pluralize(rounds, "round")}. The map shows their trails.`
    : `The bots lost, with ${stockpile} of ${peachesToWin(world.settings)} peaches after ${pluralize(rounds, "round")}.`;
}
