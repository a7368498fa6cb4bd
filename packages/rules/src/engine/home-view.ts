import { isSameRecord, reuseList } from "../state/reuse";
import type { HomeView } from "../view";
import type { GameWorld } from "./game-world";
import type { Mutable } from "./plugin";

/** Caches the `HomeView` until it is invalidated. Each field that has not changed stays the same object. */
export class HomeViewCache {
  private view: HomeView | undefined;
  private isValid = false;

  constructor(private readonly world: GameWorld) {}

  get current(): HomeView {
    if (!this.isValid || !this.view) this.view = getHomeView(this.world, this.view);
    this.isValid = true;
    return this.view;
  }

  invalidate(): void {
    this.isValid = false;
  }
}

export function getHomeView({ home, homeRecords, calls, hooks }: GameWorld, previous?: HomeView): HomeView {
  const view: Mutable<HomeView> = {
    at: home.at,
    stockpile: home.pile.count,
    deposits: homeRecords.deposits,
    reportedPits: homeRecords.reportedPits.size,
    calls: calls.views,
  };
  for (const plugin of hooks.extendHomeView) plugin.extendHomeView(view);
  view.calls = reuseList(previous?.calls, view.calls, isSameRecord);
  return view;
}
