import { LIMITS } from "@peaches/protocol";
import type { ReactElement } from "react";
import { toSvgDataUrl } from "../../art/svg";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Switch";
import { type Brush, BRUSHES, type BrushOptions } from "./brushes";
import { NumberField } from "./Fields";

interface PaletteProps {
  readonly brush: Brush;
  readonly brushOptions: BrushOptions;
  onBrushChange(brush: Brush): void;
  onOptionsChange(brushOptions: BrushOptions): void;
}

export function Palette({ brush, brushOptions, onBrushChange, onOptionsChange }: PaletteProps): ReactElement {
  return (
    <>
      <div className="editor-brushes" role="group" aria-label="Brushes">
        {BRUSHES.map((item) => (
          <Button key={item.name} aria-pressed={item === brush} onClick={() => onBrushChange(item)}>
            <img className="portrait" src={toSvgDataUrl(item.picture ?? "")} alt="" />
            {item.name}
          </Button>
        ))}
      </div>
      <div className="editor-brush-options row">
        {brush.optionNames?.includes("peaches") && (
          <NumberField
            label="Peaches in each"
            value={brushOptions.peaches}
            min={0}
            max={LIMITS.scenario.peaches}
            onChange={(peaches) => onOptionsChange({ ...brushOptions, peaches })}
          />
        )}
        {brush.optionNames?.includes("bees") && (
          <Switch checked={brushOptions.bees} onChange={(bees) => onOptionsChange({ ...brushOptions, bees })}>
            Bees
          </Switch>
        )}
      </div>
    </>
  );
}
