import { memo, type ReactElement } from "react";
import type { InspectedObject } from "./inspection";

interface ObjectPickerProps {
  readonly objects: readonly InspectedObject[];
  readonly selected: InspectedObject | undefined;
  onSelect(object: InspectedObject | undefined): void;
}

const GROUP_TITLES = {
  own: "Of your classes",
  player: "Players",
  droppy: "Boards",
  location: "Locations",
} as const;

/** Lists the objects, the user's first. Empty ground is listed only while it is selected. */
export const ObjectPicker = memo(function ObjectPicker({
  objects,
  selected,
  onSelect,
}: ObjectPickerProps): ReactElement {
  const listed = [...objects.entries()].filter(([, object]) => !object.isEmptyGround || object === selected);
  const hasMap = objects.some(({ at }) => at);
  return (
    <select
      aria-label="Object to inspect"
      value={selected ? objects.indexOf(selected) : -1}
      onChange={({ target }) => onSelect(objects[Number(target.value)])}
    >
      <option value={-1}>{hasMap ? "Inspect an object, or pick one on the map" : "Inspect a board"}</option>
      {Object.entries(GROUP_TITLES).map(([group, title]) => {
        const members = listed.filter(([, { definition, type }]) => (definition ? "own" : type) === group);
        return (
          members.length > 0 && (
            <optgroup key={group} label={title}>
              {members.map(([index, { label, className }]) => (
                <option key={index} value={index}>
                  {label.startsWith(className) ? label : `${label} (${className})`}
                </option>
              ))}
            </optgroup>
          )
        );
      })}
    </select>
  );
});
