import { type ClientRoom, createRoom, joinRoom, RoomError } from "@peaches/client";
import { CloseCode, type CreateOptions, JoinError, type JoinOptions } from "@peaches/protocol";
import { ROOT_URL } from "../urls";
import { isClaimedElsewhere } from "../storage/room-claims";
import { findTicket } from "../storage/room-tickets";
import { getBrowserId, getPlayerName, getTabToken } from "../storage/identity";

export type NewRoomOptions = Omit<CreateOptions, keyof JoinOptions>;

/** The entry script's content-hashed file name, from which the server detects an outdated client. */
const BUILD_ID = document.querySelector<HTMLScriptElement>("script[src*='assets/']")?.src.split("/").at(-1);

function getJoinOptions(): JoinOptions {
  return { name: getPlayerName(), token: getTabToken(), browser: getBrowserId(), build: BUILD_ID };
}

export function requestCreateRoom(options: NewRoomOptions): Promise<ClientRoom> {
  return createRoom(ROOT_URL.href, { ...options, ...getJoinOptions() }).catch(rethrowForPlayer);
}

export function requestJoinRoom(code: string): Promise<ClientRoom> {
  const options = getJoinOptions();
  const { token, name } = findTicket(code) ?? options;
  return joinRoom(ROOT_URL.href, code, { ...options, token, name }).catch(rethrowForPlayer);
}

export async function rejoinRoom(code: string): Promise<ClientRoom> {
  if (isClaimedElsewhere(code)) throw new RoomError(CloseCode.replaced);
  return requestJoinRoom(code);
}

/** Replaces the developer-facing message of a `badOptions` error. */
function rethrowForPlayer(error: RoomError): never {
  if (error.code !== JoinError.badOptions) throw error;
  throw new RoomError(error.code, "The server did not understand this page.");
}
