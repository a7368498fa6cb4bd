import { stepsBetween } from "@peaches/rules";
import { createCharacterSvg } from "../../art/characters";
import { getSmoothingFactor, lerpPoint, type Point, translatePoint } from "../geometry";
import {
  CROUCHING,
  getFlightPose,
  getLimpPose,
  getWalkPose,
  LEANING,
  LYING,
  type Pose,
  type Reaction,
  UPRIGHT,
} from "./poses";
import type { ScenePlayer } from "./scene-players";
import { MotionInterpolator } from "./motion-interpolator";

const OFFSET_LAG_MS = 110;
const FADE_MS = 220;
const CELLS_PER_ROUND = { lame: 0.55, usual: 1, dashing: 2 };
/** The dash effect lasts this many rounds after the last double step. */
const DASH_EFFECT_ROUNDS = 1.3;

/** The animation state of one player. */
export class Character {
  readonly motion: MotionInterpolator;
  svg: string;
  /** False after the player leaves the view, while the character fades out. */
  isPresent = true;
  opacity = 0;
  /** The target offset from the cell's centre, which separates players who share the cell. */
  targetOffset: Point = { x: 0, y: 0 };
  private offset: Point = { x: 0, y: 0 };
  private lastUpdateRound: number | undefined;
  private dashRoundsLeft = 0;
  private reaction: { readonly kind: Reaction; readonly startsAt: number } | undefined;

  constructor(public player: ScenePlayer) {
    this.motion = new MotionInterpolator(player.at);
    this.svg = createCharacterSvg(player.role, player.colour);
  }

  get at(): Point {
    return translatePoint(this.motion.at, this.offset.x, this.offset.y);
  }

  get isDashing(): boolean {
    return this.dashRoundsLeft > 0;
  }

  get isMoving(): boolean {
    return this.isDashing || this.motion.isWalking || this.motion.flightProgress !== undefined;
  }

  update(player: ScenePlayer, round: number): void {
    const steps = stepsBetween(this.player.at, player.at);
    // The view reports only the local player's dash. Another's is inferred from two steps in one round.
    const isQuick = player.isOwnPlayer
      ? steps > 0
      : steps === 2 && round - (this.lastUpdateRound ?? round) <= 1;
    if (player.canDash && isQuick) this.dashRoundsLeft = DASH_EFFECT_ROUNDS;
    this.lastUpdateRound = round;
    if (player.colour !== this.player.colour || player.role !== this.player.role) {
      this.svg = createCharacterSvg(player.role, player.colour);
    }
    this.player = player;
    this.isPresent = true;
    this.motion.setDestination(player.at);
  }

  playReaction(kind: Reaction, startsAt: number): void {
    this.reaction = { kind, startsAt };
  }

  advance(elapsedMs: number, roundMs: number): void {
    const cellsPerRound = CELLS_PER_ROUND[this.isDashing ? "dashing" : this.player.isLame ? "lame" : "usual"];
    this.motion.advance(elapsedMs, roundMs / cellsPerRound);
    this.dashRoundsLeft = Math.max(0, this.dashRoundsLeft - elapsedMs / roundMs);
    this.offset = lerpPoint(this.offset, this.targetOffset, getSmoothingFactor(elapsedMs, OFFSET_LAG_MS));
    const fade = elapsedMs / FADE_MS;
    this.opacity = this.isPresent ? Math.min(1, this.opacity + fade) : this.opacity - fade;
  }

  getPose(now: number, reducedMotion: boolean): Pose {
    const { motion, reaction } = this;
    const { isOut, isLame, isHiding } = this.player;
    const idlePose = isOut ? LYING : isLame ? LEANING : isHiding ? CROUCHING : UPRIGHT;
    if (reducedMotion) return idlePose;
    if (motion.flightProgress !== undefined) return getFlightPose(motion.flightProgress);
    if (reaction && now >= reaction.startsAt && now < reaction.startsAt + reaction.kind.durationMs) {
      return reaction.kind.getPose((now - reaction.startsAt) / reaction.kind.durationMs);
    }
    return motion.isWalking ? (isLame ? getLimpPose : getWalkPose)(motion.distanceWalked) : idlePose;
  }
}
