import type { ReactElement } from "react";
import { DIFFICULTY_OPTIONS } from "../../room/presets";
import { startDifficulty } from "../../storage/preferences";
import { RadioGroup } from "../../ui/RadioGroup";
import { useStore } from "../../ui/use-store";

export function DifficultyChoice(): ReactElement {
  return (
    <RadioGroup
      label="Difficulty"
      options={DIFFICULTY_OPTIONS}
      value={useStore(startDifficulty)}
      onChange={(difficulty) => startDifficulty.set(difficulty)}
    />
  );
}
