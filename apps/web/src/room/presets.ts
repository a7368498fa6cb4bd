/** The rule presets, with the labels that players see. */
export const PRESET_OPTIONS = [
  ["adventure", "Adventure"],
  ["classic", "Classic"],
] as const;

/** Classic defaults to turns, because a live game of it ends within seconds. */
export const DEFAULT_PACE = { adventure: "live", classic: "turns" } as const;

export const WORLD_KIND_OPTIONS = [
  ["rings", "Rings"],
  ["river", "River"],
  ["hills", "Hills"],
] as const;

export const DIFFICULTY_OPTIONS = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
] as const;
