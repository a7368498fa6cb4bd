import { randomInt } from "node:crypto";
import { CODE_LENGTH, CODE_LETTERS, JoinError } from "@peaches/protocol";
import { JoinRefusedError } from "../join-refused-error";
import type { Lease } from "../storage/leases";
import type { Storage } from "../storage/storage";

/** Bounded, because saved rooms keep their codes and nearly all codes could be in use. */
const MAX_ATTEMPTS = 100;
const CODE_PATTERN = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
/** Consonants alone can still spell offensive words. A Y reads as any vowel. */
const OFFENSIVE_PATTERN =
  /KKK|XXX|F[XY]?[CKQ]|[CS]Y?CK|SS|HH|K[MY]S|KYK|S[XY]|JY?Z|BJ|FML|MY?LF|WH[RY]|CYM|LMF/;

export function isValidCode(text: string): boolean {
  return CODE_PATTERN.test(text);
}

/** Returns the lease on a code that no open or saved room has, in any process. */
export async function claimUnusedCode({ leases, rooms }: Pick<Storage, "leases" | "rooms">): Promise<Lease> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const lease = await leases.claim(generateCode());
    if (!lease) continue;
    let isUnused = false;
    try {
      // Checked while the lease is held, when no other process can save a room under this code.
      isUnused = !(await rooms.has(lease.code));
      if (isUnused) return lease;
    } finally {
      if (!isUnused) lease.release();
    }
  }
  throw new JoinRefusedError(JoinError.busy, "This server has run out of room codes. Try again later.");
}

export function generateCode(): string {
  const pickLetter = (): string => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length));
  const code = Array.from({ length: CODE_LENGTH }, pickLetter).join("");
  return OFFENSIVE_PATTERN.test(code) ? generateCode() : code;
}
