import type { GameEvent, WitnessedEvent } from "@peaches/rules";

const BLOCK_LENGTH = 64;

/** The field names and the witnesses, each as an index into `lists`, followed by the field values. */
type Row = [names: number, witnesses: number, knownToTeam: number, ...values: unknown[]];

/** A game's events, in about a fifth of the memory that objects would take. Each read decodes new objects. */
export class EventStore {
  /** Each is the JSON of `BLOCK_LENGTH` rows. */
  private readonly blocks: string[] = [];
  private unpackedEvents: WitnessedEvent[] = [];
  /** Interned lists of field names and of witnesses. */
  private readonly lists: WitnessedEvent["witnesses"][] = [];
  private readonly listIndexes = new Map<string, number>();

  get length(): number {
    return this.blocks.length * BLOCK_LENGTH + this.unpackedEvents.length;
  }

  add(events: readonly WitnessedEvent[]): void {
    for (const event of events) {
      if (this.unpackedEvents.push(event) < BLOCK_LENGTH) continue;
      this.blocks.push(JSON.stringify(this.unpackedEvents.map((event) => this.encodeRow(event))));
      this.unpackedEvents = [];
    }
  }

  slice(start = 0, end = this.length): WitnessedEvent[] {
    const firstBlock = Math.floor(start / BLOCK_LENGTH);
    const skipped = firstBlock * BLOCK_LENGTH;
    const events: WitnessedEvent[] = [];
    for (const block of this.blocks.slice(firstBlock, Math.ceil(end / BLOCK_LENGTH)))
      for (const row of JSON.parse(block) as Row[]) events.push(this.decodeRow(row));
    return events.concat(this.unpackedEvents).slice(start - skipped, end - skipped);
  }

  private encodeRow({ event, witnesses, knownToTeam }: WitnessedEvent): Row {
    const fields = Object.entries(event).filter(([, value]) => value !== undefined);
    const names = this.internList(fields.map(([name]) => name));
    return [names, this.internList(witnesses), Number(knownToTeam), ...fields.map(([, value]) => value)];
  }

  private decodeRow([names, witnesses, knownToTeam, ...values]: Row): WitnessedEvent {
    const event: Record<string, unknown> = {};
    (this.lists[names] as string[]).forEach((name, index) => (event[name] = values[index]));
    return {
      event: event as unknown as GameEvent,
      witnesses: this.lists[witnesses] ?? [],
      knownToTeam: knownToTeam === 1,
    };
  }

  private internList(list: WitnessedEvent["witnesses"]): number {
    const key = JSON.stringify(list);
    const index = this.listIndexes.get(key) ?? this.lists.push(list) - 1;
    this.listIndexes.set(key, index);
    return index;
  }
}
