import { type ReactElement, useMemo } from "react";
import { Link } from "wouter";
import { Icon } from "../../ui/Icon";
import { MessagePage } from "../../ui/MessagePage";
import { PuzzleProgress } from "./progress";
import { PuzzleList } from "./PuzzleList";
import { PuzzleScreen } from "./PuzzleScreen";
import { PUZZLES } from "./puzzle-catalog";

export default function PuzzlesPage({ name }: { readonly name?: string }): ReactElement {
  const progress = useMemo(() => (name === undefined ? undefined : new PuzzleProgress(name)), [name]);
  if (name === undefined) return <PuzzleList />;
  const index = PUZZLES.findIndex((item) => item.name === name);
  const [puzzle, nextPuzzle] = [PUZZLES[index], PUZZLES[index + 1]];
  const backButton = (
    <Link className="button" href="/puzzles">
      <Icon name="list" /> Puzzles
    </Link>
  );
  if (!puzzle)
    return (
      <MessagePage title="No such puzzle" action={backButton}>
        There is no puzzle at this address.
      </MessagePage>
    );
  return (
    <PuzzleScreen
      key={name}
      scenario={puzzle.scenario}
      backButton={backButton}
      nextPath={nextPuzzle && `/puzzles/${nextPuzzle.name}`}
      progress={progress}
    />
  );
}
