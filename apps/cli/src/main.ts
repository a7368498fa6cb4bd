import { Command } from "commander";
import { toPrintableLines } from "./output";
import { UserError } from "./user-error";

/** In the order of the help text. */
const COMMANDS = new Map<string | undefined, () => Promise<Command>>([
  ["serve", async () => (await import("./commands/serve/command")).createServeCommand()],
  ["run", async () => (await import("./commands/run")).createRunCommand()],
  ["solve", async () => (await import("./commands/solve")).createSolveCommand()],
  ["simulate", async () => (await import("./commands/simulate")).createSimulateCommand()],
  ["tournament", async () => (await import("./commands/tournament/command")).createTournamentCommand()],
  ["new", async () => (await import("./commands/new")).createNewCommand()],
  ["check", async () => (await import("./commands/check/command")).createCheckCommand()],
  ["bot", async () => (await import("./commands/bot/command")).createBotCommand()],
  ["verify", async () => (await import("./commands/verify")).createVerifyCommand()],
]);

const program = new Command("peaches").description(
  "A real-time multiplayer browser game: stockpile peaches with your friends.",
);

// Loading modules is most of the start-up time, so only the named command is imported.
const name = process.argv[2];
for (const [each, load] of COMMANDS) {
  if (each === name || !COMMANDS.has(name)) program.addCommand(await load(), { isDefault: each === "serve" });
}

// Commander quotes an invalid argument, which may be a file name from a shell glob.
for (const command of [program, ...program.commands])
  command.configureOutput({ outputError: (text, write) => write(toPrintableLines(text)) });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(toPrintableLines(error.message));
  process.exit(1);
}
