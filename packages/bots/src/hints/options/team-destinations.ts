// The destinations of the team's roles.
import {
  isGrove,
  type Place,
  pluralize,
  type Position,
  samePosition,
  stepsBetween,
  toPosition,
} from "@peaches/rules";
import { getFertileClearings } from "../../navigation/clearings";
import { listSurveySteps } from "../../navigation/survey";
import { hasForagerRole } from "../../situation";
import { RESCUE_VALUE } from "../../tactics/dispatching";
import { estimateCrop, getStockedPlaces } from "../../tactics/gathering";
import { findUnseenCell } from "../../tactics/harvesting";
import { getName } from "../hint-builder";
import type { HumanSituation } from "../human-situation";
import { getTransferableLoad } from "../view-queries";
import { createCropEstimator } from "./crop-estimate";
import type { Destination } from "./option";

/** A colleague contests a place if they are nearer to it than the player, and within this many steps. */
const CONTEST_STEPS = 5;

export function listHunterDestinations(situation: HumanSituation): Destination[] {
  return [...listCrops(situation), ...listUnseenClearings(situation), ...listHome(situation)];
}

export function listFinderDestinations(situation: HumanSituation): Destination[] {
  const crops = listCrops(situation).map((crop) =>
    crop.waitRounds === undefined && crop.value > situation.room
      ? { ...crop, value: situation.room, reward: `${situation.room} of ${crop.value} peaches` }
      : crop,
  );
  const trails = listTrails(situation);
  return [...crops, ...(trails.length > 0 ? trails : listUnseenClearings(situation)), ...listHome(situation)];
}

export function listHelperDestinations(situation: HumanSituation): Destination[] {
  const { view, you, others } = situation;
  const { mission } = you.notes;
  const teammates = others.flatMap((player): Destination[] => {
    const isCaller = mission?.stage === "delivering" && mission.caller === player.id;
    const isForLoad = view.home.calls.some((call) => call.caller === player.id && call.isForLoad);
    const needsRescue = (isCaller && !isForLoad) || (player.lame === true && hasForagerRole(player));
    const load = samePosition(player.at, view.home.at) ? 0 : getTransferableLoad(view, player);
    const reward = needsRescue ? `a rescue${load > 0 ? ` + ${load}` : ""}` : `carry ${load}`;
    const value = load + (needsRescue ? RESCUE_VALUE : 0);
    return value > 0
      ? [
          {
            id: player.id,
            kind: "player",
            label: getName(player),
            at: player.at,
            value,
            reward,
            isDuty: isCaller,
          },
        ]
      : [];
  });
  const load = you.notes.load ?? 0;
  const home = createHome(situation, load, load > 0 ? `deliver ${load}` : "next call");
  return mission?.stage === "delivering" ? teammates : [...teammates, home];
}

function createHome({ home }: HumanSituation, value: number, reward: string): Destination {
  return { id: "home", kind: "return", label: "Home", at: home.at, value, reward };
}

/** Home is a destination only while entering it gains something. */
function listHome(situation: HumanSituation): Destination[] {
  const { you, view } = situation;
  const { unreported = [], uncharted = 0, lame } = you.notes;
  const needsRest = view.settings.restAtHome && (lame || you.health < (view.settings.maxHealth ?? 0));
  const reward = [
    unreported.length > 0 && `report ${pluralize(unreported.length, "pit")}`,
    you.peaches > 0 && `deposit ${you.peaches}`,
    uncharted > 0 && "share the trail",
    needsRest && "full health",
  ].find(Boolean);
  return reward ? [createHome(situation, you.peaches, reward)] : [];
}

function listCrops(situation: HumanSituation): Destination[] {
  const places = situation.room > 0 ? getStockedPlaces(situation) : [];
  const stocked = places.map((place): Destination => {
    const value = estimateCrop(place);
    return {
      id: `crop ${String(place.at)}`,
      kind: "crop",
      label: isGrove(place.tile) ? "Grove" : "Peaches",
      at: place.at,
      value,
      reward: place.tile.counted ? pluralize(value, "peach", "peaches") : formatEstimate(value),
      ...getContest(situation, place.at),
    };
  });
  return [...stocked, ...situation.view.places().flatMap((place) => listGreatTree(situation, place))];
}

function listGreatTree(situation: HumanSituation, { at, tile }: Place): Destination[] {
  const value = Number(tile.notes.aloft ?? 0);
  if (value === 0) return [];
  const partners = situation.others.filter((other) => hasForagerRole(other) && !other.lame);
  if (partners.length === 0) return [];
  const partnerSteps = Math.min(...partners.map((partner) => stepsBetween(partner.at, at)));
  return [
    {
      id: `crop ${String(at)}`,
      kind: "crop",
      label: "Great tree",
      at,
      value,
      reward: pluralize(value, "peach", "peaches"),
      caveat: partnerSteps === 0 ? undefined : "takes two",
      waitRounds: partnerSteps,
    },
  ];
}

function getContest(situation: HumanSituation, at: Position): Pick<Destination, "caveat" | "isContested"> {
  const maxSteps = Math.min(CONTEST_STEPS, situation.stepsTo(at) - 1);
  const isContested = situation.colleagues.some((other) => stepsBetween(other.at, at) <= maxSteps);
  return isContested ? { caveat: "may be taken", isContested } : {};
}

function formatEstimate(crop: number): string {
  return `maybe ${crop} peaches`;
}

function listUnseenClearings(situation: HumanSituation): Destination[] {
  if (situation.room <= 0 || situation.view.rough === undefined) return [];
  const estimateClearingCrop = createCropEstimator(situation);
  return getFertileClearings(situation.view, situation.map).flatMap((clearing): Destination[] => {
    const cell = findUnseenCell(situation, clearing);
    if (cell === undefined) return [];
    const at = toPosition(situation.map, cell);
    const value = estimateClearingCrop(clearing);
    const id = `clearing ${clearing.centre}`;
    return [
      {
        id,
        kind: "clearing",
        label: "Explore",
        at,
        value,
        reward: formatEstimate(value),
        ...getContest(situation, at),
      },
    ];
  });
}

/** One destination for each clearing that has no trail. Its waypoint is the next cell to count or tread. */
function listTrails(situation: HumanSituation): Destination[] {
  const { view, map } = situation;
  if (!view.settings.pitCounts || view.rough === undefined) return [];
  const estimateClearingCrop = createCropEstimator(situation);
  return [...listSurveySteps(view)].flatMap(({ to, clearing: at }): Destination[] => {
    const clearing = getFertileClearings(view, map).find(({ centre }) =>
      samePosition(toPosition(map, centre), at),
    );
    if (!clearing) return [];
    const value = estimateClearingCrop(clearing);
    return [
      {
        id: `trail ${clearing.centre}`,
        kind: "trail",
        label: "Lay a trail",
        at,
        waypoint: to,
        value,
        reward: formatEstimate(value),
        ...getContest(situation, at),
      },
    ];
  });
}
