import { readFileSync } from "node:fs";
import { MAX_FREE_INTENTS } from "@peaches/bots/user-bot";
import { LIMITS } from "@peaches/protocol";
import { PROJECT_LIMITS } from "@peaches/protocol/projects";
import { MAX_SEATS, WORLD_SIZE_LIMITS } from "@peaches/rules";
import { SCENARIO_LIMITS } from "@peaches/scenario";
import { expect, it } from "vitest";
import { DEFAULT_CAPACITY } from "../capacity";
import * as fixed from "./fixed-limits";
import { getAddressLimit } from "./mod-room-limiter";
import { EXPENSIVE_MESSAGE_TYPES } from "./message-throttle";

const HEADING_LINES = 2;

const formatNumber = (value: number): string => value.toLocaleString("en");
const formatDuration = (ms: number): string => (ms < 60_000 ? `${ms / 1000} s` : `${ms / 60_000} min`);
const formatSize = (bytes: number): string =>
  bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`;

function readDocumentedLimits(heading = "# Limits"): Record<string, string> {
  const manual = readFileSync(new URL("../../../../docs/limits.md", import.meta.url), "utf8");
  const section = manual.split("\n## ").find((text) => text.startsWith(heading)) ?? "";
  const rows = section
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .slice(HEADING_LINES);
  return Object.fromEntries(rows.map((row) => row.split(/ *\| */).slice(1, 3)));
}

it("the table in docs/limits.md matches the limits in the code", () => {
  const {
    maxLoad,
    maxRooms,
    maxConnections,
    roomsPerAddress,
    joinsPerAddress,
    wrongCodesPerAddress,
    messagesPerSecond,
  } = DEFAULT_CAPACITY;
  const { CHAT_RATE_LIMIT, FREE_CHANGE_LIMIT, JOIN_TIMEOUT_MS, REFILL_MS } = fixed;
  expect(readDocumentedLimits()).toEqual({
    "[load](#a-full-server)": `${maxLoad}% of the process's time`,
    "a game's wait to start": formatDuration(fixed.START_TIMEOUT_MS),
    "open rooms": formatNumber(maxRooms),
    "[rooms with mods](workshop.md#limits)": formatNumber(DEFAULT_CAPACITY.maxModRooms),
    "rooms with mods, by address": formatNumber(getAddressLimit(DEFAULT_CAPACITY.maxModRooms)),
    "[the database](#projects-and-classrooms)": `${formatNumber(DEFAULT_CAPACITY.maxDatabaseMb)} MB`,
    "`mod` and `acceptMod`, by person": `${fixed.MOD_TRIAL_LIMIT.count} in ${formatDuration(fixed.MOD_TRIAL_LIMIT.ms)}`,
    "messages waiting for a room's sandbox": formatNumber(fixed.MAX_QUEUED_MESSAGES),
    connections: `${formatNumber(maxConnections)}, half of them from one address`,
    "requests to create or join, in all": `${formatNumber(maxConnections)} in ${formatDuration(JOIN_TIMEOUT_MS)}`,
    "requests to create or join, by address": `${formatNumber(joinsPerAddress)} in ${formatDuration(REFILL_MS.joins)}`,
    "rooms, by address": `${roomsPerAddress} open, and ${roomsPerAddress} new in ${formatDuration(REFILL_MS.rooms)}`,
    "wrong codes, by address": `${wrongCodesPerAddress} in ${formatDuration(REFILL_MS.wrongCodes)}`,
    "addresses remembered": formatNumber(fixed.MAX_TRACKED_ADDRESSES),
    "each step of coming in": formatDuration(JOIN_TIMEOUT_MS),
    "HTTP body": formatSize(fixed.MAX_BODY_BYTES),
    "WebSocket message": formatSize(fixed.MAX_FRAME_BYTES),
    "messages, by person": `${messagesPerSecond} a second, or ${fixed.getBurstSize(messagesPerSecond)} at once`,
    [[...EXPENSIVE_MESSAGE_TYPES]
      .map((type) => `\`${type}\``)
      .join(", ")]: `count as ${fixed.EXPENSIVE_MESSAGE_COST} messages`,
    "`start`": `counts as ${fixed.START_MESSAGE_COST} messages`,
    "frames, by connection": `${fixed.FLOOD_FACTOR} times the message limit`,
    "chat, by person": `${CHAT_RATE_LIMIT.lines} lines in ${formatDuration(CHAT_RATE_LIMIT.ms)}`,
    "`sit` and `stance` in a game, by person": `${FREE_CHANGE_LIMIT.initial}, and ${FREE_CHANGE_LIMIT.perRound} more a round`,
    "output that a client has not read": formatSize(fixed.MAX_BUFFERED_BYTES),
    name: `${LIMITS.name} characters`,
    "chat line": `${LIMITS.chat} characters`,
    seed: `${LIMITS.seed} characters`,
    token: `${LIMITS.token.min} to ${LIMITS.token.max} characters`,
    "a bot's `reason`": `${LIMITS.reason} UTF-16 units`,
    "a bot's `path`": `${LIMITS.path} cells`,
    seats: formatNumber(MAX_SEATS),
    "people in a room": `${LIMITS.spectators} more than it has seats`,
    map: `${WORLD_SIZE_LIMITS.min} to ${WORLD_SIZE_LIMITS.max} cells a side`,
    "scenario file": `${formatNumber(SCENARIO_LIMITS.fileSize)} bytes`,
    "a room's scenario": `${formatSize(LIMITS.scenario.bytes)}, ${formatSize(LIMITS.scenario.sentBytes)} gzipped, ${formatNumber(LIMITS.scenario.peaches)} peaches`,
    "its JSON values, rounds, and free commands in a row": `${formatNumber(LIMITS.scenario.values)}, ${formatNumber(LIMITS.scenario.rounds)} and ${MAX_FREE_INTENTS}`,
    "its file's name": `${LIMITS.fileName} characters`,
    "scenario nesting": `${SCENARIO_LIMITS.nesting} brackets`,
  });
});

it("its table for projects and classrooms matches too", () => {
  const limits = PROJECT_LIMITS;
  const formatRate = ({ count, ms }: { count: number; ms: number }): string =>
    `${formatNumber(count)} in ${formatDuration(ms)}`;
  expect(readDocumentedLimits("Projects and classrooms")).toEqual({
    "a name": `${limits.name} characters`,
    "a file": formatSize(limits.fileBytes),
    "a project": `${limits.members} members, ${limits.files} files and ${formatSize(limits.projectBytes)}`,
    "a file's history": `${limits.revisionsPerFile} versions and ${formatSize(limits.historyBytesPerFile)}`,
    "deleted files that can be restored": `${limits.deletedFiles}`,
    "an imported zip file": `${formatSize(limits.zipBytes)} and ${formatNumber(limits.zipEntries)} entries`,
    "a classroom": `${limits.students} students, in groups of up to ${limits.groupSize}`,
    "a pasted list of names": formatSize(limits.rosterBytes),
    "time since the last use": `${limits.keepDays} days`,
    "free disk space left for rooms": formatSize(fixed.MIN_FREE_DISK_BYTES),
    "new projects, by address": formatRate(fixed.NEW_PROJECT_LIMIT),
    "lists, freezes and zip files, by address": formatRate(fixed.BULK_REQUEST_LIMIT),
  });
});
