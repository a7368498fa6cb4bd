import type { SeatedView } from "@peaches/bots/hints";
import {
  BEAR_TOLL,
  CALL_HEALTH_THRESHOLD,
  type DroppyView,
  FIRST_AID,
  type GameEvent,
  type PlayerId,
  pluralize,
  REVIVAL,
  type Settings,
} from "@peaches/rules";
import { type ReactElement, useMemo } from "react";
import { formatDuration } from "../../../format";
import { useRoom } from "../../../room/room-context";
import type { InputState } from "../../../room/use-input-controller";
import { Meter } from "../../../ui/Meter";
import { useStore } from "../../../ui/use-store";
import { DroppyLegend } from "../../droppy/DroppyLegend";
import { OwnBoard } from "../../droppy/OwnBoard";
import { useGameKey } from "../../input/use-keyboard";
import { HomePanel } from "../../world/HomePanel";
import { getDroppyDebt } from "../droppy-debt";
import { FirstAidMeter } from "../helper/FirstAidMeter";
import "./SideGame.css";

const OUT_EXPLANATIONS: Readonly<Record<string, string>> = {
  bear: `A bear got you. Step back from snoring, or carry ${BEAR_TOLL} peaches to pay it.`,
  bees: "The bees got you. There is one more each time you enter their grove.",
  wrongFlag: "That flag cost you your last health. Flag only a pit that you are sure of.",
  dark: "The dark got you. At dusk, keep to the light round Home.",
  lameness: "You ached until you dropped. When you are limping, call for help and eat while you wait.",
  pit: "That fall was too much for you. Cross rough ground by a Finder's trail.",
};

/**
 * Explains why `player` went out and how to avoid it. Fatigue and lameness damage may be missing from `log`,
 * so they are the fallback.
 */
function explainWhyOut(log: readonly GameEvent[], player: PlayerId, settings: Settings): string {
  const playerEvents = log.filter((event) => "player" in event && event.player === player);
  const round = playerEvents.findLast(({ type }) => type === "wentOut")?.round;
  const lastDamage = playerEvents.findLast(
    (event) => event.round === round && (event.type === "hurt" || (event.type === "ate" && event.bad)),
  );
  if (lastDamage?.type === "ate") return "That peach was bad.";
  const hasFatigue = settings.stepsPerFatigue !== null;
  const incidentalCauses = hasFatigue || !settings.roughGround ? ["fatigue", "pit", "wrongFlag"] : [];
  if (lastDamage?.type === "hurt" && !incidentalCauses.includes(lastDamage.cause))
    return OUT_EXPLANATIONS[lastDamage.cause] ?? `You were hurt by ${lastDamage.cause}.`;
  if (settings.lameness && !hasFatigue)
    return "Your strength ran out. When you are limping, call for help, and keep to the light.";
  return `You walked until you dropped. Eat sooner, or call for help below ${CALL_HEALTH_THRESHOLD} health.`;
}

interface SideBoardProps {
  readonly view: SeatedView;
  readonly board: DroppyView;
  readonly input: InputState;
}

/**
 * The Droppy board of a player who is on standby or out. In the `turns` pace it explains why the board is
 * idle.
 */
export function SideBoard({ view, board, input }: SideBoardProps): ReactElement {
  const { choices, hold } = useRoom().snapshot;
  useGameKey(hold === "firstMove" ? "act" : undefined, () => input.controller.act({ type: "wait" }));
  return (
    <div className="side-board-frame">
      <OwnBoard board={board} colour={view.you.colour} input={input} />
      {choices.pace === "turns" && hold === "none" && (
        // Changing `key` restarts the CSS delay, so the message appears only in a slow round.
        <p key={view.round} className="side-board-status card">
          Things fall one row a round. Waiting for the others to take their turns…
        </p>
      )}
    </div>
  );
}

/** The Droppy board and its rewards, for a Helper seat on standby or a player who is out. */
export function SideGamePanel({ view, board, input }: SideBoardProps): ReactElement {
  const log = useStore(useRoom().connection.feed.log);
  const debt = useMemo(() => getDroppyDebt(log, view.seat, board), [log, view.seat, board]);
  return (
    <section className="side-game card" data-status={view.you.status} aria-label="Droppy">
      <div className="side-game-board">
        <SideBoard view={view} board={board} input={input} />
      </div>
      <div className="side-game-notes stack">
        {view.you.status === "standby" ? <StandbyStatus view={view} /> : <OutStatus view={view} />}
        {view.settings.droppyRewards && debt > 0 && (
          <p className="problem">Penalties first: you owe {pluralize(debt, "point")} before any counts.</p>
        )}
      </div>
      <DroppyLegend hasPurse={view.home.purse !== undefined} />
    </section>
  );
}

function StandbyStatus({ view }: Pick<SideBoardProps, "view">): ReactElement {
  return (
    <>
      <h2>On standby</h2>
      <p>
        {view.settings.droppyRewards
          ? `Each point packs ${FIRST_AID.perPoint} health for your next rescue.`
          : "Play until a team-mate calls."}
      </p>
      <FirstAidMeter view={view} />
      <HomePanel view={view} />
    </>
  );
}

function OutStatus({ view: { you, round, settings, home } }: Pick<SideBoardProps, "view">): ReactElement {
  const { connection, snapshot } = useRoom();
  const { choices } = snapshot;
  const log = useStore(connection.feed.log);
  const reason = useMemo(() => explainWhyOut(log, you.id, settings), [log, you.id, settings]);
  if (you.wakesAt === undefined || settings.reviveAfter === null) {
    return (
      <>
        <h2>You are out</h2>
        <p>
          <b>{reason}</b>
        </p>
        <p>In this game that is for good. Play on here, or take another seat from the menu.</p>
      </>
    );
  }
  const roundsUntilWake = you.wakesAt - round;
  return (
    <>
      <h2>You are out</h2>
      <p>
        <b>{reason}</b>
      </p>
      {settings.droppyRewards && (
        <p>Each point wakes you {formatDuration(REVIVAL.roundsOffPerPoint, choices)} sooner.</p>
      )}
      {home.purse !== undefined && <p>Each prize puts a coin in Home's purse, for your Helper.</p>}
      <div className="row">
        <Meter
          label="Wait"
          value={roundsUntilWake}
          max={settings.reviveAfter}
          tone="sky"
          text={`Waking in ${formatDuration(roundsUntilWake, choices)}`}
        />
      </div>
    </>
  );
}
