import { generateSecret, getTabToken } from "./identity";
import { createPersistentStore, hasShape, isArrayOf, isString } from "./create-store";

const MAX_CLAIMS = 20;
/** Unique to each page load, unlike the token, which a duplicated tab inherits. */
const PAGE_LOAD_ID = generateSecret();

/** A person's identity and status in a room. */
interface RoomMembership {
  readonly person: string;
  readonly name: string;
  /** The name of their seat's role. */
  readonly role?: string;
  readonly wasHost?: boolean;
}

/** A record that a tab of this browser has joined a room. It persists after the tab closes. */
export interface RoomClaim extends RoomMembership {
  readonly code: string;
  readonly token: string;
  readonly page: string;
}

export const claims = createPersistentStore(
  "claims",
  [],
  isArrayOf(hasShape<RoomClaim>({ code: "", person: "", name: "", token: "", page: "" })),
);

/** The tokens of the claims that this tab has declined. */
export const declinedClaimTokens = createPersistentStore(
  "declinedClaims",
  [],
  isArrayOf(isString),
  "sessionStorage",
);

export function findOwnClaim(code: string): RoomClaim | undefined {
  return claims.get().find((claim) => claim.code === code && claim.token === getTabToken());
}

export function saveClaim(code: string, membership: RoomMembership): void {
  const claim = { code, ...membership, token: getTabToken(), page: PAGE_LOAD_ID };
  claims.update((all) => [claim, ...omitClaim(all, claim)].slice(0, MAX_CLAIMS));
}

export function deleteClaim(code: string): void {
  const claim = findOwnClaim(code);
  if (claim) claims.update((all) => omitClaim(all, claim));
}

function omitClaim(all: readonly RoomClaim[], { code, token }: RoomClaim): RoomClaim[] {
  return all.filter((other) => other.code !== code || other.token !== token);
}

/**
 * Whether another tab has since joined with this token. If so, reconnecting would make the two tabs displace
 * each other repeatedly.
 */
export function isClaimedElsewhere(code: string): boolean {
  const claim = findOwnClaim(code);
  return claim !== undefined && claim.page !== PAGE_LOAD_ID;
}

/** The claims of this browser's other tabs in the room `code`, newest first. */
export function getOtherTabClaims(all: readonly RoomClaim[], code: string): RoomClaim[] {
  return all.filter((claim) => claim.code === code && claim.token !== getTabToken());
}
