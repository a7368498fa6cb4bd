import { ROLES } from "../model/descriptions";
import { spillExcess } from "../model/health";
import { getBaseId, isForager } from "../model/class-identity";
import type { Meeting } from "../model/meetings";
import type { Peach } from "../model/peach";
import type { Player } from "../model/player";
import type { MeetFrame } from "./frames";
import type { GameWorld } from "./game-world";
import type { Transfer } from "./peach-ledger";
import { getRescue } from "./rescue";
import { creditRival } from "./scoring";

type Robbery = "stole" | "confiscated";

/** Runs each side of a meeting, and derives the resulting theft, delivery or sale. */
export class Encounters {
  constructor(private readonly world: GameWorld) {}

  interact(player: Player, other: Player, meeting: Meeting): void {
    const robbery = getRobbery(player, other);
    if (robbery) return this.runRobbery(robbery, player, other, meeting);
    const rescue = getRescue(player);
    if (rescue?.isFor(other)) return this.runDelivery(player, other, meeting);
    if (rescue?.isUnawareOfRecall) return;
    this.world.sales.runMeeting(player, other, meeting, () => player.interact(other, meeting));
  }

  runMeetFrame(
    player: Player,
    other: Player,
    meeting: Meeting,
    action: (frame: MeetFrame) => void,
  ): MeetFrame {
    return this.world.interpreter.runFrame<MeetFrame>(
      { type: "meet", player, other, meeting, taught: undefined, hasSold: false, saleRefusal: undefined },
      action,
    );
  }

  /** Interprets peaches that a `play()` moved between two players outside `interact`. */
  interpretHandOver(transfer: Transfer, giver: Player, taker: Player): void {
    const { world } = this;
    const { peaches } = transfer;
    const robbery = getRobbery(taker, giver);
    if (giver.location !== taker.location || (robbery && !canRob(taker, giver)))
      return world.ledger.revert(transfer, peaches);
    const rescue = getRescue(giver);
    if (rescue?.isFor(taker)) rescue.deliver(taker, taker.pile.takeEach(peaches));
    else if (robbery) this.recordRobbery(robbery, taker, giver, peaches, world.eventBuffer.eventCount);
  }

  /** M2. The class is not called during the pair's cooldown, or in a sanctuary. */
  private runRobbery(type: Robbery, robber: Player, victim: Player, meeting: Meeting): void {
    if (!canRob(robber, victim)) return;
    const held = [...victim.pile.contents];
    const { eventIndex } = this.runMeetFrame(robber, victim, meeting, () => robber.interact(victim, meeting));
    const kept = new Set(victim.pile.contents);
    this.recordRobbery(
      type,
      robber,
      victim,
      held.filter((peach) => !kept.has(peach)),
      eventIndex,
    );
    spillExcess(robber);
  }

  /** Inserts the event at `eventIndex`, before those of the resulting meal and spill. */
  private recordRobbery(
    type: Robbery,
    robber: Player,
    victim: Player,
    loot: readonly Peach[],
    eventIndex: number,
  ): void {
    const { world } = this;
    const count = loot.length;
    const scoreLoot = (): void => {
      const isClaimed = type === "stole" && world.hooks.claimLoot.some((plugin) => plugin.claimLoot(loot));
      if (!isClaimed) creditRival(world, robber, loot);
    };
    robber.dealings.conclude(victim);
    if (world.eventBuffer.hasEvent(eventIndex, type, robber.id)) return scoreLoot();
    world.eventBuffer.insertEvents(eventIndex, () => {
      robber.announce(
        type === "stole" ? { type, victim: victim.id, count } : { type, thief: victim.id, count },
      );
      scoreLoot();
    });
  }

  /** The basket is taken back from the caller and delivered again, since first aid must be applied first. */
  private runDelivery(helper: Player, caller: Player, meeting: Meeting): void {
    const held = [...helper.pile.contents];
    this.runMeetFrame(helper, caller, meeting, () => {
      helper.interact(caller, meeting);
      const rescue = getRescue(helper);
      if (!rescue?.isFor(caller)) return;
      const basket = caller.pile.takeEach(held);
      if (basket.length > 0 || helper.pile.count === 0) rescue.deliver(caller, basket);
    });
    getRescue(helper)?.retireIfDone();
  }
}

function getRobbery(player: Player, other: Player): Robbery | undefined {
  const id = getBaseId(player);
  if (id === ROLES.PeachThief.id && isForager(other)) return "stole";
  return id === ROLES.SmartyPants.id && getBaseId(other) === ROLES.PeachThief.id ? "confiscated" : undefined;
}

function canRob(robber: Player, victim: Player): boolean {
  return !robber.location.isSanctuary && robber.dealings.isReadyFor(victim);
}
