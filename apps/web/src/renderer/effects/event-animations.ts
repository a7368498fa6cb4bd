import { type Colour, formatPeachCount, type PlayerEvent, type PlayerId, type View } from "@peaches/rules";
import { CLUE_MARKERS } from "../../art/markers";
import { BERRY, HONEY, PEACH_LIGHT, SKY, WHITE } from "../../art/palette";
import { PARTICLE_SVGS } from "../../art/particles";
import { isLateRecall, RECURRING_HURT_CAUSES } from "../../game-events";
import { getCellCentre, getDistance, type Point, translatePoint } from "../geometry";
import { getHomeLevel } from "../locations/home";
import { FLIGHT_MS } from "../players/motion-interpolator";
import { type Reaction, REACTIONS } from "../players/poses";
import { SPRITE_SVGS } from "../sprite-svgs";
import type { EffectEmitter, PointGetter } from "./effect-emitter";

/** A player involved in an event, as an animation sees it. */
export interface AnimatedPlayer {
  readonly getPoint: PointGetter;
  readonly isOwnPlayer: boolean;
  showText(text: string, colour: Colour, size?: number): void;
  playReaction(reaction: Reaction): void;
}

/** The inputs of an event's animation. */
export interface AnimationContext {
  readonly effects: EffectEmitter;
  readonly view: View;
  /** The centre of the event's cell. */
  readonly eventPoint: Point;
  readonly homePoint: Point;
  /** The event's subject. */
  readonly player: AnimatedPlayer;
  getParticipant(id: PlayerId): AnimatedPlayer;
}

type PlayerEventOfType<Type> = Extract<PlayerEvent, { type: Type }>;
type EventAnimations = {
  readonly [Type in PlayerEvent["type"]]: (event: PlayerEventOfType<Type>, context: AnimationContext) => void;
};

const GAIN_COLOUR = PEACH_LIGHT;
const HEAL_COLOUR = "#a6f58a";
const DAMAGE_COLOUR = "#ff8f86";
const MAX_CAPTION_LENGTH = 40;
const SMALL_FONT_SIZE = 14;
const LARGE_FONT_SIZE = 34;
const MAX_BEES = 9;

function formatHealthChange(change: number): string {
  return `${change < 0 ? "−" : "+"}${Math.abs(change)} health`;
}

function getBearPoint(den: Point): Point {
  return translatePoint(den, 0.62, -0.42);
}

function getStockpilePoint(home: Point): Point {
  return translatePoint(home, 1.5, -0.1);
}

function animateHurt(
  { cause, amount }: PlayerEventOfType<"hurt">,
  { effects, eventPoint, homePoint, player }: AnimationContext,
): void {
  if (RECURRING_HURT_CAUSES.includes(cause))
    return effects.emitBurst(player.getPoint(), PARTICLE_SVGS.sweat, 2, 0.5, 0.2);
  const isInPit = cause === "pit" && getDistance(eventPoint, homePoint) > 0;
  player.showText(formatHealthChange(-amount), DAMAGE_COLOUR);
  player.playReaction(isInPit ? REACTIONS.tumble : REACTIONS.flinch);
  if (isInPit) effects.emitBurst(translatePoint(eventPoint, 0, 0.15), PARTICLE_SVGS.puff, 9, 0.8, 0.42);
  if (cause === "bees") effects.emitBees(eventPoint, player.getPoint, Math.min(MAX_BEES, 3 + amount / 5));
  if (cause === "wrongFlag") player.showText("No pit there", WHITE, SMALL_FONT_SIZE);
  if (cause === "bear") {
    effects.emitPopup(getBearPoint(eventPoint), SPRITE_SVGS.angryBear, 1.6, 1000);
    effects.withDelay(150).emitPopup(translatePoint(eventPoint, 0, -0.15), PARTICLE_SVGS.claws, 1, 450);
  }
  effects.withDelay(150).emitBurst(eventPoint, PARTICLE_SVGS.star, 4, 0.7, 0.24);
}

function animateRescue(
  { caller, count, firstAid, isForLoad }: PlayerEventOfType<"rescued">,
  { effects, eventPoint, player, getParticipant }: AnimationContext,
): void {
  if (isForLoad) return;
  const rescuedPlayer = getParticipant(caller);
  for (const delayMs of [0, 180]) effects.withDelay(delayMs).emitRipple(eventPoint, 4);
  effects.emitFlyingPeaches(player.getPoint, rescuedPlayer.getPoint, count);
  effects.emitBurst(eventPoint, PARTICLE_SVGS.heart, 8, 2, 0.4);
  effects.withDelay(80).emitBurst(eventPoint, PARTICLE_SVGS.star, 9, 2.9, 0.32);
  effects.withDelay(450).emitBurst(eventPoint, PARTICLE_SVGS.heart, 7, 1.3, 0.36);
  rescuedPlayer.showText("Rescued!", HONEY, LARGE_FONT_SIZE);
  if (firstAid > 0) rescuedPlayer.showText(formatHealthChange(firstAid), HEAL_COLOUR);
  for (const participant of [player, rescuedPlayer]) participant.playReaction(REACTIONS.cheer);
}

function animateCure(effects: EffectEmitter, patient: AnimatedPlayer, text: string): void {
  effects.emitBurst(patient.getPoint(), PARTICLE_SVGS.heart, 6, 1.2, 0.32);
  patient.showText(text, HEAL_COLOUR, 22);
  patient.playReaction(REACTIONS.cheer);
}

function animateShake(
  { other: partner, count }: PlayerEventOfType<"shook">,
  { effects, eventPoint, player, getParticipant }: AnimationContext,
): void {
  const crown = translatePoint(eventPoint, 0, -1);
  for (const [wave, side] of [-0.7, 0.7, 0].entries()) {
    const delayedEffects = effects.withDelay(wave * 220);
    delayedEffects.emitBurst(crown, PARTICLE_SVGS.leaf, 7, 1.7, 0.3);
    delayedEffects.emitFlyingPeaches(
      () => translatePoint(crown, side, 0),
      () => translatePoint(eventPoint, side, 0.3),
      count,
    );
  }
  player.showText(`${formatPeachCount(count)}!`, HONEY, LARGE_FONT_SIZE);
  for (const participant of [player, getParticipant(partner)]) participant.playReaction(REACTIONS.cheer);
}

function animateDeposit(
  { count, stockpile }: PlayerEventOfType<"deposited">,
  { effects, view, homePoint, player }: AnimationContext,
): void {
  const pile = getStockpilePoint(homePoint);
  effects.emitFlyingPeaches(player.getPoint, () => pile, count);
  effects.withDelay(480).emitBurst(pile, PARTICLE_SVGS.star, 5, 0.8, 0.24);
  player.showText(`+${count} Home`, HONEY, player.isOwnPlayer ? 24 : undefined);
  player.playReaction(REACTIONS.hop);
  if (getHomeLevel(stockpile, view) === getHomeLevel(stockpile - count, view)) return;
  effects.emitBurst(translatePoint(homePoint, 0, -1), PARTICLE_SVGS.puff, 10, 1.9, 0.7);
  effects.withDelay(200).emitBurst(translatePoint(homePoint, 0, -1), PARTICLE_SVGS.twinkle, 10, 2.3, 0.5);
  player.showText("Home grows!", HEAL_COLOUR, 22);
}

function animateTransfer(
  effects: EffectEmitter,
  from: AnimatedPlayer,
  to: AnimatedPlayer,
  count: number,
  text: string,
): void {
  effects.emitFlyingPeaches(from.getPoint, to.getPoint, count);
  to.showText(text, GAIN_COLOUR);
  to.playReaction(REACTIONS.hop);
}

const EVENT_ANIMATIONS: EventAnimations = {
  // Movement is animated from the view, which is correct even if the event was not visible.
  moved: () => undefined,
  hurt: animateHurt,
  rescued: animateRescue,
  lamed: (_, { effects, eventPoint, player }) => {
    effects.withDelay(600).emitBurst(eventPoint, PARTICLE_SVGS.sweat, 4, 0.7, 0.24);
    player.showText("Limping!", DAMAGE_COLOUR, 24);
  },
  mended: ({ other: patient }, { effects, player, getParticipant }) => {
    animateCure(effects, getParticipant(patient), "Mended!");
    player.playReaction(REACTIONS.hop);
  },
  recovered: (_, { effects, player }) => animateCure(effects, player, "Well again!"),
  rested: ({ amount }, { effects, player }) => {
    effects.emitBurst(player.getPoint(), PARTICLE_SVGS.heart, 3, 0.7, 0.24);
    if (player.isOwnPlayer) player.showText(formatHealthChange(amount), HEAL_COLOUR, SMALL_FONT_SIZE);
  },
  tookLoad: ({ other: picker, count }, { effects, player, getParticipant }) =>
    effects.withDelay(600).emitFlyingPeaches(getParticipant(picker).getPoint, player.getPoint, count),
  planked: (_, { effects, eventPoint, player }) => {
    effects.emitBurst(translatePoint(eventPoint, 0, 0.2), PARTICLE_SVGS.puff, 7, 0.8, 0.32);
    player.showText("Plank down!", HONEY);
    player.playReaction(REACTIONS.hop);
  },
  charted: (_, { effects, eventPoint, player }) => {
    effects.emitRipple(eventPoint, 6);
    if (player.isOwnPlayer) player.showText("Trail shared!", SKY);
  },
  beckoned: (_, { effects, eventPoint, player }) => {
    for (const delayMs of [0, 250]) effects.withDelay(delayMs).emitRipple(eventPoint, 5);
    player.showText("Lend a hand!", HONEY, 22);
    player.playReaction(REACTIONS.cheer);
  },
  shook: animateShake,
  stashed: ({ count }, { effects, eventPoint, player }) => {
    effects.withDelay(400).emitBurst(eventPoint, PARTICLE_SVGS.twinkle, 7, 1, 0.4);
    player.showText(`Stashed ${count}!`, HONEY, 24);
    player.playReaction(REACTIONS.cheer);
  },
  carriedHome: (_, { effects, player }) => {
    effects.emitTrail(player.getPoint, FLIGHT_MS);
    player.showText("Whisked Home!", SKY);
  },
  took: ({ count }, { effects, eventPoint, player }) => {
    effects.emitFlyingPeaches(() => translatePoint(eventPoint, 0, -0.5), player.getPoint, count);
    effects.emitBurst(translatePoint(eventPoint, 0, -0.4), PARTICLE_SVGS.leaf, 5, 0.9, 0.24);
    player.showText(`+${count}`, GAIN_COLOUR, 24);
    player.playReaction(REACTIONS.hop);
  },
  dropped: ({ count, spilled }, { effects, eventPoint, player }) => {
    effects.emitFlyingPeaches(player.getPoint, () => translatePoint(eventPoint, 0.2, 0.3), count);
    player.showText(`${spilled ? "Spilled" : "Dropped"} ${count}`, spilled ? DAMAGE_COLOUR : WHITE);
  },
  deposited: animateDeposit,
  ate: ({ bad, healthChange }, { effects, player }) => {
    effects.emitPopup(translatePoint(player.getPoint(), 0.22, -0.12), SPRITE_SVGS.peach, 0.4, 450);
    effects.emitBurst(player.getPoint(), bad ? PARTICLE_SVGS.sweat : PARTICLE_SVGS.heart, 3, 0.6, 0.22);
    if (healthChange !== 0)
      player.showText(
        bad ? `Yuck! ${formatHealthChange(healthChange)}` : formatHealthChange(healthChange),
        bad ? DAMAGE_COLOUR : HEAL_COLOUR,
      );
    player.playReaction(bad ? REACTIONS.flinch : REACTIONS.hop);
  },
  asked: (_, { player }) => player.playReaction(REACTIONS.hop),
  replied: ({ accepted }, { player }) =>
    player.showText(accepted ? "Yes, please!" : "No, thanks", WHITE, SMALL_FONT_SIZE),
  turnedAway: (_, { player }) => player.playReaction(REACTIONS.flinch),
  narrated: ({ deed }, { effects, eventPoint, player }) => {
    effects.emitBurst(eventPoint, PARTICLE_SVGS.twinkle, 5, 0.9, 0.35);
    player.showText(
      deed.length > MAX_CAPTION_LENGTH ? `${deed.slice(0, MAX_CAPTION_LENGTH)}…` : deed,
      WHITE,
      SMALL_FONT_SIZE,
    );
  },
  dodgedBees: ({ bees }, { effects, eventPoint, player }) => {
    effects.emitBees(eventPoint, player.getPoint, Math.min(MAX_BEES, bees));
    player.showText("Dodged!", WHITE, SMALL_FONT_SIZE);
  },
  paidBear: ({ count }, { effects, eventPoint, player }) => {
    effects.emitPopup(getBearPoint(eventPoint), SPRITE_SVGS.munchingBear, 1.5, 1400);
    effects.emitFlyingPeaches(
      player.getPoint,
      () => translatePoint(getBearPoint(eventPoint), 0, -0.1),
      count,
    );
    effects.withDelay(550).emitBurst(getBearPoint(eventPoint), PARTICLE_SVGS.heart, 5, 1);
    player.showText(`Munch! −${count}`, GAIN_COLOUR);
  },
  wentOut: (_, { effects, eventPoint, player }) => {
    effects.emitBurst(eventPoint, PARTICLE_SVGS.puff, 8, 0.9, 0.45);
    player.showText("Out!", DAMAGE_COLOUR, 26);
  },
  woke: (_, { effects, eventPoint, player }) => {
    effects.emitBurst(eventPoint, PARTICLE_SVGS.twinkle, 8, 1.1, 0.45);
    player.showText("Awake!", HEAL_COLOUR);
  },
  discovered: ({ place, how }, { effects, player }) => {
    const at = getCellCentre(place);
    effects.emitBurst(at, how === "flagged" ? PARTICLE_SVGS.star : PARTICLE_SVGS.twinkle, 6, 0.9, 0.36);
    if (how === "flagged" || how === "bought") effects.emitRipple(at, 2.6);
    if (how === "flagged") player.showText("Found it!", HONEY, 24);
  },
  sensed: ({ clue }, { effects, eventPoint, player }) => {
    effects.emitPopup(translatePoint(eventPoint, 0.5, -0.55), CLUE_MARKERS[clue], 0.55);
    player.showText(clue === "draught" ? "A draught…" : "Snoring…", SKY, SMALL_FONT_SIZE);
  },
  reported: ({ count }, { effects, homePoint, player }) => {
    effects.emitBurst(homePoint, PARTICLE_SVGS.star, 6, 1.1);
    player.showText(`${count} ${count === 1 ? "pit" : "pits"} reported`, SKY);
  },
  called: ({ isForLoad }, { effects, eventPoint, player }) => {
    if (isForLoad) return player.showText("Carrier, please!", HONEY);
    for (const delayMs of [0, 200, 400]) effects.withDelay(delayMs).emitRipple(eventPoint, 4);
    player.showText("Help!", BERRY, 28);
  },
  dispatched: ({ count }, { effects, homePoint, player }) => {
    effects.emitRipple(homePoint, 3);
    effects.emitFlyingPeaches(() => getStockpilePoint(homePoint), player.getPoint, count);
    player.showText("On my way!", WHITE);
  },
  recalled: ({ why }, { player }) => player.showText(isLateRecall(why) ? "Too late…" : "Called off", WHITE),
  retired: ({ returned }, { effects, eventPoint, homePoint }) => {
    effects.emitFlyingPeaches(
      () => eventPoint,
      () => getStockpilePoint(homePoint),
      returned,
    );
    effects.emitBurst(eventPoint, PARTICLE_SVGS.twinkle, 6, 0.9, 0.4);
  },
  offered: ({ price }, { player }) => player.showText(`A tip for ${price}?`, WHITE, SMALL_FONT_SIZE),
  sold: ({ buyer, price }, { effects, player, getParticipant }) =>
    animateTransfer(effects, getParticipant(buyer), player, price, `Sold! +${price}`),
  stole: ({ victim, count }, { effects, eventPoint, player, getParticipant }) => {
    if (count === 0) return player.showText("Missed!", WHITE);
    animateTransfer(effects, getParticipant(victim), player, count, `Stole ${count}!`);
    effects.emitBurst(eventPoint, PARTICLE_SVGS.puff, 6, 0.9, 0.4);
    getParticipant(victim).playReaction(REACTIONS.flinch);
  },
  confiscated: ({ thief, count }, { effects, player, getParticipant }) => {
    animateTransfer(
      effects,
      getParticipant(thief),
      player,
      count,
      count > 0 ? `Caught you! +${count}` : "Caught you!",
    );
    getParticipant(thief).playReaction(REACTIONS.flinch);
  },
};

export function animatePlayerEvent<Type extends PlayerEvent["type"]>(
  type: Type,
  event: PlayerEventOfType<Type>,
  context: AnimationContext,
): void {
  // A newer server may send an event of a type that has no animation here.
  if (Object.hasOwn(EVENT_ANIMATIONS, type)) EVENT_ANIMATIONS[type](event, context);
}
