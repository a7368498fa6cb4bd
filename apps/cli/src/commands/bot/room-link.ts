import { normalizeRoomCode } from "@peaches/protocol";
import { InvalidArgumentError } from "commander";

export interface RoomLink {
  /** The server's base URL, including any proxy path prefix. */
  readonly server: string;
  readonly code: string;
}

/** A commander parser for a room's URL. It tolerates a missing scheme, whitespace and any letter case. */
export function parseRoomLink(text: string): RoomLink {
  const trimmed = text.trim();
  const url = URL.parse(trimmed.includes("://") ? trimmed : `http://${trimmed}`);
  const [, prefix, code] = /^(.*)\/r\/([a-z]+)\/*$/i.exec(url?.pathname ?? "") ?? [];
  if (!url || !code || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError("It must be a room's whole link, such as http://localhost:2567/r/BCFHJ.");
  return { server: `${url.origin}${prefix}`, code: normalizeRoomCode(code) };
}
