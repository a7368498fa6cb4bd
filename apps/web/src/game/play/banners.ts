import { hasForagerRole, type SeatedView } from "@peaches/bots/hints";
import { formatPeachCount, type GameEvent, type PlayerId, type RecallReason } from "@peaches/rules";
import type { IconName } from "../../art/icons";
import { formatDistance, isolateBidi } from "../../format";
import { type DuskStage, isLateRecall } from "../../game-events";

/** The content of the banner for a major event. */
export interface BannerContent {
  readonly icon: IconName;
  readonly tone: "alarm" | "leaf" | "sky" | "honey";
  readonly title: string;
  readonly detail: string;
  /** An achievement is animated, and has priority over simultaneous banners. */
  readonly isAchievement?: boolean;
}

export interface PlayerPerspective {
  readonly view: SeatedView;
  /** The load that the Helper carried when it was last active. */
  readonly load: number;
  /** Whether a bot is covering the seat. Its achievements show no banner. */
  readonly isCovered: boolean;
  /** Whether `player` belongs to this seat. A Helper seat has a new player for each mission. */
  isOwnPlayer(player: PlayerId): boolean;
  getName(player: PlayerId): string;
}

const DUSK_BANNERS: Readonly<Record<DuskStage, BannerContent>> = {
  near: {
    icon: "moon",
    tone: "honey",
    title: "The sun is low",
    detail: "Soon the dark closes in from the edges.",
  },
  falling: {
    icon: "moon",
    tone: "honey",
    title: "Dusk is falling",
    detail: "The dark hurts the team. Keep to the light!",
  },
  late: {
    icon: "moon",
    tone: "alarm",
    title: "Night is nearly here",
    detail: "Whatever is not Home by then is lost.",
  },
};

/** Keyed by kind of location. Empty ground, such as the Thief's stash, is sold only for its peaches. */
const DISCOVERY_TITLES = new Map([
  ["grove", "A grove!"],
  ["pit", "A pit!"],
  ["den", "A bear's den!"],
  ["empty", "A heap of peaches!"],
]);

/** Chooses one banner for a batch of simultaneous `events`. */
export function chooseBanner(
  events: readonly GameEvent[],
  perspective: PlayerPerspective,
): BannerContent | undefined {
  const deliveryPerspective = { ...perspective, load: getDeliveredLoad(events, perspective) };
  const banners = events
    .flatMap((event) => getEventBanner(event, deliveryPerspective) ?? [])
    .filter(({ isAchievement }) => !isAchievement || !perspective.isCovered);
  const banner = banners.findLast(({ isAchievement }) => isAchievement) ?? banners.at(-1);
  const handOver = banner?.isAchievement
    ? events.map((event) => describeHandOver(event, perspective)).find(Boolean)
    : undefined;
  return banner && handOver ? { ...banner, detail: handOver } : banner;
}

/** The part of `load` that `events` put in the stockpile. Each deposit is credited to its picker. */
function getDeliveredLoad(events: readonly GameEvent[], { load, isOwnPlayer }: PlayerPerspective): number {
  if (events.some((event) => event.type === "dropped" && event.spilled && isOwnPlayer(event.player)))
    return 0;
  return Math.min(
    load,
    events.reduce((sum, event) => sum + (event.type === "deposited" ? event.count : 0), 0),
  );
}

function describeHandOver(event: GameEvent, { view, isOwnPlayer }: PlayerPerspective): string | undefined {
  if (event.type !== "tookLoad" || view.you.status === "standby") return undefined;
  if (isOwnPlayer(event.player)) return `Now bring their ${formatPeachCount(event.count)} Home.`;
  return isOwnPlayer(event.other)
    ? `Your ${formatPeachCount(event.count)} will be carried Home for you.`
    : undefined;
}

function getEventBanner(event: GameEvent, perspective: PlayerPerspective): BannerContent | undefined {
  if (event.type === "dusk") return DUSK_BANNERS[event.stage];
  if (event.type === "bought" && event.ware === "lantern")
    return {
      icon: "lantern",
      tone: "honey",
      title: "A lantern is lit!",
      detail: "The dark falls back, and the night waits.",
    };
  if (event.type === "reachedGoal") {
    const title = perspective.isOwnPlayer(event.player)
      ? "Goal reached!"
      : `${isolateBidi(perspective.getName(event.player))} wins!`;
    return {
      icon: "trophy",
      tone: "honey",
      title,
      detail: "A rival's own goal is reached. The hunt goes on.",
    };
  }
  if (!("at" in event)) return undefined;
  return perspective.isOwnPlayer(event.player)
    ? getOwnEventBanner(event, perspective)
    : (getRecipientBanner(event, perspective) ?? getTeammateBanner(event, perspective));
}

type LocatedEvent = Extract<GameEvent, { at: unknown }>;

function describeDelivery({
  count,
  firstAid,
}: {
  readonly count: number;
  readonly firstAid: number;
}): string {
  return `${formatPeachCount(count)}${firstAid > 0 ? ` and +${firstAid} health of first aid` : ""}`;
}

function getOwnEventBanner(
  event: LocatedEvent,
  { view, load, getName }: PlayerPerspective,
): BannerContent | undefined {
  const { you } = view;
  switch (event.type) {
    case "dispatched":
      // With the watchtower, the `called` event has already shown the alarm.
      if (view.settings.dispatchRounds !== null)
        return {
          icon: "basket",
          tone: "sky",
          title: `Off to ${isolateBidi(getName(event.caller))}!`,
          detail: event.isForLoad
            ? "Walk into them to take their load."
            : "Walk into them to hand over the basket.",
        };
      return {
        icon: "bell",
        tone: "alarm",
        title: `${isolateBidi(getName(event.caller))} needs you!`,
        detail: "Walk into them to hand over the basket.",
      };
    case "rescued":
      // The banner of `tookLoad` describes a carrier's meeting.
      if (event.isForLoad) return undefined;
      return {
        icon: "heart",
        tone: "leaf",
        title: `You rescued ${isolateBidi(getName(event.caller))}!`,
        detail: `You gave them ${describeDelivery(event)}.`,
        isAchievement: true,
      };
    case "mended":
      return {
        icon: "heart",
        tone: "leaf",
        title: `You mended ${isolateBidi(getName(event.other))}!`,
        detail: "They can run again.",
        isAchievement: true,
      };
    case "tookLoad":
      return {
        icon: "basket",
        tone: "leaf",
        title: `${isolateBidi(getName(event.other))} hands you a load!`,
        detail: `Now bring their ${formatPeachCount(event.count)} Home.`,
      };
    case "retired":
      return load > 0
        ? {
            icon: "home",
            tone: "leaf",
            title: `${formatPeachCount(load)} Home!`,
            detail: "You carried them all the way.",
            isAchievement: true,
          }
        : undefined;
    case "recalled":
      return createRecallBanner(event.why, isolateBidi(getName(event.caller)));
    case "lamed":
      return {
        icon: "lame",
        tone: "alarm",
        title: "You are limping!",
        detail: you.notes.mission
          ? "You go at half pace until you are Home."
          : "Call a Helper, or limp Home at half pace.",
      };
    case "recovered":
      return { icon: "heart", tone: "leaf", title: "Well again!", detail: "Home has mended you." };
    case "planked":
      return {
        icon: "plank",
        tone: "sky",
        title: "A pit, bridged!",
        detail: "Your plank stays there for the team.",
      };
    case "shook":
      return createWindfallBanner(event.count);
    case "carriedHome":
      return { icon: "home", tone: "honey", title: "The same pit twice!", detail: "You were carried Home." };
    case "woke":
      return {
        icon: "heart",
        tone: "leaf",
        title: "You are back!",
        detail:
          view.settings.restAtHome && hasForagerRole(view)
            ? "Step out and back in, and Home heals you."
            : `Go gently: you have ${you.health} health.`,
      };
    case "wentOut":
      return you.status === "standby"
        ? { icon: "warning", tone: "alarm", title: "Your Helper is out", detail: "Home will send you again." }
        : undefined;
    case "discovered":
      return event.how === "bought"
        ? {
            icon: "map",
            tone: "sky",
            title: DISCOVERY_TITLES.get(event.kind) ?? "A new place!",
            detail: `It is ${formatDistance(you.at, event.place)}.`,
          }
        : undefined;
    default:
      return undefined;
  }
}

function createRecallBanner(reason: RecallReason, caller: string): BannerContent {
  const details: Record<RecallReason, string> = {
    tooSlow: "Home could wait no longer.",
    callerOut: `${caller} is out.`,
    callerWell: `${caller} is well again.`,
    noLoad: `${caller} no longer needs a carrier.`,
    relieved: "A faster Helper has set out.",
  };
  return {
    icon: "clock",
    tone: "honey",
    title: isLateRecall(reason) ? "Too late" : "The call is off",
    detail: details[reason],
  };
}

function createWindfallBanner(count: number): BannerContent {
  return {
    icon: "basket",
    tone: "leaf",
    title: "A windfall!",
    detail: `The great tree drops ${formatPeachCount(count)}.`,
    isAchievement: true,
  };
}

/** The banner for a teammate's event, if the local player can respond to it. */
function getTeammateBanner(
  event: LocatedEvent,
  { view, getName }: PlayerPerspective,
): BannerContent | undefined {
  const { you, role, settings } = view;
  const name = isolateBidi(getName(event.player));
  const directions = `${formatDistance(you.at, event.at)}.`;
  // A call for a carrier is frequent and not urgent, so it has only its card.
  if (event.type === "called" && !event.isForLoad && role === "helper" && settings.dispatchRounds !== null)
    return you.status === "standby"
      ? { icon: "bell", tone: "alarm", title: `${name} needs you!`, detail: "Choose their card to set out." }
      : { icon: "lame", tone: "honey", title: `${name} calls too`, detail: `They are ${directions}` };
  if (event.type === "beckoned" && you.status === "active" && hasForagerRole({ role: role ?? "" }))
    return {
      icon: "person",
      tone: "sky",
      title: `${name} needs a hand`,
      detail: `A great tree, ${directions}`,
    };
  return undefined;
}

function getRecipientBanner(
  event: LocatedEvent,
  { isOwnPlayer, getName }: PlayerPerspective,
): BannerContent | undefined {
  const name = isolateBidi(getName(event.player));
  if (event.type === "dispatched" && isOwnPlayer(event.caller))
    return {
      icon: event.isForLoad ? "basket" : "firstAid",
      tone: "sky",
      title: event.isForLoad ? "A carrier is coming!" : "Help is coming!",
      detail: `${name} is on the way.`,
    };
  if (event.type === "rescued" && !event.isForLoad && isOwnPlayer(event.caller))
    return {
      icon: "heart",
      tone: "leaf",
      title: `${name} rescued you!`,
      detail: `You got ${describeDelivery(event)}.`,
      isAchievement: true,
    };
  if (event.type === "mended" && isOwnPlayer(event.other))
    return {
      icon: "heart",
      tone: "leaf",
      title: `${name} mended you!`,
      detail: "You can run again.",
      isAchievement: true,
    };
  if (event.type === "tookLoad" && isOwnPlayer(event.other))
    return {
      icon: "basket",
      tone: "leaf",
      title: `${name} takes your load!`,
      detail: `Your ${formatPeachCount(event.count)} will be carried Home for you.`,
    };
  if (event.type === "shook" && isOwnPlayer(event.other)) return createWindfallBanner(event.count);
  if (event.type === "confiscated" && isOwnPlayer(event.thief))
    return {
      icon: "warning",
      tone: "alarm",
      title: "Caught!",
      detail:
        event.count > 0
          ? `${name} took ${formatPeachCount(event.count)}.`
          : `${name} found your pockets empty.`,
    };
  return undefined;
}
