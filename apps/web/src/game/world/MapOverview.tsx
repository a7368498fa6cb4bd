import { type Colour, isRough, type Position, type Size, toPosition } from "@peaches/rules";
import { type ComponentProps, type ReactElement, useId, useMemo } from "react";
import { getMapLocationSvg, type MapLocation } from "../../art/locations";
import { createSignpostSvg } from "../../art/mod-art";
import { STONE } from "../../art/palette";
import { toSvgDataUrl } from "../../art/svg";
import { memoize } from "../../memoize";
import "./MapOverview.css";

const UNKNOWN_LOCATION_SVG = createSignpostSvg({ colour: STONE, glyph: "?" });
const getSvgUrl = memoize(toSvgDataUrl);

interface MapOverviewProps extends ComponentProps<"svg"> {
  readonly terrain: Size & { readonly rough?: string };
  readonly locations: readonly (MapLocation & { readonly at: Position })[];
}

function getRoughPath(terrain: MapOverviewProps["terrain"]): string {
  return Array.from({ length: terrain.rows * terrain.cols }, (_, cell) => toPosition(terrain, cell))
    .filter((at) => isRough(terrain, at))
    .map(([row, col]) => `M${col} ${row}h1v1h-1z`)
    .join("");
}

/** An SVG map of the whole world, without fog. Its unit is one cell, and `children` are drawn over it. */
export function MapOverview({ terrain, locations, children, ...rest }: MapOverviewProps): ReactElement {
  const { rows, cols, rough } = terrain;
  const patternId = useId();
  const roughPath = useMemo(() => getRoughPath({ rows, cols, rough }), [rows, cols, rough]);
  return (
    <svg className="map-overview" viewBox={`0 0 ${cols} ${rows}`} {...rest}>
      <pattern id={patternId} width="2" height="2" patternUnits="userSpaceOnUse">
        <path d="M0 0h1v2h1v-1h-2z" />
      </pattern>
      <path className="map-overview-rough" d={roughPath} />
      <rect width={cols} height={rows} fill={`url(#${patternId})`} opacity="0.05" />
      {locations.map((location) => (
        <MapImage
          key={String(location.at)}
          at={location.at}
          svg={getMapLocationSvg(location) ?? UNKNOWN_LOCATION_SVG}
        />
      ))}
      {children}
    </svg>
  );
}

interface MapImageProps {
  readonly at: Position;
  readonly svg: string;
  /** In cells. */
  readonly size?: number;
}

export function MapImage({ at: [row, col], svg, size = 1 }: MapImageProps): ReactElement {
  const inset = (1 - size) / 2;
  return <image href={getSvgUrl(svg)} x={col + inset} y={row + inset} width={size} height={size} />;
}

interface MapRouteProps {
  readonly walks: readonly (readonly Position[])[];
  readonly colour: Colour;
  /** Selects a sideways offset, so that overlapping routes stay distinguishable. */
  readonly lane: number;
  readonly isFaint?: boolean;
}

const LANE_OFFSETS = [0, -0.18, 0.18, -0.34, 0.34, -0.09, 0.09];

export function MapRoute({ walks, colour, lane, isFaint }: MapRouteProps): ReactElement {
  const offset = 0.5 + (LANE_OFFSETS[lane % LANE_OFFSETS.length] ?? 0);
  const path = walks.map(
    (walk) => `M${walk.map(([row, col]) => `${col + offset} ${row + offset}`).join(" ")}`,
  );
  return <path className="map-overview-route" data-faint={isFaint} d={path.join("")} stroke={colour} />;
}
