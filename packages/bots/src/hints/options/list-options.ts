import { isInSight, samePosition, stepsBetween } from "@peaches/rules";
import { findRoute, getRouteLengths } from "../../navigation/find-route";
import type { Situation } from "../../situation";
import { HumanSituation } from "../human-situation";
import type { SeatedView } from "../view-queries";
import { assessRoute, getTripSteps } from "./assess-route";
import type { AdviceOption, Destination, OptionSelection } from "./option";
import { listSmartyDestinations, listThiefDestinations } from "./rival-destinations";
import { listFinderDestinations, listHelperDestinations, listHunterDestinations } from "./team-destinations";

export const MAX_OPTIONS = 3;
/** Each later option has at least this multiple of the previous one's value, if any destination does. */
const RICHER_FACTOR = 1.5;
/** Steps added to each trip when yields are compared. */
const FIXED_TRIP_STEPS = 4;
/** A smaller value is a remnant, which is the near option only if nothing else is left. */
const MIN_CROP = 15;
const NEAR_TOLERANCE_STEPS = 1;

const DESTINATION_LISTERS = new Map<string | undefined, (situation: HumanSituation) => Destination[]>([
  ["hunter", listHunterDestinations],
  ["finder", listFinderDestinations],
  ["helper", listHelperDestinations],
  ["smarty", listSmartyDestinations],
  ["thief", listThiefDestinations],
]);

/** A reachable destination. Its route's hazards are assessed only if it becomes an option. */
interface Candidate {
  readonly destination: Destination;
  readonly steps: number;
}

interface OptionQuery {
  readonly selection?: OptionSelection | undefined;
  /** The hint's own walk. It fills a free index, and is always listed for a rival. */
  readonly suggestion?: Destination | undefined;
}

/**
 * Returns up to `MAX_OPTIONS` options: the nearest, a richer one, and then the return trip or one that is richer
 * still. The order ignores risk, which is for the player to weigh.
 */
export function listOptions(view: SeatedView, { selection, suggestion }: OptionQuery = {}): AdviceOption[] {
  if (view.you.status !== "active") return [];
  const situation = new HumanSituation(view);
  const destinations = DESTINATION_LISTERS.get(view.role)?.(situation) ?? [];
  const candidates = listCandidates(view, suggestion ? [...destinations, suggestion] : destinations);
  const options = selectOptions(situation, candidates);
  const selected = candidates.find(({ destination }) => destination.id === selection?.id);
  // Among routes of equal cost, a walk may take another than the shared search found.
  return (selected && selection ? moveToIndex(options, selected, selection.index) : options).map(
    ({ destination }) =>
      assessRoute(view, destination, findRoute(view, destination.waypoint ?? destination.at) ?? []),
  );
}

/** Omits the destinations that are unreachable, or in the player's own cell. */
function listCandidates(view: SeatedView, destinations: readonly Destination[]): Candidate[] {
  const routeLengths = getRouteLengths(
    view,
    destinations.map(({ at, waypoint = at }) => waypoint),
  );
  const candidates: Candidate[] = [];
  for (const [index, destination] of destinations.entries()) {
    const routeLength = routeLengths[index];
    if (routeLength) candidates.push({ destination, steps: getTripSteps(destination, routeLength) });
  }
  return candidates;
}

function selectOptions(situation: Situation, candidates: readonly Candidate[]): Candidate[] {
  const returnTrip = candidates.find(({ destination }) => destination.kind === "return");
  const suggestion = candidates.find(({ destination }) => destination.kind === "suggestion");
  let remaining = candidates.filter((option) => option !== returnTrip && option !== suggestion);
  const isDistinct = (option: Candidate, others: readonly Candidate[]): boolean =>
    others.every(({ destination: { at, waypoint = at } }) => !samePosition(waypoint, option.destination.at));
  // A rival's groves may all be far from the team, to which the suggestion leads.
  const isRival = situation.you.notes.goal !== undefined;
  const options =
    isRival && suggestion && isDistinct(suggestion, candidates.slice(0, -1)) ? [suggestion] : [];
  const maxCount = MAX_OPTIONS - Number(returnTrip !== undefined);
  let previous: Candidate | undefined;
  while (options.length < maxCount) {
    const next = previous
      ? findRicherOption(situation, remaining, previous)
      : findNearOption(situation, remaining);
    if (!next) break;
    options.push((previous = next));
    remaining = remaining.filter((option) => option !== next);
  }
  const lastOptions = returnTrip ? [returnTrip] : [];
  if (suggestion && options.length < maxCount && isDistinct(suggestion, [...options, ...lastOptions]))
    options.push(suggestion);
  return [...options, ...lastOptions];
}

/** A duty, or else the best yield among the nearest of `candidates`. It prefers a crop in sight, and ignores remnants. */
function findNearOption(situation: Situation, candidates: readonly Candidate[]): Candidate | undefined {
  const duty = candidates.find(({ destination }) => destination.isDuty);
  if (duty) return duty;
  const substantial = candidates.filter(
    ({ destination: { value, kind } }) => value >= MIN_CROP || kind === "player",
  );
  const cropsInSight = substantial.filter(
    ({ destination: { kind, at, waitRounds } }) =>
      kind === "crop" && !waitRounds && isInSight(situation.you.at, at),
  );
  const eligible = [cropsInSight, substantial].find(({ length }) => length > 0) ?? candidates;
  const maxSteps = Math.min(...eligible.map(({ steps }) => steps)) + NEAR_TOLERANCE_STEPS;
  return findMax(
    eligible.filter(({ steps }) => steps <= maxSteps),
    (option) => getYield(situation, option),
  );
}

/** The best yield among the `candidates` that are clearly richer than `previous`, or else among them all. */
function findRicherOption(
  situation: Situation,
  candidates: readonly Candidate[],
  previous: Candidate,
): Candidate | undefined {
  const richer = candidates.filter(
    ({ destination }) => destination.value >= RICHER_FACTOR * previous.destination.value,
  );
  return findMax(richer.length > 0 ? richer : candidates, (option) => getYield(situation, option));
}

/** Value per step, including half of the way back. A crop counts only up to the player's capacity. */
function getYield({ home, you }: Situation, { destination: { kind, value, at }, steps }: Candidate): number {
  const usableValue = kind === "crop" || kind === "clearing" ? Math.min(value, you.capacity) : value;
  return usableValue / (FIXED_TRIP_STEPS + steps + stepsBetween(at, home.at) / 2);
}

function findMax<Item>(items: readonly Item[], getKey: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>(
    (best, item) => (best && getKey(best) >= getKey(item) ? best : item),
    undefined,
  );
}

/** Puts `selected` at `index`, and keeps the return trip. */
function moveToIndex(options: readonly Candidate[], selected: Candidate, index: number): Candidate[] {
  const others = options.filter((option) => option !== selected);
  if (others.length === MAX_OPTIONS)
    others.splice(others[index]?.destination.kind === "return" ? index - 1 : index, 1);
  return [...others.slice(0, index), selected, ...others.slice(index)];
}
