import type { GameEvent, PlayerId, Ware } from "@peaches/rules";
import { GEAR } from "../../art/gear";
import { HONEY, PEACH_LIGHT } from "../../art/palette";
import { PARTICLE_SVGS } from "../../art/particles";
import type { DuskStage } from "../../game-events";
import { getCellCentre, type Point, toCellPosition, translatePoint } from "../geometry";
import type { CharacterSet } from "../players/character-set";
import { REACTIONS } from "../players/poses";
import type { RenderContext } from "../render-context";
import { EffectEmitter } from "./effect-emitter";
import { type AnimatedPlayer, animatePlayerEvent, type AnimationContext } from "./event-animations";
import { ParticleSystem } from "./particle-system";

const DUSK_CAPTIONS: Readonly<Record<DuskStage, string>> = {
  near: "The sun is low…",
  falling: "Dusk is falling!",
  late: "Night is near!",
};

/** `player` is the camera's focus. */
function animateDusk(stage: DuskStage, { effects, homePoint, player }: AnimationContext): void {
  effects.emitBurst(translatePoint(homePoint, 0, -0.6), PARTICLE_SVGS.twinkle, 10, 2, 0.4);
  player.showText(DUSK_CAPTIONS[stage], PEACH_LIGHT, 22);
}

/** `player` is the buyer. */
function animatePurchase(ware: Ware, { effects, homePoint, player }: AnimationContext): void {
  player.playReaction(REACTIONS.hop);
  if (ware === "lantern") {
    effects.emitPopup(translatePoint(homePoint, 0, -1.2), GEAR.glow, 5, 1600);
    effects.emitPopup(translatePoint(homePoint, 0, -1.2), GEAR.lantern, 1.3, 1600);
    for (const delayMs of [0, 250, 500]) effects.withDelay(delayMs).emitRipple(homePoint, 9);
    player.showText("The night waits!", HONEY, 22);
  } else {
    effects.emitPopup(
      translatePoint(player.getPoint(), 0.6, -0.4),
      ware === "dash" ? GEAR.speedLines : GEAR.planks,
      0.7,
    );
    player.showText(ware === "dash" ? "Dash!" : "A plank!", HONEY);
  }
}

const DEFAULT_FONT_SIZE = 18;
/** An effect is delayed until its player reaches the cell, by at most this long. */
const MAX_DELAY_MS = 220;

/** Schedules each event's animation and binds it to the characters involved. */
export class EventAnimator {
  private readonly particles: ParticleSystem;
  /** The number of texts emitted in each cell, so that a new text pushes older ones up. */
  private readonly textCountByCell = new Map<string, number>();

  constructor(
    private readonly characterSet: CharacterSet,
    reducedMotion: boolean,
  ) {
    this.particles = new ParticleSystem(reducedMotion);
  }

  get isAnimating(): boolean {
    return !this.particles.isEmpty;
  }

  animateEvent(frame: RenderContext, event: GameEvent): void {
    const effects = new EffectEmitter(this.particles, frame.now);
    const { view, focus } = frame.scene;
    const home = getCellCentre(view.home.at);
    if ("at" in event) {
      const walkMs =
        (this.characterSet.find(event.player)?.motion.remainingDistance ?? 0) * frame.scene.roundMs;
      const arrivalEffects = effects.withDelay(Math.min(MAX_DELAY_MS, walkMs));
      animatePlayerEvent(
        event.type,
        event,
        this.createContext(frame, arrivalEffects, event.player, getCellCentre(event.at)),
      );
    } else if (event.type === "dusk") {
      const focusedPlayer = typeof focus === "string" ? focus : view.you?.id;
      animateDusk(event.stage, this.createContext(frame, effects, focusedPlayer, home));
    } else if (event.type === "bought") {
      const buyer = view.players.find(({ seat }) => seat === event.seat)?.id ?? event.seat;
      animatePurchase(event.ware, this.createContext(frame, effects, buyer, home));
    } else if (event.type === "ended" && event.outcome === "won") {
      this.animateWin(frame, effects);
    } else if (event.type === "reachedGoal" && this.characterSet.find(event.player)) {
      const winner = this.createParticipant(event.player, home, effects);
      effects.emitBurst(winner.getPoint(), PARTICLE_SVGS.star, 12, 2, 0.45);
      winner.showText("Goal reached!", HONEY, 26);
      winner.playReaction(REACTIONS.cheer);
    } else if (event.type === "ripened") {
      const carriers = this.characterSet.characters.filter(({ player }) => player.peaches);
      for (const { at } of carriers) effects.emitBurst(at, PARTICLE_SVGS.twinkle, 4, 0.7);
    }
  }

  draw(frame: RenderContext): void {
    this.particles.draw(frame);
  }

  private animateWin({ camera, now }: RenderContext, effects: EffectEmitter): void {
    const { width, height } = camera.screen;
    effects.emitConfetti(camera.toWorld({ x: 0, y: 0 }), camera.toWorld({ x: width, y: height }));
    for (const character of this.characterSet.characters)
      if (!character.player.isOut) character.playReaction(REACTIONS.cheer, now);
  }

  private createContext(
    { scene: { view } }: RenderContext,
    effects: EffectEmitter,
    player: PlayerId | undefined,
    eventPoint: Point,
  ): AnimationContext {
    const getParticipant = (id: PlayerId | undefined): AnimatedPlayer =>
      this.createParticipant(id, eventPoint, effects);
    return {
      effects,
      view,
      eventPoint,
      homePoint: getCellCentre(view.home.at),
      player: getParticipant(player),
      getParticipant,
    };
  }

  /** A player who has no character is positioned at `fallbackPoint`. */
  private createParticipant(
    id: PlayerId | undefined,
    fallbackPoint: Point,
    effects: EffectEmitter,
  ): AnimatedPlayer {
    const character = id === undefined ? undefined : this.characterSet.find(id);
    const cell = String(character?.motion.destination ?? toCellPosition(fallbackPoint));
    const getPoint = (): Point => character?.at ?? fallbackPoint;
    return {
      getPoint,
      isOwnPlayer: character?.player.isOwnPlayer ?? false,
      playReaction: (reaction) => character?.playReaction(reaction, effects.startsAt),
      showText: (text, colour, size = DEFAULT_FONT_SIZE) => {
        const getTextCount = (): number => this.textCountByCell.get(cell) ?? 0;
        const textIndex = getTextCount() + 1;
        this.textCountByCell.set(cell, textIndex);
        effects.emitText(
          getPoint,
          { style: "floating", text, colour, size },
          () => getTextCount() - textIndex,
        );
      },
    };
  }
}
