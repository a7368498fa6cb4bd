// Runs in a game worker. Supports a tournament entrant that is a Player class and not a bot.
import { BotDrivers } from "@peaches/bots";
import { type ClassRegistry, escapeControls, type GameRunner, type SeatId } from "@peaches/rules";
import type { Entrant } from "../simulation/entrants";
import type { CompiledCode } from "../user-code/compile";
import { loadMods } from "../user-code/load-mods";
import { UserError } from "../user-error";
import { JournalWriter } from "./journal";

/**
 * Returns the registry of `compiledMods` plus the entrant's class. Throws a UserError if that class cannot be
 * ranked.
 */
export async function loadClassEntrant(
  { roleOrSeat: roleId, code }: Entrant,
  compiledMods: readonly CompiledCode[],
): Promise<ClassRegistry> {
  const registry = await loadMods({ compiledMods: [code] });
  const problem = findProblem(registry, roleId);
  if (problem) throw new UserError(escapeControls(`${code.file}: ${problem}`));
  return compiledMods.length === 0 ? registry : loadMods({ compiledMods: [...compiledMods, code] });
}

function findProblem(registry: ClassRegistry, roleId: string): string | undefined {
  const role = registry.roles.find(({ id }) => id === roleId);
  if (!role) return `It exports classes, but only bots can play --role ${roleId}.`;
  // Any other class would change the world in which this entrant is compared with the rest.
  const requirement = `For --role ${roleId} it must export only a class that replaces the ${role.name}, or a bot.`;
  const otherNames = registry.replaced.filter(({ id }) => id !== roleId).map(({ name }) => name);
  if (otherNames.length > 0) return `It replaces ${otherNames.join(" and ")}. ${requirement}`;
  const [AddedClass] = [...registry.addedLocationClasses, ...registry.addedPlayerClasses];
  if (AddedClass) return `It adds ${AddedClass.name} to the game. ${requirement}`;
  const Class = registry.getPlayerClass(roleId);
  if (role.hasOwnLogic || "bot" in Class) return undefined;
  return `${Class.name} has no play() of its own, so the built-in bot would play for it.`;
}

/** Writes one journal entry in each round, so that the parent's answer timeout bounds the round. */
export class HeartbeatDrivers extends BotDrivers {
  private readonly journal = new JournalWriter();
  private round: number | undefined;

  override takeTurn(runner: GameRunner, seat: SeatId): Promise<void> | undefined {
    if (runner.game.round !== this.round) this.journal.writeRequest(0);
    this.round = runner.game.round;
    return super.takeTurn(runner, seat);
  }
}
