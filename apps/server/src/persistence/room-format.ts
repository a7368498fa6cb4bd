import type { ChartSample } from "@peaches/protocol";
import type { WitnessedEvent } from "@peaches/rules";
import { compress, decompress } from "../gzip";
import { countLines, readLinesAfter, type ReplayText } from "../match/replay-text";
import type { Journal } from "../match/saved-match";
import type { StoredRoom } from "../storage/room-store";
import type { SavedRoom, SavedSnapshot } from "../room/saved-room";

/**
 * Increment for any change, here or in a saved game or a bot's memory, that an older release would misread.
 * Older formats must stay readable; `testing/saved-rooms` has a room in each.
 */
export const ROOM_FORMAT = 2;

/** Events are compressed in batches of this size, so that other rooms' rounds can run in between. */
const EVENTS_PER_ENTRY = 512;

/** No entry contains an empty line. */
const ENTRY_SEPARATOR = "\n\n";

/** The item counts of a stored journal. */
type JournalLengths = Readonly<Record<"events" | "samples" | "lines", number>>;

/**
 * The end position of a stored journal. Samples are downsampled, so new ones are identified by
 * `sampledRound`, not by count.
 */
export interface JournalCursor extends JournalLengths {
  readonly sampledRound: number;
}

/** The first line of an entry. The remaining lines are replay lines. */
interface EntryHeader {
  readonly events: readonly WitnessedEvent[];
  readonly samples: readonly ChartSample[];
}

const JOURNAL_START: JournalCursor = { events: 0, samples: 0, lines: 0, sampledRound: -1 };

export class NewerFormatError extends Error {}

/** The cursor after everything in `journal` beyond `since` has been written. */
export function advanceCursor(journal: Journal, since = JOURNAL_START): JournalCursor {
  return {
    events: journal.events.length,
    samples: since.samples + getSamplesSince(journal, since).length,
    lines: countLines(journal),
    sampledRound: journal.samples.at(-1)?.round ?? since.sampledRound,
  };
}

/**
 * Encodes the snapshot, and entries for what the journal has gained after `since`. Play may continue as soon
 * as this has been called.
 */
export async function encodeRoom(
  { snapshot, journal }: SavedRoom,
  since = JOURNAL_START,
): Promise<StoredRoom> {
  const { sampledRound: _sampledRound, ...lengths } = advanceCursor(journal, since);
  const compressedSnapshot = await compress(JSON.stringify({ ...snapshot, lengths }));
  const entries: Buffer[] = [];
  let first = since.events;
  for (; lengths.events - first > EVENTS_PER_ENTRY; first += EVENTS_PER_ENTRY) {
    const events = journal.events.slice(first, first + EVENTS_PER_ENTRY);
    entries.push(await compress(JSON.stringify({ events, samples: [] } satisfies EntryHeader)));
  }
  const header = {
    events: journal.events.slice(first, lengths.events),
    samples: getSamplesSince(journal, since),
  };
  const hasGrown = header.events.length + header.samples.length > 0 || lengths.lines > since.lines;
  if (hasGrown) entries.push(await encodeEntry(journal, since.lines, header));
  return { format: ROOM_FORMAT, snapshot: compressedSnapshot, journal: entries };
}

/**
 * Encodes an entry with the lines after the first `savedLineCount`. Events and samples can be derived from
 * those lines, so they may wait for a snapshot.
 */
export async function encodeEntry(
  replay: ReplayText,
  savedLineCount: number,
  header: EntryHeader = { events: [], samples: [] },
): Promise<Buffer> {
  const text = Buffer.concat([
    Buffer.from(`${JSON.stringify(header)}\n`),
    await readLinesAfter(replay, savedLineCount),
  ]);
  // Drops the final newline.
  return compress(text.subarray(0, -1));
}

/** Rejects if the room has a newer format or is corrupt. gzip's checksum detects a changed byte. */
export async function decodeRoom(stored: StoredRoom): Promise<SavedRoom> {
  if (stored.format > ROOM_FORMAT)
    throw new NewerFormatError(`Unsupported room format ${stored.format}: expected at most ${ROOM_FORMAT}.`);
  const json = String(await decompress([stored.snapshot]));
  const { lengths, ...snapshot } = JSON.parse(json) as SavedSnapshot & { lengths: JournalLengths };
  const entries = await decodeEntries(stored.journal);
  const events = entries.flatMap((entry) => entry.events);
  const samples = entries.flatMap((entry) => entry.samples);
  const lines = entries.flatMap((entry) => entry.lines);
  const found = { events: events.length, samples: samples.length, lines: lines.length };
  if (found.events !== lengths.events || found.samples !== lengths.samples || found.lines < lengths.lines)
    throw new Error(
      `Journal length mismatch: expected ${JSON.stringify(lengths)}, found ${JSON.stringify(found)}.`,
    );
  const linesAfterSnapshot = lines.splice(lengths.lines);
  return { snapshot, journal: { events, samples, lines, linesAfterSnapshot } };
}

/**
 * Decompresses all entries in one thread pool call, because there is an entry for each second of the game.
 */
async function decodeEntries(entries: readonly Buffer[]): Promise<(EntryHeader & ReplayText)[]> {
  if (entries.length === 0) return [];
  const separator = await compress(ENTRY_SEPARATOR);
  const texts = String(await decompress(entries.flatMap((entry) => [entry, separator]))).split(
    ENTRY_SEPARATOR,
  );
  return entries.map((_, index) => {
    const [header = "", ...lines] = texts[index]?.split("\n") ?? [];
    return { ...(JSON.parse(header) as EntryHeader), lines };
  });
}

function getSamplesSince({ samples }: Journal, { sampledRound }: JournalCursor): ChartSample[] {
  return samples.filter(({ round }) => round > sampledRound);
}
