import { type Position, Random } from "@peaches/rules";
import { createLazyDecision } from "../decision";
import { createEmptyMemory } from "../memory";
import { findRoute } from "../navigation/find-route";
import { Situation } from "../situation";
import type { SeatedView } from "./view-queries";

/** A human misses some turns. */
const HUMAN_ROUNDS_PER_STEP = 1.25;
/** A fixed state, since a hint depends on the view alone. */
const RANDOM_STATE = [1, 2, 3, 4];

/** The situation of a human, for whom the tactics choose a hint. Its memory starts empty every time. */
export class HumanSituation extends Situation {
  declare readonly view: SeatedView;
  override driver = "human" as const;
  private cachedRouteHome: readonly Position[] | undefined;

  constructor(view: SeatedView) {
    super(view, createEmptyMemory(), new Random(RANDOM_STATE), createLazyDecision);
  }

  /** Empty at Home, and if there is no route. */
  get routeHome(): readonly Position[] {
    return (this.cachedRouteHome ??= findRoute(this.view, this.home.at) ?? []);
  }

  override get roundsToHome(): number {
    return this.routeHome.length * HUMAN_ROUNDS_PER_STEP * (this.you.notes.lame ? 2 : 1);
  }
}
