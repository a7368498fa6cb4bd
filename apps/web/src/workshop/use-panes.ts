import { useState } from "react";
import { useSmallScreen } from "../ui/use-media-query";

const PANE_OPTIONS = [
  ["code", "Code"],
  ["group", "Group"],
  ["rules", "Rules"],
  ["game", "Game"],
] as const;

export type Pane = (typeof PANE_OPTIONS)[number][0];
type SidePane = Exclude<Pane, "code">;

interface Panes {
  /** The panes that the user can switch between. */
  readonly options: readonly (typeof PANE_OPTIONS)[number][];
  /** Undefined while the reference covers the others. */
  readonly selected: Pane | undefined;
  /** What is beside the code on a large screen. */
  readonly side: SidePane | "reference";
  /** What fills a small screen, or "both" on a large one. */
  readonly layout: Pane | "reference" | "both";
  showPane(pane: Pane): void;
  /** Selects the side pane, without hiding the code on a small screen. */
  selectSidePane(pane: SidePane): void;
  setReferenceOpen(isOpen: boolean): void;
}

/** The workshop's layout. The code is beside one other pane, or on a small screen replaces it. */
export function usePanes(hasRuleResults: boolean, hasGroup: boolean): Panes {
  const [sidePane, setSidePane] = useState<SidePane>(hasGroup ? "group" : "game");
  const [showsCode, setShowsCode] = useState(true);
  const [isReferenceOpen, setReferenceOpen] = useState(false);
  const isSmall = useSmallScreen();
  const isAvailable = { code: isSmall, group: hasGroup, rules: hasRuleResults, game: true };
  const selected = isReferenceOpen ? undefined : isSmall && showsCode ? "code" : sidePane;

  function selectSidePane(pane: SidePane): void {
    setSidePane(pane);
    setReferenceOpen(false);
  }

  return {
    options: PANE_OPTIONS.filter(([pane]) => isAvailable[pane]),
    selected,
    side: isReferenceOpen ? "reference" : sidePane,
    layout: isSmall ? (selected ?? "reference") : "both",
    showPane(pane) {
      setShowsCode(pane === "code");
      if (pane !== "code") selectSidePane(pane);
      else if (isSmall) setReferenceOpen(false);
    },
    selectSidePane,
    setReferenceOpen,
  };
}
