import type { PersonId, SeatInfo } from "@peaches/protocol";
import { type Attempt, type Mode, refuse, type SeatId, type SeatPlan } from "@peaches/rules";
import type { Roster } from "./roster";
import type { Person } from "./person";
import { rotateSeats } from "./rotation";

interface SeatRequest {
  readonly role?: string;
  readonly seat?: SeatId;
}

export interface SavedSeating {
  readonly seats: readonly SeatPlan[];
  readonly owners: readonly (readonly [SeatId, PersonId])[];
}

/** A room's seats and their owners. An owner keeps their seat while absent. */
export class Seating {
  private owners = new Map<SeatId, Person>();

  constructor(
    private mode: Mode,
    public seats: readonly SeatPlan[],
    private readonly people: Roster,
  ) {}

  get held(): ReadonlyMap<SeatId, Person> {
    return this.owners;
  }

  get freeSeats(): SeatPlan[] {
    return this.seats.filter((seat) => !this.owners.has(seat.id));
  }

  /** The seats whose owners are present. Bots drive the other seats, and any covered ones. */
  get drivers(): Map<SeatId, Person> {
    return new Map([...this.owners].filter(([, person]) => person.isPresent));
  }

  get info(): SeatInfo[] {
    return this.seats.map(({ id, role, name, colour }) => {
      const owner = this.owners.get(id);
      return {
        id,
        role,
        colour,
        name: owner?.name ?? name,
        driver: owner?.isHumanDriver ? "human" : "bot",
        owner: owner?.id,
      };
    });
  }

  getOwner(seat: SeatId): Person | undefined {
    return this.owners.get(seat);
  }

  getSeat(person: Person): SeatPlan | undefined {
    return this.seats.find((seat) => this.owners.get(seat.id) === person);
  }

  sit(person: Person, request: SeatRequest): Attempt {
    const refusal = this.assignSeat(person, request);
    if (!refusal) this.rememberChoice(person);
    return refusal;
  }

  /** Records the person's current seat as their choice for this mode. */
  rememberChoice(person: Person): void {
    const seat = this.getSeat(person);
    if (seat) person.seatChoices = { ...person.seatChoices, [this.mode]: seat };
  }

  stand(person: Person): void {
    this.vacate(person);
    person.seatChoices = undefined;
    person.ready = false;
  }

  /**
   * Reassigns people to new `seats`: their chosen seat, else its role, else their current role, else any free
   * seat. Clears `ready` for anyone whose role changes.
   */
  rearrange(mode: Mode, seats: readonly SeatPlan[]): void {
    if (JSON.stringify(seats) === JSON.stringify(this.seats)) return;
    const before = this.people.all
      .filter(({ seatChoices }) => seatChoices)
      .map((person) => ({ person, chosen: person.seatChoices?.[mode], held: this.getSeat(person) }))
      .sort((a, b) => Number(!a.held) - Number(!b.held));
    this.mode = mode;
    this.seats = seats;
    this.owners = new Map();
    // A person who holds their chosen role takes precedence over one who only chose it.
    const passes: readonly ((claim: (typeof before)[number]) => SeatRequest | undefined | false)[] = [
      ({ chosen, held }) => chosen && chosen.id === held?.id && { seat: chosen.id, role: chosen.role },
      ({ chosen, held }) => chosen && chosen.role === held?.role && { role: chosen.role },
      ({ chosen }) => chosen && { seat: chosen.id, role: chosen.role },
      ({ chosen }) => chosen && { role: chosen.role },
      ({ held }) => held && { role: held.role },
      () => ({}),
    ];
    for (const getRequest of passes) {
      for (const claim of before) {
        const request = getRequest(claim);
        if (request && !this.getSeat(claim.person)) this.assignSeat(claim.person, request);
      }
    }
    for (const { person, held } of before) person.ready &&= this.getSeat(person)?.role === held?.role;
  }

  /** Moves everyone to a role that they have played least. */
  rotate(): void {
    const players = this.seats.flatMap(({ id, role }) => {
      const person = this.owners.get(id);
      if (!person) return [];
      person.rolesPlayed = { ...person.rolesPlayed, [role]: (person.rolesPlayed[role] ?? 0) + 1 };
      return [{ person, role, rolesPlayed: person.rolesPlayed }];
    });
    this.owners = new Map(
      [...rotateSeats(players, this.seats)].map(([seat, { person }]) => [seat.id, person]),
    );
  }

  save(): SavedSeating {
    return { seats: this.seats, owners: [...this.owners].map(([seat, { id }]) => [seat, id]) };
  }

  restore(mode: Mode, { seats, owners }: SavedSeating): void {
    this.mode = mode;
    this.seats = seats;
    for (const [seat, id] of owners) {
      const person = this.people.findById(id);
      if (!person) continue;
      this.owners.set(seat, person);
      if (!person.seatChoices) this.rememberChoice(person);
    }
  }

  private assignSeat(person: Person, request: SeatRequest): Attempt {
    const suitable = this.seats.filter(
      ({ id, role }) => (request.seat ?? id) === id && (request.role ?? role) === role,
    );
    if (suitable.length === 0) return refuse("noSuchSeat", "This room has no such seat.");
    if (suitable.some(({ id }) => this.owners.get(id) === person)) return undefined;
    const free = suitable.find(({ id }) => !this.owners.has(id));
    if (!free) return refuse("seatTaken", "Somebody else has that seat.");
    this.vacate(person);
    this.owners.set(free.id, person);
    return undefined;
  }

  private vacate(person: Person): void {
    const seat = this.getSeat(person);
    if (seat) this.owners.delete(seat.id);
    person.isCovered = false;
  }
}
