import { type Description, FULL_HEALTH, samePosition } from "@peaches/rules";
import { hasCharacterSvg } from "../../art/characters";
import { GEAR } from "../../art/gear";
import { MAX_PILE_PEACHES } from "../../art/home";
import { CALL_MARKER, createArrowSvg, FOOT_SHADOW, OWN_PLAYER_RING } from "../../art/markers";
import { getModSvg } from "../../art/mod-art";
import { HONEY, mixColours, WHITE } from "../../art/palette";
import { PARTICLE_SVGS } from "../../art/particles";
import type { Label } from "../drawing/labels";
import {
  getLoopProgress,
  getOscillation,
  getSignalProgress,
  isOverview,
  type RenderContext,
} from "../render-context";
import { FULL_TURN, getDistance, hashToFraction, type Point, translatePoint } from "../geometry";
import { getPileSvg } from "../sprite-svgs";
import type { Character } from "./character";

const CHARACTER_CELLS = 1.08;
/** Characters stop shrinking at this size, so that they are distinguishable when zoomed out. */
const MIN_CHARACTER_PIXELS = 32;
/** Vertical offsets from the cell's centre, in units of the character's size. */
const BODY_Y = -0.14;
const FEET_Y = 0.3;
const OVERHEAD_Y = -0.66;
/** A player within this distance of the centre of the cell below would cover the name. */
const HEAD_CELLS = 0.6;
/** The peach count that is drawn as a full pile. */
const FULL_LOAD = 75;
const OWN_ARROW_PIXELS = 24;
const OWN_ARROW_SVG = createArrowSvg(HONEY);

function getCharacterPixels({ camera }: RenderContext): number {
  return Math.max(MIN_CHARACTER_PIXELS, CHARACTER_CELLS * camera.cellPixels);
}

/** The screen point at offset (`x`, `y`) from `character`, in units of its size. */
function getRelativePoint(frame: RenderContext, character: Character, x: number, y: number): Point {
  return translatePoint(
    frame.camera.toScreen(character.at),
    x * getCharacterPixels(frame),
    y * getCharacterPixels(frame),
  );
}

function drawCharacter(frame: RenderContext, character: Character): void {
  const { painter } = frame;
  const { player, motion, opacity: alpha } = character;
  const size = getCharacterPixels(frame);
  const { lift, rotation, scale } = character.getPose(frame.now, frame.reducedMotion);
  const breath = 1 + getOscillation(frame, 2200, hashToFraction(...motion.destination)) * 0.015;

  if (character.isDashing) {
    const behind = getRelativePoint(
      frame,
      character,
      -0.75 * Math.cos(motion.heading),
      BODY_Y - 0.75 * Math.sin(motion.heading),
    );
    painter.drawOnScreen(GEAR.speedLines, behind, size, { alpha: alpha * 0.9, rotation: motion.heading });
  }
  if (player.load > 0) {
    const behind = getRelativePoint(frame, character, -0.58 * motion.facing, 0);
    painter.drawOnScreen(GEAR.wheelbarrow, behind, size * 0.8, { alpha, scaleX: motion.facing });
  }
  if (player.peaches && !player.isHiding) {
    const pile = getPileSvg(Math.ceil((player.peaches / FULL_LOAD) * MAX_PILE_PEACHES));
    const onBack = getRelativePoint(frame, character, -0.33 * motion.facing, -0.27 - lift);
    painter.drawOnScreen(pile, onBack, size * 0.72, {
      alpha,
      rotation: rotation - 0.2 * motion.facing,
      scaleX: scale,
      scaleY: scale,
    });
  }
  const style = { alpha, rotation, scaleX: scale * motion.facing, scaleY: scale * breath };
  const role = frame.scene.descriptions.find(({ id }) => id === player.role);
  const modSvg = getModSvg(role, player.colour);
  painter.drawOnScreen(
    modSvg ?? character.svg,
    getRelativePoint(frame, character, 0, BODY_Y - lift),
    size,
    style,
  );
  if (player.isLame)
    painter.drawOnScreen(GEAR.crutch, getRelativePoint(frame, character, 0, BODY_Y - lift), size, style);
  if (player.isHiding && !motion.isWalking)
    painter.drawOnScreen(GEAR.hidingBush, getRelativePoint(frame, character, 0, BODY_Y + 0.06), size, {
      alpha,
    });
  if (player.isOut) drawDizziness(frame, character);
  if (role && !modSvg && !hasCharacterSvg(player.role)) drawRoleGlyph(frame, character, role);
}

function drawDizziness(frame: RenderContext, character: Character): void {
  for (const phase of [0, 1 / 3, 2 / 3]) {
    const angle = ((frame.reducedMotion ? 0 : getLoopProgress(frame, 1800)) + phase) * FULL_TURN;
    const at = getRelativePoint(
      frame,
      character,
      -0.15 + Math.cos(angle) * 0.22,
      -0.36 + Math.sin(angle) * 0.07,
    );
    frame.painter.drawOnScreen(PARTICLE_SVGS.star, at, getCharacterPixels(frame) * 0.22);
  }
}

function drawRoleGlyph(frame: RenderContext, character: Character, role: Description): void {
  const at = getRelativePoint(frame, character, 0.34, 0.05);
  frame.painter.drawLabel({ style: "tag", text: role.glyph, border: role.colour }, at, {
    alpha: character.opacity,
  });
}

/**
 * Draws the full nameplate if it fits, else only the health bar, else nothing, so that it is never displaced
 * from its player.
 */
function drawNameplate(frame: RenderContext, character: Character, characters: readonly Character[]): void {
  const { painter, scene } = frame;
  const { name, colour, isOwnPlayer, health, peaches, load } = character.player;
  const fullLabel: Label = {
    style: "nameplate",
    text: name,
    colour: isOwnPlayer ? HONEY : mixColours(colour, WHITE, 0.78),
    health: health === undefined ? undefined : health / (scene.view.settings.maxHealth ?? FULL_HEALTH),
    peaches: isOverview(frame) ? undefined : (peaches ?? 0) + load,
  };
  const at = getRelativePoint(frame, character, 0, FEET_Y + 0.06);
  const style = { anchorY: 0, alpha: character.opacity, avoidDirection: 1 } as const;
  const healthOnlyLabel = { ...fullLabel, text: "", peaches: undefined };
  const hasPlayerBelow = characters.some(
    (other) => getDistance(other.at, translatePoint(character.at, 0, 1)) < HEAD_CELLS,
  );
  const fittingLabel = (hasPlayerBelow ? [healthOnlyLabel] : [fullLabel, healthOnlyLabel]).find((label) =>
    painter.canFitLabel(label, at, style),
  );
  if (fittingLabel) painter.drawLabel(fittingLabel, at, style);
}

function drawOverheadMarker(frame: RenderContext, character: Character, isCrowded: boolean): void {
  const { painter, scene } = frame;
  const { id, isOwnPlayer, isCalling } = character.player;
  // When alone and zoomed in, the ring is sufficient and an arrow would cover the cell above.
  const hasArrow = isOwnPlayer && (isCrowded || isOverview(frame));
  const top = getRelativePoint(frame, character, 0, OVERHEAD_Y);
  const bobbing = translatePoint(top, 0, getOscillation(frame, 1000) * 2.5);
  const markerPixels = isOverview(frame) ? 26 : 40;
  if (isCalling) {
    const progress = getSignalProgress(frame, 1000);
    const style = { alpha: 1 - progress, scaleX: progress, scaleY: progress };
    painter.drawOnScreen(
      PARTICLE_SVGS.ring,
      translatePoint(top, 0, -markerPixels * 0.55),
      markerPixels * 2.4,
      style,
    );
    painter.drawOnScreen(CALL_MARKER, bobbing, markerPixels, { anchorY: 1 });
  } else if (hasArrow) {
    painter.drawOnScreen(OWN_ARROW_SVG, bobbing, OWN_ARROW_PIXELS, { anchorY: 1 });
  }
  const bubbleText = scene.speechBubbles[id];
  const clearance = isCalling ? markerPixels : hasArrow ? OWN_ARROW_PIXELS : 0;
  if (bubbleText)
    painter.drawLabel({ style: "bubble", text: bubbleText }, translatePoint(top, 0, -clearance), {
      anchorY: 1,
      avoidDirection: -1,
    });
}

/** Draws the shadows, and the local player's ring. */
export function drawShadows(frame: RenderContext, characters: readonly Character[]): void {
  for (const character of characters) {
    const feet = getRelativePoint(frame, character, 0, FEET_Y - 0.02);
    frame.painter.drawOnScreen(FOOT_SHADOW, feet, getCharacterPixels(frame) * 0.7, {
      alpha: character.opacity,
    });
    if (character.player.isOwnPlayer)
      frame.painter.drawOnScreen(OWN_PLAYER_RING, feet, getCharacterPixels(frame) * 0.92, {
        alpha: character.opacity,
      });
  }
}

export function drawCharacters(frame: RenderContext, characters: readonly Character[]): void {
  const backToFront = characters.toSorted(
    (a, b) => a.at.y - b.at.y || Number(a.player.isOwnPlayer) - Number(b.player.isOwnPlayer),
  );
  for (const character of backToFront) drawCharacter(frame, character);
}

/** Label priority: the local player, then the camera's focus, then callers. */
export function drawNameplates(frame: RenderContext, characters: readonly Character[]): void {
  const getLabelPriority = ({ player }: Character): number =>
    player.isOwnPlayer ? 3 : player.id === frame.scene.focus ? 2 : Number(player.isCalling);
  for (const character of characters.toSorted((a, b) => getLabelPriority(b) - getLabelPriority(a)))
    drawNameplate(frame, character, characters);
}

/** Draws the local player's arrow, call markers and speech bubbles. */
export function drawOverheadMarkers(frame: RenderContext, characters: readonly Character[]): void {
  for (const character of characters) {
    const isCrowded = characters.some(
      (other) => other !== character && samePosition(other.player.at, character.player.at),
    );
    drawOverheadMarker(frame, character, isCrowded);
  }
}
