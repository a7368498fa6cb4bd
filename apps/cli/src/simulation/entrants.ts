import { escapeControls, type SeatPlan } from "@peaches/rules";
import { InvalidArgumentError } from "commander";
import { type CompiledCode, compileUserCode } from "../user-code/compile";
import { UserError } from "../user-error";

/** The file of each role or seat that has a user's bot. */
export type BotFiles = ReadonlyMap<string, string>;

/** A commander parser for `--bot ROLE=FILE`, which may be given once for each role or seat. */
export function addBotFile(text: string, previousFiles: BotFiles = new Map()): BotFiles {
  const [, typedRole, file] = /^\s*([^=\s]+)\s*=\s*(.*\S)\s*$/.exec(text) ?? [];
  if (!typedRole || !file)
    throw new InvalidArgumentError("Write it as ROLE=FILE or SEAT=FILE, such as hunter=my-bot.ts.");
  const role = typedRole.toLowerCase();
  if (previousFiles.has(role)) throw new InvalidArgumentError("That role or seat already has a bot.");
  return new Map([...previousFiles, [role, file]]);
}

/** A user's bot, and the seats that it drives. */
export interface Entrant {
  /** A role, or one seat's id in lower case. */
  readonly roleOrSeat: string;
  readonly code: CompiledCode;
}

export function listRoleIds(seats: readonly SeatPlan[]): string[] {
  return [...new Set(seats.map(({ role }) => role))];
}

/** A name that is both a role and a seat id means the role. */
export function findSeats(roleOrSeat: string, seats: readonly SeatPlan[]): SeatPlan[] {
  const roleSeats = seats.filter(({ role }) => role === roleOrSeat);
  return roleSeats.length > 0 ? roleSeats : seats.filter(({ id }) => id.toLowerCase() === roleOrSeat);
}

/** Throws a UserError for a role or seat that is not in `seats`, or a file that does not compile. */
export async function compileEntrants(files: BotFiles, seats: readonly SeatPlan[]): Promise<Entrant[]> {
  const unknown = [...files.keys()].find((roleOrSeat) => findSeats(roleOrSeat, seats).length === 0);
  if (unknown !== undefined) {
    const validValues = `It has ${listRoleIds(seats).join(", ")}. Its seats are ${seats.map(({ id }) => id).join(", ")}.`;
    throw new UserError(escapeControls(`--bot: This game has no role "${unknown}". ${validValues}`));
  }
  const entrants: Entrant[] = [];
  for (const [roleOrSeat, file] of files) entrants.push({ roleOrSeat, code: await compileUserCode(file) });
  return entrants;
}
