import type { DroppyItem } from "@peaches/rules";
import type { ReactElement } from "react";
import { getEffectLabel, getItemImageUrl } from "./item-display";
import "./DroppyLegend.css";

const EXAMPLES: readonly { item: DroppyItem; shape: string; name: string }[] = [
  { item: { description: "apple", type: "food" }, shape: "Round", name: "Food" },
  { item: { description: "star", type: "prize" }, shape: "Diamond", name: "Prize" },
  { item: { description: "anvil", type: "penalty" }, shape: "Spiky", name: "Penalty" },
];

export function DroppyLegend({ hasPurse = false }: { readonly hasPurse?: boolean }): ReactElement {
  return (
    <ul className="droppy-legend" aria-label="What falls">
      {EXAMPLES.filter(({ item }) => getEffectLabel(item, hasPurse)).map(({ item, shape, name }) => (
        <li key={item.type}>
          <img src={getItemImageUrl(item)} alt={shape} />
          <span>
            {name} <b>{getEffectLabel(item, hasPurse)}</b>
          </span>
        </li>
      ))}
    </ul>
  );
}
