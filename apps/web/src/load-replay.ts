import { decodeReplay, Playback, REPLAY_LIMITS } from "@peaches/replay";
import { resolveUrl } from "./urls";

const ERROR_MESSAGES_BY_STATUS: Readonly<Record<number, string>> = {
  404: "This server has no such replay. It may be past the time for which replays are kept.",
  410: "This replay was lost when the server's storage was damaged.",
};

/** Loads a replay from a file, or by its id on this server. Thrown errors have user-facing messages. */
export async function loadReplay(source: File | string): Promise<Playback> {
  const file = typeof source === "string" ? await downloadReplay(source) : source;
  // Read at most one byte past the limit, which is enough for the decoder to reject the file.
  const bytes = await file
    .slice(0, REPLAY_LIMITS.bytes + 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error("This file cannot be read. It may be a folder, or have been moved.");
    });
  return new Playback(await decodeReplay(new Uint8Array(bytes)));
}

async function downloadReplay(id: string): Promise<Blob> {
  const response = await fetch(resolveUrl(`/api/replays/${encodeURIComponent(id)}`)).catch(() => undefined);
  const file = response?.ok && (await response.blob().catch(() => undefined));
  if (file) return file;
  throw new Error(
    ERROR_MESSAGES_BY_STATUS[response?.status ?? 0] ??
      "The replay could not be fetched. Try again in a moment.",
  );
}
