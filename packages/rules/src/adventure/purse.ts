import type { DroppyItem } from "../droppy/item";
import type { SeatId } from "../identity";
import type { Intent } from "../intent";
import { hasBaseId } from "../model/class-identity";
import type { Location } from "../model/location";
import { PeachPit } from "../locations/peach-pit";
import type { Player } from "../model/player";
import { type Attempt, refuse } from "../refusal";
import type { RoleNotes } from "../player-fields";
import type { HomeView, Notes } from "../view";
import { DASH_TURNS, priceOf, type Ware } from "../wares";
import { HelperSeat } from "../engine/helper-seat";
import type { Seat } from "../engine/seat";
import { type Handled, type Mutable, Plugin } from "../engine/plugin";
import { getPerception, getSeat } from "../engine/player-record";
import { DuskPlugin } from "./dusk";

const POINTS_BY_ITEM_TYPE = { prize: 1, penalty: -1, food: 0 } as const;

/** With `carrierLoad` set, a load that a Helper brings Home adds 1 to the purse for this many peaches. */
const PEACHES_PER_COIN = 15;

/** The team's Droppy points accumulate at Home, and a Helper seat spends them on wares. */
export class PursePlugin extends Plugin {
  static override readonly setting = "purse";
  override readonly storageKey = "purse";
  override readonly state = {
    lanterns: 0,
    points: 0,
    dashes: new Map<SeatId, number>(),
    /** The round of each seat's latest extra step. */
    dashedIn: new Map<SeatId, number>(),
    planks: new Map<SeatId, number>(),
    planked: new Set<Location>(),
  };

  override resumesBoard(): boolean {
    return true;
  }

  override onCatch(seat: Seat, { type }: DroppyItem): void {
    if (seat.isOnTeam) this.addPoints(POINTS_BY_ITEM_TYPE[type]);
  }

  override onLoadDelivered(peachCount: number): void {
    this.addPoints(Math.floor(peachCount / PEACHES_PER_COIN));
  }

  private addPoints(points: number): void {
    this.state.points = Math.max(0, this.state.points + points);
    this.world.homeView.invalidate();
  }

  /**
   * Returns true if a plank covers `location`. A Helper who holds a plank lays it permanently, which reveals
   * the pit to the team.
   */
  override bypassEntry(location: Location, player: Player): boolean {
    if (this.state.planked.has(location)) return true;
    if (!hasBaseId(location, PeachPit.kind) || !consumeStock(this.state.planks, getSeat(player)))
      return false;
    this.state.planked.add(location);
    this.world.markChanged(location);
    player.announce({ type: "planked" }, location);
    for (const teammate of this.world.seats.players)
      if (teammate.isOnTeam) getPerception(teammate).observeLocation(location);
    return true;
  }

  override grantExtraStep(seat: Seat): boolean {
    const { round } = this.world;
    if (
      !seat.player?.isActive ||
      this.state.dashedIn.get(seat.id) === round ||
      !consumeStock(this.state.dashes, seat)
    )
      return false;
    this.state.dashedIn.set(seat.id, round);
    return true;
  }

  override afterRestore(): void {
    this.world.findPlugin(DuskPlugin)?.setLanternCount(this.state.lanterns);
  }

  override intercept(seat: Seat, intent: Intent): Handled | undefined {
    return intent.type === "buy" ? { refusal: this.sell(seat, intent.ware) } : undefined;
  }

  override getSeatNotes(seat: Seat): RoleNotes | undefined {
    if (!(seat instanceof HelperSeat) || seat.plan.temporary) return undefined;
    return { dash: this.state.dashes.get(seat.id) ?? 0, planks: this.state.planks.get(seat.id) ?? 0 };
  }

  override beforeCellChange(location: Location): void {
    this.state.planked.delete(location);
  }

  override getTileNotes(location: Location): Notes | undefined {
    return this.state.planked.has(location) ? { plank: true } : undefined;
  }

  override extendHomeView(home: Mutable<HomeView>): void {
    home.purse = this.state.points;
    home.lanterns = this.state.lanterns;
  }

  private sell(seat: Seat, ware: Ware): Attempt {
    const { eventBuffer } = this.world;
    const dusk = this.world.findPlugin(DuskPlugin);
    const price = priceOf(ware, this.state);
    if (!(seat instanceof HelperSeat) || seat.plan.temporary)
      return refuse("wrongRole", "Only a Helper's seat can spend Home's purse.");
    if (ware === "lantern" && !dusk) return refuse("noDusk", "This game has no dusk.");
    if (price > this.state.points)
      return refuse("cannotPay", `A ${ware} costs ${price}, and the purse holds ${this.state.points}.`);
    this.addPoints(-price);
    if (ware === "dash") addStock(this.state.dashes, seat, DASH_TURNS);
    if (ware === "plank") addStock(this.state.planks, seat, 1);
    if (ware === "lantern") this.state.lanterns++;
    dusk?.setLanternCount(this.state.lanterns);
    dusk?.updateLightRadius(this.world.round - 1);
    const team = this.world.seats.inPlay.filter(({ isOnTeam }) => isOnTeam).map(({ id }) => id);
    eventBuffer.emit(
      { type: "bought", seat: seat.id, ware, price },
      ware === "lantern" ? "everyone" : team,
      true,
    );
    return undefined;
  }
}

function addStock(stock: Map<SeatId, number>, { id }: Seat, count: number): void {
  stock.set(id, (stock.get(id) ?? 0) + count);
}

/** Decrements the seat's stock. Returns false if it was empty. */
function consumeStock(stock: Map<SeatId, number>, seat: Seat): boolean {
  if (!stock.get(seat.id)) return false;
  addStock(stock, seat, -1);
  return true;
}
