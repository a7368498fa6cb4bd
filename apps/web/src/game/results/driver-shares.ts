import {
  type CreditedDriver,
  listShares,
  type PersonId,
  type Results,
  type SeatShare,
} from "@peaches/protocol";
import type { Role } from "@peaches/rules";

/** The share of `person`, or of their bot, that has the most rounds. */
export function findOwnShare(person: PersonId | undefined, results: Results): SeatShare | undefined {
  return listShares(results)
    .filter(({ share }) => person !== undefined && share.person === person)
    .sort((a, b) => b.share.rounds - a.share.rounds)[0];
}

/** The suffix after a driver's name, such as "(you)". */
export function getDriverLabel(
  { person, driver }: CreditedDriver,
  me: PersonId | undefined,
  role?: Role,
): string {
  const isMe = person !== undefined && person === me;
  if (driver === "human") return isMe ? "(you)" : "";
  if (person === undefined) return role?.hasOwnLogic ? "(by play())" : "(bot)";
  return isMe ? "(your bot)" : "(their bot)";
}
