import {
  peachesToWin,
  type SettingDeclaration,
  SETTINGS,
  type Settings,
  type Size,
  WORLD_SIZE_LIMITS,
} from "@peaches/rules";
import { SCENARIO_LIMITS } from "@peaches/scenario";
import type { ReactElement } from "react";
import { RadioGroup } from "../../ui/RadioGroup";
import { applyPreset, getMapSize, resizeMap } from "./map-edits";
import { NumberField, TextField } from "./Fields";
import type { DraftState } from "./use-draft";
import { PRESET_OPTIONS, WORLD_KIND_OPTIONS } from "../../room/presets";
import { Switch } from "../../ui/Switch";

type HouseRule = Exclude<keyof Settings, "target" | "roundLimit" | "worldKind">;

const isSwitch = (name: HouseRule): boolean => typeof SETTINGS[name].classic === "boolean";
/** The switches, then the numbers. */
const HOUSE_RULES = (Object.keys(SETTINGS) as (keyof Settings)[])
  .filter((name) => name !== "target" && name !== "roundLimit" && name !== "worldKind")
  .sort((first, second) => Number(isSwitch(second)) - Number(isSwitch(first)));

export function RulesPanel({ draft }: { readonly draft: DraftState }): ReactElement {
  const { world, preset, title, description, hint } = draft.file.scenario;
  const { settings } = world;
  const size = getMapSize(world);
  const setValue = (path: readonly string[], value: unknown): void => draft.change(() => [[path, value]]);
  const setMapSize = (newSize: Partial<Size>): void =>
    draft.change(({ scenario }) => resizeMap(scenario.world, { ...getMapSize(scenario.world), ...newSize }));
  return (
    <section className="card stack" aria-label="Rules">
      <h2>Rules</h2>
      <RadioGroup
        label="Start from"
        options={PRESET_OPTIONS}
        value={preset}
        onChange={(newPreset) => draft.change(() => applyPreset(world, newPreset))}
      />
      <div className="editor-numbers">
        <NumberField
          label={SETTINGS.target.label}
          value={peachesToWin(settings)}
          min={1}
          max={SCENARIO_LIMITS.peaches}
          onChange={(peaches) => setValue(["rules", "target"], peaches - 1)}
        />
        <NumberField
          label={SETTINGS.roundLimit.label}
          value={settings.roundLimit}
          min={1}
          max={SCENARIO_LIMITS.rounds}
          onChange={(rounds) => setValue(["rules", "roundLimit"], rounds)}
        />
        <NumberField
          label="Rows"
          value={size.rows}
          {...WORLD_SIZE_LIMITS}
          onChange={(rows) => setMapSize({ rows })}
        />
        <NumberField
          label="Columns"
          value={size.cols}
          {...WORLD_SIZE_LIMITS}
          onChange={(cols) => setMapSize({ cols })}
        />
      </div>
      <details>
        <summary>House rules</summary>
        <div className="editor-house stack">
          <RadioGroup
            label="Look"
            options={WORLD_KIND_OPTIONS}
            value={settings.worldKind}
            onChange={(kind) => setValue(["rules", "worldKind"], kind)}
          />
          {HOUSE_RULES.map((name) => (
            <SettingField
              key={name}
              name={name}
              value={settings[name]}
              onChange={(value) => setValue(["rules", name], value)}
            />
          ))}
        </div>
      </details>
      <details>
        <summary>Title, task and hint</summary>
        <div className="stack">
          <TextField
            label="Title"
            value={title}
            maxLength={SCENARIO_LIMITS.wordLength}
            onChange={(text) => setValue(["title"], text)}
          />
          <TextField label="Task" value={description} onChange={(text) => setValue(["description"], text)} />
          <TextField label="Hint" value={hint} onChange={(text) => setValue(["hint"], text)} />
        </div>
      </details>
    </section>
  );
}

interface SettingFieldProps {
  readonly name: HouseRule;
  readonly value: Settings[HouseRule];
  onChange(value: Settings[HouseRule]): void;
}

function SettingField({ name, value, onChange }: SettingFieldProps): ReactElement {
  const { classic, min = 0, max = SCENARIO_LIMITS.number }: SettingDeclaration = SETTINGS[name];
  if (typeof value === "boolean")
    return (
      <Switch checked={value} onChange={onChange}>
        {SETTINGS[name].label}
      </Switch>
    );
  const onClear = classic === null ? () => onChange(null) : undefined;
  return (
    <NumberField
      label={SETTINGS[name].label}
      value={value}
      min={min}
      max={max}
      onChange={onChange}
      onClear={onClear}
    />
  );
}
