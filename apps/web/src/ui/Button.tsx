import type { ComponentProps, ReactElement } from "react";
import type { IconName } from "../art/icons";
import { Icon } from "./Icon";
import "./double-click-guard";

export interface ButtonProps extends ComponentProps<"button"> {
  readonly icon?: IconName;
  readonly tone?: "plain" | "peach" | "leaf" | "alarm";
  /** Ignores the second click of a double click, for a command that must not be repeated or toggled back. */
  readonly ignoresDoubleClick?: boolean;
}

export function Button({
  icon,
  tone = "plain",
  className = "",
  ignoresDoubleClick = false,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-tone={tone}
      onClick={(event) => !(ignoresDoubleClick && event.detail > 1) && onClick?.(event)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ButtonProps {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ label, className = "", ...rest }: IconButtonProps): ReactElement {
  return <Button className={`round ${className}`} aria-label={label} title={label} {...rest} />;
}
