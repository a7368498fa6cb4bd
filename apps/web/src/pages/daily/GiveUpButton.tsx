import type { DailyStandings } from "@peaches/protocol";
import { type Mode, MODES, pluralize } from "@peaches/rules";
import { type ReactElement, useState } from "react";
import { Button } from "../../ui/Button";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { DAILY_GAMES } from "../../game/results/daily-text";

interface GiveUpButtonProps {
  readonly mode: Mode;
  readonly standings: DailyStandings;
  onGiveUp(): void;
}

/** Forfeits an unfinished try, after a confirmation that says what is lost. */
export function GiveUpButton({ mode, standings, onGiveUp }: GiveUpButtonProps): ReactElement {
  const [isConfirming, setConfirming] = useState(false);
  const { name } = DAILY_GAMES[mode];
  return (
    <>
      <Button icon="refresh" onClick={() => setConfirming(true)}>
        Give it up, and practise
      </Button>
      {isConfirming && (
        <Dialog title={`Give up today’s ${name}?`} onClose={() => setConfirming(false)}>
          <p>
            Your try ends for good. You get no score and no place in today’s {name}, and practice does not
            count.
          </p>
          <p>
            <b>{describeStreakRisk(mode, standings)}</b>
          </p>
          <div className="row">
            <Button tone="peach" ignoresDoubleClick onClick={closeDialog}>
              Keep my try
            </Button>
            <Button
              tone="alarm"
              ignoresDoubleClick
              onClick={() => {
                closeDialog();
                onGiveUp();
              }}
            >
              Give it up for good
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function describeStreakRisk(mode: Mode, { games, streak }: DailyStandings): string {
  const otherModes = MODES.filter((other) => other !== mode);
  if (otherModes.some((other) => games[other].yours?.result)) return "Your streak is safe for today.";
  const risk =
    streak > 0 ? `Your streak of ${pluralize(streak, "day")} will end` : "Today will not count for a streak";
  const playable = otherModes.find((other) => !games[other].yours || games[other].yours.room);
  return playable ? `${risk}, unless you finish today’s ${DAILY_GAMES[playable].name}.` : `${risk}.`;
}
