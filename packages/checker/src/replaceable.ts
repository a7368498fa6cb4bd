/** The built-ins that a class can replace, as `peaches new` and `peaches check` name them. */
export const REPLACEABLE = [
  "home",
  "grove",
  "pit",
  "den",
  "hunter",
  "finder",
  "smarty",
  "helper",
  "thief",
  "droppy",
] as const;

export type Replaceable = (typeof REPLACEABLE)[number];
