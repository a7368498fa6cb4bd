import { type ReactElement, useState } from "react";
import { useSecret } from "../../projects/use-secret";
import { Button } from "../../ui/Button";
import { LoadingPage, MessagePage } from "../../ui/MessagePage";
import { useTitle } from "../../ui/use-title";
import { useWakeLock } from "../../ui/use-wake-lock";
import { Heat } from "./Heat";
import { Ranking } from "./Ranking";
import { useWall } from "./use-wall";
import { splitIntoHeats } from "./wall-schedule";
import { WallHeader } from "./WallHeader";
import "./WallPage.css";

/** A number is the index of the heat that is playing. */
type Screen = "intro" | number | "ranking";

/** A page for a projector: every group's game in one world, side by side, and then their ranking. */
export default function WallPage({ id }: { readonly id: string }): ReactElement {
  useTitle("The wall");
  useWakeLock();
  const { run, error, startRun } = useWall(useSecret(id));
  const [screen, setScreen] = useState<Screen>("intro");
  if (run === undefined)
    return error ? (
      <MessagePage title="The wall cannot be shown">{error.message}</MessagePage>
    ) : (
      <LoadingPage />
    );

  const heats = splitIntoHeats(run?.games ?? []);
  const startButton = (
    <Button
      ignoresDoubleClick
      tone="leaf"
      icon="play"
      onClick={() => void startRun().then((hasStarted) => hasStarted && setScreen(0))}
    >
      {run ? "Play new games" : "Start the games"}
    </Button>
  );
  const watchButton = (
    <Button icon="eye" onClick={() => setScreen(0)}>
      Watch again
    </Button>
  );

  function renderScreen(): ReactElement {
    if (!run || screen === "intro") {
      return (
        <>
          <WallHeader title="The wall" />
          <section className="wall-intro card stack">
            <h2>Which group fills its Home first?</h2>
            <p>
              Every group’s latest classes play in the same world, side by side. Nobody drives: each player
              follows its own play().
            </p>
            <div className="row">
              {startButton}
              {run && watchButton}
              {run && (
                <Button icon="trophy" onClick={() => setScreen("ranking")}>
                  Last ranking
                </Button>
              )}
            </div>
          </section>
        </>
      );
    }
    const games = screen === "ranking" ? undefined : heats[screen];
    if (screen === "ranking" || !games) {
      return (
        <>
          <WallHeader title="The ranking">
            {watchButton}
            {startButton}
          </WallHeader>
          <Ranking games={run.games} />
        </>
      );
    }
    return (
      <Heat
        key={`${run.startedAt}/${screen}`}
        games={games}
        index={screen}
        heatCount={heats.length}
        onEnd={() => setScreen(screen + 1)}
        onSkip={() => setScreen("ranking")}
      />
    );
  }

  return (
    <main className="wall meadow">
      {renderScreen()}
      {error && (
        <p className="wall-error card problem" role="alert">
          {error.message}
        </p>
      )}
    </main>
  );
}
