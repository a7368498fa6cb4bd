import { Command } from "commander";
import { parseNonBlank } from "../../flags";
import { parseRoomLink, type RoomLink } from "./room-link";

export function createBotCommand(): Command {
  return new Command("bot")
    .description("take a seat in a room, and drive it with your own bot")
    .argument("<file>", "your bot, in TypeScript or JavaScript; it is reloaded whenever you save it")
    .requiredOption("--join <link>", "the room's link", parseRoomLink)
    .requiredOption("--role <role>", "the role to play, such as hunter", parseNonBlank)
    .action(async (file: string, { join, role }: { join: RoomLink; role: string }) => {
      // Imported lazily, so that other commands start without the room client.
      const { playInRoom } = await import("./play-in-room");
      await playInRoom(file, join, role);
      // A socket on a dead connection could keep the process alive for minutes.
      process.exit();
    });
}
