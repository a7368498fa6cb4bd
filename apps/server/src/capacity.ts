/** The limits that an operator can change. docs/limits.md lists them with the fixed ones. */
export interface Capacity {
  /**
   * The load percentage, including sandbox threads, above which new people are refused. 100 refuses nobody.
   */
  readonly maxLoad: number;
  readonly maxRooms: number;
  /** Rooms that have mods of their own. 0 turns those off. */
  readonly maxModRooms: number;
  readonly maxConnections: number;
  /** The size of the database, in units of 2^20 bytes, beyond which projects and classrooms cannot grow. */
  readonly maxDatabaseMb: number;
  readonly roomsPerAddress: number;
  readonly joinsPerAddress: number;
  readonly wrongCodesPerAddress: number;
  readonly messagesPerSecond: number;
}

/** One address may be a whole school, so the per-address limits are generous. */
export const DEFAULT_CAPACITY: Capacity = {
  maxLoad: 75,
  maxRooms: 2000,
  maxModRooms: 16,
  maxConnections: 10_000,
  maxDatabaseMb: 4000,
  roomsPerAddress: 600,
  joinsPerAddress: 3000,
  wrongCodesPerAddress: 200,
  messagesPerSecond: 100,
};
