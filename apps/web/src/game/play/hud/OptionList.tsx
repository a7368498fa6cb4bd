import type { AdviceOption } from "@peaches/bots/hints";
import { pluralize, type Position, samePosition } from "@peaches/rules";
import type { ReactElement } from "react";
import { Button } from "../../../ui/Button";
import { PeachPicture } from "../../../ui/Pictures";
import { useSmallScreen } from "../../../ui/use-media-query";
import { useGameKey } from "../../input/use-keyboard";
import "./OptionList.css";

const OPTION_COMMANDS = ["firstOption", "secondOption", "thirdOption"] as const;

interface OptionListProps {
  readonly options: readonly AdviceOption[] | undefined;
  /** The end of the walk in progress. */
  readonly destination: Position | undefined;
  onChoose(index: number): void;
}

/** One button for each option, numbered like its marker on the map and its key. */
export function OptionList({
  options = [],
  destination,
  onChoose,
}: OptionListProps): ReactElement | undefined {
  if (options.length === 0) return undefined;
  return (
    <div className="options" role="group" aria-label="Where to go">
      {options.map((option, index) => (
        <OptionButton
          key={index}
          option={option}
          index={index}
          isActive={destination !== undefined && samePosition(destination, option.waypoint ?? option.at)}
          onChoose={() => onChoose(index)}
        />
      ))}
    </div>
  );
}

interface OptionButtonProps {
  readonly option: AdviceOption;
  readonly index: number;
  readonly isActive: boolean;
  onChoose(): void;
}

function OptionButton({ option, index, isActive, onChoose }: OptionButtonProps): ReactElement {
  useGameKey(OPTION_COMMANDS[index], onChoose);
  return (
    <Button className="option" data-option={index + 1} aria-current={isActive} onClick={onChoose}>
      <b>
        <span className="option-number">{index + 1}</span> <span>{option.label}</span>
      </b>{" "}
      <OptionReward reward={option.reward} />{" "}
      <span className="option-cost">
        <span>{pluralize(option.steps, "step")}</span>{" "}
        <span data-risky={option.risk !== undefined}>{option.risk ?? "looks safe"}</span>
      </span>
    </Button>
  );
}

/** A small screen has no width for the word "peaches", and shows one. */
function OptionReward({ reward }: Pick<AdviceOption, "reward">): ReactElement {
  const amount = reward.replace(/ peaches$/, "");
  const isAbbreviated = useSmallScreen() && amount !== reward;
  return (
    <span className="option-reward">
      {isAbbreviated ? (
        <>
          {amount} <PeachPicture label="peaches" />
        </>
      ) : (
        reward
      )}
    </span>
  );
}
