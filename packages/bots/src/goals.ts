/** The caption that spectators see for each goal code. Bots compare only the codes. */
const CAPTIONS = {
  ambush: "Lying in wait",
  avoid: "Avoiding",
  awaitHelp: "Waiting for help",
  chase: "Chasing",
  collect: "Fetching the load of",
  gather: "Gathering peaches",
  getReady: "Getting ready",
  glean: "Gleaning",
  goHome: "Going Home",
  handOver: "Handing over its load",
  heedPing: "Answering a ping",
  hunt: "Hunting for peaches",
  mend: "Mending",
  playDroppy: "Playing Droppy",
  prospect: "Looking for pits",
  prowl: "Prowling",
  report: "Reporting a pit",
  rescue: "Rescuing",
  rest: "Resting",
  seekCustomers: "Seeking customers",
  sell: "Selling to",
  shakeTree: "Shaking a great tree",
  stalk: "Stalking",
  stash: "Hiding its loot",
  survey: "Laying a trail",
  wait: "Waiting",
} as const;

/** `other` is any goal that is identified only by its caption. */
export type GoalCode = keyof typeof CAPTIONS | "other";

export interface Goal {
  readonly code: GoalCode;
  readonly caption: string;
}

export const GOALS = Object.fromEntries(
  Object.entries(CAPTIONS).map(([code, caption]) => [code, { code, caption }]),
) as Readonly<Record<keyof typeof CAPTIONS, Goal>>;

/** Appends a player's name to the caption, as in "Stalking Ann". */
export function withTarget({ code, caption }: Goal, { name }: { readonly name: string }): Goal {
  return { code, caption: `${caption} ${name}` };
}

const GOALS_BY_CAPTION = new Map(Object.values(GOALS).map((goal) => [goal.caption, goal]));

/** Resolves a goal that is given only as a caption, by a user's subclass or an older save. */
export function findGoalByCaption(caption: string): Goal {
  return GOALS_BY_CAPTION.get(caption) ?? { code: "other", caption };
}
