import { type ClientMessage, isBlank, isTooLong, LIMITS, normalizeText } from "@peaches/protocol";
import { computeWorldParameters, createTeamMember, MODES, peachesToWin, PRESETS } from "@peaches/rules";
import { type ReactElement, useState } from "react";
import { GAME_MODES } from "../../game-modes";
import { useRoom } from "../../room/room-context";
import { DEFAULT_PACE, DIFFICULTY_OPTIONS, PRESET_OPTIONS } from "../../room/presets";
import { RadioGroup } from "../../ui/RadioGroup";
import { MapSelect } from "./MapSelect";
import { WorldKindSelect } from "./WorldKindSelect";
import { isGeneratedSeed } from "../../room/shared-world";
import { Button } from "../../ui/Button";
import { ValidatedField } from "../../ui/ValidatedField";

const MODE_OPTIONS = MODES.map((mode) => [mode, GAME_MODES[mode].name] as const);
const PACE_OPTIONS = [
  ["live", "Live"],
  ["turns", "Turns"],
] as const;
const ROUND_MS_OPTIONS = [
  [400, "Gentle"],
  [250, "Brisk"],
  [170, "Frantic"],
] as const;

/** The settings that most hosts need. They are read-only for everyone but the host. */
export function GameSettings(): ReactElement {
  const { connection, snapshot, isHost } = useRoom();
  const { mode, preset, difficulty } = snapshot.choices;
  const configure = (change: ClientMessage<"configure">): void => connection.send("configure", change);
  const disabled = !isHost;
  const { hasWorld } = GAME_MODES[mode];
  const isGenerated = hasWorld && !snapshot.scenario;
  const workers = snapshot.seats.map(({ role, owner }) =>
    createTeamMember(role, snapshot.catalogue.roles, owner !== undefined),
  );

  return (
    <>
      <RadioGroup
        label="Game"
        options={MODE_OPTIONS}
        value={mode}
        disabled={disabled}
        onChange={(mode) => configure({ mode })}
      />
      <MapSelect />
      {isGenerated && preset === "classic" && (
        <small>
          Classic has the plain rules, on a small map: {peachesToWin(PRESETS.classic)} peaches win, in about
          30 rounds.
        </small>
      )}
      {isGenerated && preset === "adventure" && (
        <RadioGroup
          label="Difficulty"
          options={DIFFICULTY_OPTIONS}
          value={difficulty}
          disabled={disabled}
          onChange={(difficulty) => configure({ difficulty })}
        />
      )}
      {isGenerated && preset === "adventure" && <WorldKindSelect />}
      {isGenerated && preset === "adventure" && (
        <small>
          These seats must bring {peachesToWin(computeWorldParameters(difficulty, workers).settings)} peaches
          Home by nightfall. Bots are quick, so each one adds more to that than a person does.
        </small>
      )}
    </>
  );
}

export function PresetSetting(): ReactElement | undefined {
  const { connection, snapshot, isHost } = useRoom();
  if (!GAME_MODES[snapshot.choices.mode].hasWorld || snapshot.scenario) return undefined;
  return (
    <RadioGroup
      label="Rules"
      options={PRESET_OPTIONS}
      value={snapshot.choices.preset}
      disabled={!isHost}
      onChange={(preset) => connection.send("configure", { preset, pace: DEFAULT_PACE[preset] })}
    />
  );
}

export function PaceSettings(): ReactElement {
  const { connection, snapshot, isHost } = useRoom();
  const { mode, pace, roundMs } = snapshot.choices;
  const configure = (change: ClientMessage<"configure">): void => connection.send("configure", change);
  const disabled = !isHost;
  const { hasWorld } = GAME_MODES[mode];
  return (
    <>
      <RadioGroup
        label="Pace"
        options={PACE_OPTIONS}
        value={pace}
        disabled={disabled}
        onChange={(pace) => configure({ pace })}
      />
      {pace === "live" ? (
        <RadioGroup
          label="Speed"
          options={ROUND_MS_OPTIONS}
          value={roundMs}
          disabled={disabled}
          onChange={(roundMs) => configure({ roundMs })}
        />
      ) : (
        <small>
          {hasWorld
            ? "Each round waits for everyone in the field, but not for a Helper on standby."
            : "Each round waits until everyone has taken a turn."}
        </small>
      )}
    </>
  );
}

export function SeedField(): ReactElement {
  const { connection, snapshot } = useRoom();
  const { seed } = snapshot.choices;
  const [inputText, setInputText] = useState(seed === null || isGeneratedSeed(seed) ? "" : seed);
  const exceedsLimit = isTooLong(inputText, LIMITS.seed);

  function commitSeed(): void {
    const newSeed = isBlank(normalizeText(inputText)) ? null : normalizeText(inputText);
    if (!exceedsLimit && newSeed !== seed) connection.send("configure", { seed: newSeed });
  }

  if (seed !== null && isGeneratedSeed(seed)) {
    return (
      <p>
        Every game is in one shared world.{" "}
        <Button
          className="small"
          onClick={() => {
            setInputText("");
            connection.send("configure", { seed: null });
          }}
        >
          Use new worlds
        </Button>
      </p>
    );
  }
  return (
    <ValidatedField
      label="Seed"
      errorMessage={exceedsLimit ? `A seed has at most ${LIMITS.seed} characters.` : undefined}
      value={inputText}
      placeholder="A new world each game"
      autoComplete="off"
      onChange={(event) => setInputText(event.target.value)}
      onBlur={commitSeed}
      onKeyDown={(event) => event.key === "Enter" && commitSeed()}
    />
  );
}
