import { PeachHunter, stepsBetween } from "peaches-adventure";
import type { ExtraAction, Player, Role } from "peaches-adventure";

const PIE = { filling: 2, price: 4, heals: 40 };
const MAX_PIES = 3;
const POINTS_A_PIE = 10;
const HUNGRY_BELOW = 75;
const SMELL_CARRIES = 5;

/** A Hunter who bakes pies, and sells them to whoever is hurt. It is up to them whether they buy. */
export default class Baker extends PeachHunter {
  static override readonly role: Role = {
    id: "baker",
    name: "Baker",
    side: "team",
    glyph: "π",
    colour: "#d98a3d",
    help: `Bake ${PIE.filling} peaches into a pie, and go near somebody who is hurt. Each pie that you sell scores ${POINTS_A_PIE}.`,
    picture: `<g stroke="#4a2f24"><path d="M40 84v10h-5m25-10v10h5" stroke-width="7"/>
      <path d="M38 60h24l7 26H31Z" fill="currentColor"/><path d="M43 66h14l3 20H40Z" fill="#fff"/>
      <circle cx="50" cy="45" r="19" fill="#e0a878"/>
      <path d="M34 34V25a10 10 0 0 1 4-18q12-9 24 0a10 10 0 0 1 4 18v9Z" fill="#fff"/>
      <path d="M43 45v2m14-2v2" stroke-width="5"/><path d="M45 54q5 5 10 0" fill="none"/>
      <path d="M66 70q14-16 28 0l-4 8H70Z" fill="#f0b45a"/><path d="M66 70h28"/></g>`,
  };

  private pies = 0;
  private sold = 0;
  private customer: Player | undefined = undefined;

  override get score(): number {
    return super.score + this.sold * POINTS_A_PIE;
  }

  override shownCounters(): Record<string, number> {
    return { Pies: this.pies, Sold: this.sold };
  }

  override extraActions(): ExtraAction[] {
    if (this.pile.count < PIE.filling || this.pies === MAX_PIES) return [];
    return [{ name: "bake", label: "Bake a pie", isAdvised: this.pies === 0, run: () => this.bake() }];
  }

  /** One customer at a time, so that no pie is sold twice. */
  override atRoundEnd(): void {
    if (this.pies === 0 || this.customer) return;
    this.customer = this.world.presentPlayers.find((other) => this.mightBuy(other));
    if (this.customer)
      this.dealings.ask(this.customer, { text: "Hot peach pie?", price: PIE.price, heals: PIE.heals });
  }

  override onReplyFrom(other: Player, accepted: boolean): void {
    this.customer = undefined;
    if (!accepted) return;
    this.pies--;
    this.sold++;
    this.narrate("sold a pie to", other);
  }

  private mightBuy(other: Player): boolean {
    const isNear = stepsBetween(this.at, other.at) <= SMELL_CARRIES;
    return (
      isNear && other.health < HUNGRY_BELOW && other.pile.count >= PIE.price && this.dealings.canAsk(other)
    );
  }

  private bake(): void {
    this.world.eaten += this.pile.takeOldest(PIE.filling).length;
    this.pies++;
    this.narrate("baked a pie");
  }
}
