import type { GameConfig, RoomSnapshot } from "@peaches/protocol";
import { resolveUrl } from "../urls";

/**
 * The parameters that determine a generated map. Its crop and target also depend on the number of human
 * seats.
 */
export type SharedWorld = Partial<
  Pick<GameConfig, "seed" | "preset" | "difficulty" | "worldKind" | "lineUp">
>;

/** A link to the start page, whose buttons then use this world. */
export function createWorldLink(seed: string, { choices, seats, world }: RoomSnapshot): string {
  const { preset, difficulty } = choices;
  const query = new URLSearchParams({ world: seed, preset, difficulty });
  query.set("kind", world?.settings.worldKind ?? choices.worldKind);
  for (const { role } of seats) query.append("seat", role);
  return `${resolveUrl("/")}?${query}`;
}

/** The result is not validated here: the server validates it as room options. */
export function parseWorldQuery(query: URLSearchParams): SharedWorld | undefined {
  const seed = query.get("world");
  if (!seed) return undefined;
  const roles = query.getAll("seat");
  const counts = roles.map((role) => [role, roles.filter((other) => other === role).length]);
  return {
    seed,
    preset: (query.get("preset") ?? undefined) as SharedWorld["preset"],
    difficulty: (query.get("difficulty") ?? undefined) as SharedWorld["difficulty"],
    worldKind: (query.get("kind") ?? "rings") as SharedWorld["worldKind"],
    lineUp: roles.length > 0 ? Object.fromEntries(counts) : undefined,
  };
}

/** Whether `seed` is a random one from the server: 32 hexadecimal digits, which are not displayed. */
export function isGeneratedSeed(seed: string): boolean {
  return /^[0-9a-f]{32}$/.test(seed);
}
