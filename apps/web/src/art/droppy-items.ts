import type { DroppyItem, ItemType } from "@peaches/rules";
import { BERRY, CREAM, HONEY, LEAF, LEAF_DARK, LEAF_LIGHT, PEACH, WICKER } from "./palette";
import { createSvg, SVG_SIZE, withOutline, withStrokeWidth, withTransform } from "./svg";

/**
 * Side length of an item's coordinate system. It is coarser than `SVG_SIZE` because items are displayed
 * small.
 */
const ITEM_SIZE = 64;
const SPIKE_COUNT = 10;

function getBurstPoints(outerRadius: number, innerRadius: number): string {
  return Array.from({ length: SPIKE_COUNT * 2 }, (_, index) => {
    const radius = index % 2 === 0 ? outerRadius : innerRadius;
    const angle = (index * Math.PI) / SPIKE_COUNT;
    return `${(32 + radius * Math.sin(angle)).toFixed(1)},${(32 - radius * Math.cos(angle)).toFixed(1)}`;
  }).join(" ");
}

/** Each item type has its own background shape, so the type is legible at small sizes and without colour. */
const BACKGROUNDS: Readonly<Record<ItemType, string>> = {
  food: `<circle cx="32" cy="32" r="27" fill="${LEAF_LIGHT}"/>
    <circle cx="32" cy="32" r="21.5" fill="${CREAM}" stroke="none"/>`,
  prize: `<path d="M29.5 3a3.5 3.5 0 0 1 5 0L61 29.5a3.5 3.5 0 0 1 0 5L34.5 61a3.5 3.5 0 0 1-5 0L3 34.5a3.5 3.5 0 0 1 0-5z" fill="${HONEY}"/>
    <path d="M32 9l23 23-23 23L9 32z" fill="#3f7fd0" stroke="none"/>`,
  penalty: `<polygon points="${getBurstPoints(30.5, 20)}" fill="#8e2446" stroke="#3d1226"/>`,
};

const ITEM_DRAWINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    eggs: `<path d="M16 30c0-8 7-14 14-13 5 1 6 3 11 4 7 2 9 9 6 14-2 4-2 9-9 11-6 2-9-2-14-3s-8-7-8-13z" fill="#fff"/>
      <circle cx="32" cy="31" r="7.5" fill="#ffb627"/>
      <path d="M28.5 30a4 4 0 0 1 3-3" stroke="#fff"/>`,
    bacon: ["-5 -5", "5 5"]
      .map(
        (shift) => `<g transform="translate(${shift}) rotate(-45 32 32)">
          <path d="M16 27q4-3 8 0t8 0 8 0 8 0v10q-4 3-8 0t-8 0-8 0-8 0z" fill="#d9574a"/>
          <path d="M18.5 31q3-1 5.5 1 4 3 8 0t8 0q3 2 5.5 1" stroke="#ffd9c4" stroke-width="2.5"/></g>`,
      )
      .join(""),
    apple: `<path d="M32 24c-7-5-15-1-15 8 0 8 6 18 15 15 9 3 15-7 15-15 0-9-8-13-15-8z" fill="${BERRY}"/>
      <path d="M33 20c1-5 5-7 10-6-1 5-5 7-10 6z" fill="${LEAF}"/>
      <path d="M32 25q0-5-3-8"/><path d="M22 32q0-4 4-5" stroke="#ffc9b8" stroke-width="2.5"/>`,
    rice: `<path d="M18 32a6 6 0 0 1 3-9 7 7 0 0 1 8-5 6 6 0 0 1 9 1c4 0 6 3 6 5a5 5 0 0 1 2 8z" fill="#fff"/>
      <path d="M26 27l2-1M33 23l2 1M37 28l2-1" stroke="#c9b28f"/>
      <path d="M15 32h34c0 7-4 11-10 13v3H25v-3c-6-2-10-6-10-13z" fill="${PEACH}"/>
      <path d="M23 38q3 2.5 6 0t6 0 6 0" stroke="${CREAM}"/>`,
    diamond: `<path d="M24 21h16l7 9-15 18-15-18z" fill="#d5f7ff"/>
      <path d="M26 30l6 16 6-16-6-8z" fill="#fff" stroke="none"/>
      <path d="M18 30h28M26 30l6 16 6-16-6-8z" stroke="#3f7fd0" stroke-width="1.3"/>`,
    crown: `<path d="M20 42l-3-18 8 6 7-12 7 12 8-6-3 18z" fill="${HONEY}"/>
      <circle cx="32" cy="34.5" r="3" fill="${BERRY}" stroke="none"/>`,
    star: `<path d="M32 15l5 10.5 11.5 1.5-8.3 8 2 11.5L32 41l-10.2 5.5 2-11.5-8.3-8L27 25.5z" fill="#ffe680"/>
      <path d="M28.5 30.5v1.5M35.5 30.5v1.5M30 35.5q2 1.5 4 0"/>`,
    glue: `<g transform="rotate(20 32 32)"><path d="M28 24l2.5-11h3L36 24z" fill="${PEACH}"/>
      <rect x="22" y="23" width="20" height="25" rx="5" fill="#fff"/>
      <path d="M32 28c3 4 5 6 5 9a5 5 0 0 1-10 0c0-3 2-5 5-9z" fill="#6fb7e8" stroke="none"/></g>`,
    anvil: `<path d="M13 24h11v-2h25v8c-6 0-9 2-9 5s3 4 6 5v5H22v-5c3-1 6-2 6-5s-12-2-15-11z" fill="#cdd5de"/>
      <path d="M29 26h15" stroke="#fff"/>`,
    thorns: `<path d="M18 43c2-3 3-4 4-6l-5-7 9 2 4-4-2-9 8 5c2-2 4-4 7-6l4 5-5 5 6 7-10-2-4 3 2 10-8-6-5 8z" fill="#a9d67a"/>
      <path d="M23 41q7-10 18-18" stroke="${LEAF_DARK}" stroke-width="1.5"/>`,
  }),
);

/** Drawings for the unknown items of a custom board: a loaf, a coin and a cross. */
const FALLBACK_DRAWINGS: Readonly<Record<ItemType, string>> = {
  food: `<path d="M16 36c0-9 7-14 16-14s16 5 16 14q0 6-6 6H22q-6 0-6-6z" fill="${WICKER}"/>
    <path d="M26 27l-2 6M33 26l-2 7M40 28l-2 5" stroke="${CREAM}"/>`,
  prize: `<circle cx="32" cy="32" r="13" fill="${HONEY}"/>
    <path d="M32 23q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z" fill="#fff" stroke="none"/>`,
  penalty: `<path d="M24 24l16 16M40 24L24 40" stroke="${CREAM}" stroke-width="6"/>`,
};

/**
 * Creates a Droppy item's SVG. The background is a circle for food, a diamond for a prize and a burst for a
 * penalty.
 */
export function createItemSvg({ description, type }: DroppyItem): string {
  const drawing = withOutline(BACKGROUNDS[type], ITEM_DRAWINGS.get(description) ?? FALLBACK_DRAWINGS[type]);
  return createSvg(
    withTransform(`<g fill="none">${withStrokeWidth(1.8, drawing)}</g>`, 0, 0, SVG_SIZE / ITEM_SIZE),
  );
}
