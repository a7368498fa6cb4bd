import { LIMITS } from "@peaches/protocol";
import type { PresetName } from "@peaches/rules";
import type { ReactElement, ReactNode } from "react";
import { PRESET_OPTIONS } from "../room/presets";
import { Button } from "../ui/Button";
import { useStore } from "../ui/use-store";
import { startSpareWorker } from "./sandbox/spare-worker";
import { DEFAULT_SEED, lastPreset, lastSeed } from "./settings";

interface RunFormProps {
  /** False for a bot, which has no rules to check and always plays Adventure. */
  readonly isClassFile: boolean;
  readonly canRun: boolean;
  /** False in a project, which always plays Classic. */
  readonly hasPresetChoice: boolean;
  readonly children: ReactNode;
  onCheck(): void;
  onRun(): void;
}

/** The Check and Run buttons, with the preset and the seed of the next run. */
export function RunForm(props: RunFormProps): ReactElement {
  const { isClassFile, canRun, hasPresetChoice, children, onCheck, onRun } = props;
  const seed = useStore(lastSeed);
  const preset = useStore(lastPreset);
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        onRun();
      }}
    >
      {isClassFile && (
        <Button tone="peach" icon="check" onClick={onCheck} onPointerEnter={startSpareWorker}>
          Check
        </Button>
      )}
      <Button type="submit" tone="peach" icon="play" disabled={!canRun} title="Ctrl+Enter">
        Run
      </Button>
      {isClassFile && hasPresetChoice && (
        <select
          aria-label="Rules to run with"
          value={preset}
          onChange={(event) => lastPreset.set(event.target.value as PresetName)}
        >
          {PRESET_OPTIONS.map(([name, label]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
      )}
      <label>
        Seed
        <input
          value={seed}
          maxLength={LIMITS.seed}
          placeholder={DEFAULT_SEED}
          autoComplete="off"
          onChange={(event) => lastSeed.set(event.target.value)}
        />
      </label>
      {children}
    </form>
  );
}
