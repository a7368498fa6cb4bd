import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import type { Insets } from "../../../renderer/scene";
import { useSmallScreen } from "../../../ui/use-media-query";
import { CardSlot } from "./Card";
import "./PlayLayout.css";

/** In the order of keyboard focus. */
const AREA_NAMES = [
  "summary",
  "goal",
  "bar",
  "map",
  "team",
  "details",
  "calls",
  "board",
  "wares",
  "card",
  "options",
  "status",
  "actions",
  "pad",
] as const;

interface PlayLayoutProps {
  /** `watchtower` shows the orchard beside the Droppy board, and `sideGame` shows the board in front of it. */
  readonly mode: "orchard" | "watchtower" | "sideGame";
  /** The content of each grid area. That of `card` must use `Card` or `useCard`. */
  readonly areas: Partial<Record<(typeof AREA_NAMES)[number], ReactNode>>;
  /** Reports the pixels between each edge of the screen and the area that nothing covers. */
  onInsetsChange(insets: Insets): void;
}

function measureInsets(outer: Element, inner: Element): Insets {
  const [outerBox, innerBox] = [outer.getBoundingClientRect(), inner.getBoundingClientRect()];
  return {
    top: innerBox.top - outerBox.top,
    right: outerBox.right - innerBox.right,
    bottom: outerBox.bottom - innerBox.bottom,
    left: innerBox.left - outerBox.left,
  };
}

/**
 * Positions every part of the play screen. The `world` area stays empty and takes the remaining space, and the
 * camera keeps the player, the callers and the arrows to other targets inside it.
 */
export function PlayLayout({ mode, areas, onInsetsChange }: PlayLayoutProps): ReactElement {
  const worldArea = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const inner = worldArea.current;
    const outer = inner?.parentElement;
    if (!inner || !outer) return;
    const observer = new ResizeObserver(() => onInsetsChange(measureInsets(outer, inner)));
    observer.observe(inner);
    observer.observe(outer);
    return () => observer.disconnect();
  }, [onInsetsChange, mode]);

  return (
    <div className="hud play" data-small={useSmallScreen()} data-mode={mode}>
      <div ref={worldArea} className="play-world" />
      <CardSlot>
        {AREA_NAMES.map((name) => (
          <div key={name} data-area={name} style={{ gridArea: `var(--${name}-area, ${name})` }}>
            {areas[name]}
          </div>
        ))}
      </CardSlot>
    </div>
  );
}
