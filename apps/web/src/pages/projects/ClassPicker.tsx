import { LOCATION_CLASSES, PLAYER_CLASSES, type ProjectMember } from "@peaches/protocol/projects";
import { type ReactElement, useId } from "react";
import { ClassLabel } from "../../workshop/files/ClassLabel";

export type ClassChoice = Pick<ProjectMember, "locationClass" | "playerClass">;
export type OtherMember = ClassChoice & Pick<ProjectMember, "name">;

const FIELDS = [
  ["locationClass", "Your Location class", LOCATION_CLASSES],
  ["playerClass", "Your Player class", PLAYER_CLASSES],
] as const;

/** The first classes that none of `members` has taken. */
export function suggestClasses(members: readonly OtherMember[]): ClassChoice {
  return {
    locationClass: LOCATION_CLASSES.find((id) => members.every((m) => m.locationClass !== id)) ?? "home",
    playerClass: PLAYER_CLASSES.find((id) => members.every((m) => m.playerClass !== id)) ?? "helper",
  };
}

interface ClassPickerProps {
  readonly members: readonly OtherMember[];
  readonly value: ClassChoice;
  onChange(value: ClassChoice): void;
}

/** Shows who has taken each class. A taken one can be chosen too, because a group may outnumber the classes. */
export function ClassPicker({ members, value, onChange }: ClassPickerProps): ReactElement[] {
  const groupId = useId();
  return FIELDS.map(([field, legend, classIds]) => (
    <fieldset key={field} className="class-picker">
      <legend>{legend}</legend>
      {classIds.map((id) => {
        const ownerNames = members.filter((member) => member[field] === id).map(({ name }) => name);
        return (
          <label key={id} data-taken={ownerNames.length > 0}>
            <input
              type="radio"
              name={groupId + field}
              checked={value[field] === id}
              onChange={() => onChange({ ...value, [field]: id })}
            />
            <ClassLabel id={id} />
            {ownerNames.length > 0 && (
              <small>
                Taken by <bdi>{ownerNames.join(", ")}</bdi>
              </small>
            )}
          </label>
        );
      })}
    </fieldset>
  ));
}
