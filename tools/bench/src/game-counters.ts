const ON_TIME_SECONDS = 0.025;

/** Cumulative counters that only the Peaches server has. */
export interface GameCounters {
  readonly roundsClosed: number;
  readonly roundsOnTime: number;
  readonly roomsOpened: number;
}

export async function readGameCounters(serverUrl: string): Promise<GameCounters> {
  const lines = (await (await fetch(new URL("metrics", serverUrl))).text()).split("\n");
  return {
    roundsClosed: getMetricValue(lines, "peaches_round_lateness_seconds_count"),
    roundsOnTime: getMetricValue(lines, `peaches_round_lateness_seconds_bucket{le="${ON_TIME_SECONDS}"}`),
    roomsOpened: getMetricValue(lines, "peaches_rooms_opened_total"),
  };
}

function getMetricValue(lines: readonly string[], name: string): number {
  return Number(lines.find((line) => line.startsWith(name))?.split(" ")[1]);
}
