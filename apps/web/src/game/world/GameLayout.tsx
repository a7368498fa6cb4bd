import type { MouseEvent, ReactElement, ReactNode } from "react";
import { useWakeLock } from "../../ui/use-wake-lock";
import "./GameLayout.css";

interface GameLayoutProps {
  readonly children: ReactNode;
  /** Rendered over the game, which becomes inert. */
  readonly overlay?: ReactNode;
}

/**
 * Keeps a clicked button from taking focus, because the next Space would press it again instead of acting in
 * the game.
 */
function preventFocusChange(event: MouseEvent): void {
  const target = event.target as Element;
  if (target.closest("button, [role=log]") && !target.closest("dialog, .chat")) event.preventDefault();
}

/** Fills the window, and never scrolls or zooms. */
export function GameLayout({ children, overlay }: GameLayoutProps): ReactElement {
  useWakeLock();
  return (
    <main className="screen">
      <div className="screen-game" inert={Boolean(overlay)} onMouseDown={preventFocusChange}>
        {children}
      </div>
      {overlay}
    </main>
  );
}
