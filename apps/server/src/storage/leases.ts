/** The exclusive right to run and save one room. */
export interface Lease {
  readonly code: string;
  /** Distinguishes this claim of the code from any other. */
  readonly token: string;
  /** Becomes permanently false shortly before another process could take over the room. */
  readonly isHeld: boolean;
  onExpire?: () => void;
  release(): void;
}

/** The fields of a lease that a save needs. */
export type LeaseCredentials = Pick<Lease, "code" | "token">;

export class LostLeaseError extends Error {}

/** A process that shares the database. */
export interface LeaseHolder {
  readonly id: string;
  /** Its public address, if it is part of a cluster. */
  readonly address: string | null;
}

/** Records which process runs which room. */
export interface LeaseStore {
  /** This process's holder id. */
  readonly ownId: string;
  /** Whether this process cannot renew its leases. */
  readonly isFailing: boolean;
  /** The public addresses of all processes, as last seen. */
  readonly addresses: readonly string[];
  /** The other live processes. */
  listPeers(): Promise<LeaseHolder[]>;
  /** The id of the live process that holds `code`, if any. */
  findHolder(code: string): Promise<string | undefined>;
  /** Returns undefined if `code` is already held, even by this process. */
  claim(code: string): Promise<Lease | undefined>;
  /** Deletes the rows of dead processes. */
  sweep(): Promise<void>;
  /** Releases every lease. */
  close(): Promise<void>;
}

/** The leases of the only process that uses the database. They are held in memory and never expire. */
export function createLocalLeases(): LeaseStore {
  const ownId = "sole";
  const held = new Set<string>();
  return {
    ownId,
    isFailing: false,
    addresses: [],
    listPeers: async () => [],
    findHolder: async (code) => (held.has(code) ? ownId : undefined),
    async claim(code): Promise<Lease | undefined> {
      if (held.has(code)) return undefined;
      held.add(code);
      return { code, token: ownId, isHeld: true, release: () => void held.delete(code) };
    },
    sweep: async () => {},
    close: async () => {},
  };
}
