import sources from "./starter-sources.json" with { type: "json" };

export type StarterRole = keyof typeof sources;

/**
 * The source of each file in examples/bots, by role. It is stored as JSON because esbuild, Vite and tsx have
 * no common way to import a file as text. After changing a starter, run `npx vitest run starters --update`.
 */
export const STARTERS: Readonly<Record<StarterRole, string>> = sources;
