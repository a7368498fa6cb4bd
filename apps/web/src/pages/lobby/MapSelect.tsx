import { type ReactElement, useState } from "react";
import { GAME_MODES } from "../../game-modes";
import { useRoom } from "../../room/room-context";
import { ScenarioDescription } from "../../room/components/ScenarioDescription";
import { Icon } from "../../ui/Icon";
import { useSignal } from "../../ui/use-store";
import { isSourceFile } from "../../user-files/mod-files";
import {
  createScenarioMessage,
  EXAMPLE_SCENARIOS,
  getExampleTitle,
  type ScenarioMessage,
} from "./scenario-files";
import { useFileDrop } from "../../ui/use-file-drop";
import { FilePickerButton } from "../../ui/FilePickerButton";

const GENERATED = "";

/** Selects a generated map or board, an example, or a scenario file of the host's. */
export function MapSelect(): ReactElement {
  const { connection, snapshot, isHost } = useRoom();
  const selectedName = snapshot.scenario?.name ?? GENERATED;
  const { hasWorld } = GAME_MODES[snapshot.choices.mode];
  // Stays visible, unlike a toast, because the host needs it to fix the file.
  const [errorMessage, setErrorMessage] = useState<string>();
  useSignal(
    connection.messages.refused,
    ({ code, message }) => code === "badScenario" && setErrorMessage(message),
  );

  function sendScenario(scenario: ScenarioMessage | undefined): void {
    setErrorMessage(undefined);
    connection.send("scenario", scenario);
  }

  function openFile([file]: readonly File[]): void {
    if (file)
      createScenarioMessage(file).then(sendScenario, (error: Error) => setErrorMessage(error.message));
  }
  const isReplay = ({ name }: File): boolean => /\.peaches(\.gz)?$/i.test(name);
  useFileDrop((file) => isHost && !isReplay(file) && !(snapshot.mods && isSourceFile(file)), openFile);

  const isUploaded =
    selectedName !== GENERATED && !EXAMPLE_SCENARIOS.some(({ name }) => name === selectedName);
  return (
    <>
      <div className="field map-choice">
        <label>
          <span>{hasWorld ? "Map" : "Board"}</span>
          <select
            value={selectedName}
            disabled={!isHost}
            onChange={({ target }) =>
              sendScenario(EXAMPLE_SCENARIOS.find(({ name }) => name === target.value))
            }
          >
            <option value={GENERATED}>{hasWorld ? "A new world" : "A new board"}</option>
            {isUploaded && <option value={selectedName}>{selectedName}</option>}

            {hasWorld &&
              EXAMPLE_SCENARIOS.map(({ name }) => (
                <option key={name} value={name}>
                  {getExampleTitle(name)}
                </option>
              ))}
          </select>
        </label>
        {isHost && (
          <FilePickerButton className="small" onFiles={openFile}>
            Open a file
          </FilePickerButton>
        )}
      </div>
      {errorMessage && (
        <p className="scenario-warning" role="alert">
          <Icon name="warning" /> {errorMessage}
        </p>
      )}
      <ScenarioDescription />
    </>
  );
}
