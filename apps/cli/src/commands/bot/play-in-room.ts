import { randomUUID } from "node:crypto";
import { parse } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { BotController, type ClientRoom, joinRoom, RoomError, Session } from "@peaches/client";
import { CloseCode, isBlank, LIMITS, normalizeText } from "@peaches/protocol";
import { escapeControls } from "@peaches/rules";
import { waitForStopSignal } from "../../async";
import { printStatus } from "../../output";
import { UserError } from "../../user-error";
import { ReloadingBot } from "./reloading-bot";
import type { RoomLink } from "./room-link";
import { SeatKeeper } from "./seat-keeper";

const TIMEOUT_MS = { join: 10_000, leave: 2000 } as const;

/**
 * Plays until a stop signal. Throws a UserError if the bot cannot load, no seat is available or the
 * connection fails permanently.
 */
export async function playInRoom(file: string, link: RoomLink, role: string): Promise<void> {
  const bot = await ReloadingBot.start(file);
  const stopped = waitForStopSignal();
  try {
    const session = await Promise.race([openSession(link, getBotName(file)), stopped]);
    if (session) await driveSeat(session, role, bot, stopped);
  } catch (error) {
    throw error instanceof RoomError ? new UserError(escapeControls(describeRoomError(error, link))) : error;
  } finally {
    bot.close();
  }
  printStatus(`Left room ${link.code}.`);
}

async function openSession({ server, code }: RoomLink, name: string): Promise<Session> {
  const identity = { name, token: randomUUID(), bot: true };
  const join = (): Promise<ClientRoom> => joinRoom(server, code, identity);
  const timeout = delay(TIMEOUT_MS.join, undefined, { ref: false }).then(() => {
    throw new RoomError(undefined, `There was no answer in ${TIMEOUT_MS.join / 1000} seconds.`);
  });
  return new Session(await Promise.race([join(), timeout]), join);
}

async function driveSeat(
  session: Session,
  role: string,
  bot: ReloadingBot,
  stopped: Promise<void>,
): Promise<void> {
  const failures = [new SeatKeeper(session, role).keepSeat(), reportOutages(session)];
  const disengage = new BotController(session, role, bot).start();
  try {
    await Promise.race([stopped, ...failures]);
  } finally {
    disengage();
    // Otherwise the room would reserve the seat for a token that no longer exists.
    session.send("stand", undefined);
    await Promise.race([session.leave(), delay(TIMEOUT_MS.leave)]);
  }
}

/** Logs disconnections and reconnections. Rejects on an error that a retry cannot fix. */
function reportOutages(session: Session): Promise<never> {
  return new Promise((_, reject) =>
    session.status.subscribe((status) => {
      if (status instanceof RoomError) return reject(status);
      const cause =
        session.closeCode === CloseCode.restarting ? "The server is restarting" : "The link is down";
      printStatus(status === "open" ? `Back in room ${session.code}.` : `${cause}. Trying again…`);
    }),
  );
}

function describeRoomError(error: RoomError, { server, code }: RoomLink): string {
  if (error.code === CloseCode.removed) return `The host removed this bot from room ${code}.`;
  const cause = error.cause ? `No Peaches server answers there (${error.cause}).` : error.message;
  return `Cannot join room ${code} at ${server}: ${cause}`;
}

/** The bot's display name is its file's name. */
function getBotName(file: string): string {
  const name = [...normalizeText(parse(file).name)].slice(0, LIMITS.name).join("");
  return isBlank(name) ? "Bot" : name;
}
