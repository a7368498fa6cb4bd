import type { ChartSample, RoomSnapshot } from "@peaches/protocol";
import { type Colour, nightfallOf, peachesToWin } from "@peaches/rules";
import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef } from "react";
import { INK, PEACH_BLUSH } from "../../art/palette";
import { isGatheringRole } from "../world/team-roles";
import type { ViewerSource } from "./viewer-source";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import "./Charts.css";

export interface ChartSeries {
  readonly name: string;
  readonly colour: Colour;
  /** One value per entry of `rounds`. `null` leaves a gap. */
  readonly values: readonly (number | null)[];
}

export interface ChartData {
  readonly title: string;
  /** The nightfall round, if the x axis extends to it. */
  readonly nightfall?: number;
  readonly rounds: readonly number[];
  readonly series: readonly ChartSeries[];
}

export function createChartData(
  { seats, world, catalogue }: Pick<RoomSnapshot, "seats" | "world" | "catalogue">,
  samples: readonly ChartSample[],
  nightfall: number | undefined,
): ChartData[] {
  const rounds = samples.map(({ round }) => round);
  const createSeatSeries = (
    field: "deposits" | "health" | "points",
    chartedSeats: typeof seats,
    fallback: number | null,
  ): ChartSeries[] =>
    chartedSeats.map(({ id, name, colour }) => ({
      name,
      colour,
      values: samples.map((sample) => sample[field][id] ?? fallback),
    }));
  if (!world) return [{ title: "Points", rounds, series: createSeatSeries("points", seats, null) }];

  const stockpile = {
    name: "Stockpile",
    colour: PEACH_BLUSH,
    values: samples.map((sample) => sample.stockpile),
  };
  const target = { name: "Target", colour: INK, values: samples.map(() => peachesToWin(world.settings)) };
  const foragers = seats.filter(({ role }) => isGatheringRole(role, catalogue.roles));
  return [
    { title: "Stockpile", nightfall, rounds, series: [stockpile, target] },
    { title: "Deposits", rounds, series: createSeatSeries("deposits", foragers, 0) },
    { title: "Health", rounds, series: createSeatSeries("health", foragers, null) },
  ];
}

const CHART_HEIGHT = 104;
/** Series differ by dash pattern as well as by colour. */
const DASH_PATTERNS = [[], [7, 4], [2, 3], [10, 3, 2, 3]];
const AXIS = {
  stroke: INK,
  font: '11px "Fredoka Variable"',
  grid: { stroke: "#54341f22" },
  ticks: { show: false },
  gap: 3,
};

const getDashPattern = (index: number): number[] => DASH_PATTERNS[index % DASH_PATTERNS.length] ?? [];

export default function Charts({ source }: { readonly source: ViewerSource }): ReactElement {
  const reportVisibility = useEffectEvent((isVisible: boolean) => source.onChartsVisibleChange?.(isVisible));
  useEffect(() => {
    reportVisibility(true);
    return () => reportVisibility(false);
  }, []);
  const { samples, snapshot } = source;
  const { seats, world, catalogue } = snapshot;
  const { view } = snapshot.viewSnapshot;
  const nightfall = view && view.settings.duskRounds !== null ? nightfallOf(view) : undefined;
  const charts = useMemo(
    () => createChartData({ seats, world, catalogue }, samples ?? [], nightfall),
    [seats, world, catalogue, samples, nightfall],
  );
  return (
    <div className="charts" role="group" aria-label="Charts" tabIndex={0} data-own-keys>
      {charts.map((chart) => (
        <Chart
          key={[chart.title, chart.nightfall, ...chart.series.map(({ colour }) => colour)].join()}
          chart={chart}
        />
      ))}
    </div>
  );
}

function createPlotOptions({ series, nightfall }: ChartData, width: number): UPlot.Options {
  return {
    width,
    height: CHART_HEIGHT,
    padding: [8, 10, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: nightfall === undefined ? undefined : [0, nightfall] },
      y: { range: (_plot, min, max) => [Math.min(0, min), Math.max(1, max)] },
    },
    axes: [
      { ...AXIS, size: 18 },
      { ...AXIS, size: 30, space: 24 },
    ],
    series: [
      {},
      ...series.map(({ colour }, index) => ({
        stroke: colour,
        width: 2,
        dash: getDashPattern(index).map((length) => length * devicePixelRatio),
        points: { show: false },
      })),
    ],
  };
}

function Chart({ chart }: { readonly chart: ChartData }): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(undefined);
  const createPlot = useEffectEvent(
    (element: HTMLElement) => new UPlot(createPlotOptions(chart, element.clientWidth), [], element),
  );
  const updatePlot = useEffectEvent(() =>
    plot.current?.setData([[...chart.rounds], ...chart.series.map(({ values }) => [...values])]),
  );

  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const newPlot = (plot.current = createPlot(element));
    const resizeObserver = new ResizeObserver(() =>
      newPlot.setSize({ width: element.clientWidth, height: CHART_HEIGHT }),
    );
    resizeObserver.observe(element);
    return () => {
      resizeObserver.disconnect();
      newPlot.destroy();
    };
  }, []);
  const lastRound = chart.rounds.at(-1);
  useEffect(() => void updatePlot(), [lastRound]);

  return (
    <figure className="chart">
      <figcaption>
        <b>{chart.title}</b>{" "}
        <small>by round{chart.nightfall !== undefined && `, to nightfall at ${chart.nightfall}`}</small>
      </figcaption>
      <div ref={host} aria-hidden="true" />
      <ul>
        {chart.series.map(({ name, colour, values }, index) => (
          <li key={index}>
            <svg viewBox="0 0 20 4" aria-hidden="true">
              <path
                d="M0 2h20"
                stroke={colour}
                strokeWidth="3"
                strokeDasharray={getDashPattern(index).join()}
              />
            </svg>
            <bdi>{name}</bdi> <b>{values.at(-1) ?? "–"}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
