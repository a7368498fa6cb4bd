import { createEmptyRow, formatItem } from "@peaches/rules";
import type { Board, DroppyFixture } from "../fixtures/droppy-fixture";
import type { TestContext } from "../fixtures/test-context";
import { MismatchError } from "../fixtures/fixture";
import { withSilentConsole } from "../fixtures/patching";
import type { Rule } from "../fixtures/rule";
import { forEachSeed } from "../fixtures/setup";

/** The last four have descriptions that look like types. */
const ITEMS = [
  "eggs food",
  "diamond prize",
  "glue penalty",
  "Rice food",
  "seafood prize",
  "prize penalty",
  "penalty food",
  "food penalty",
];

function getEffect(item: string | null | undefined): { points: number; turns: number } {
  const type = item?.split(" ")[1];
  return { points: Number(type === "prize") - Number(type === "penalty"), turns: type === "food" ? 10 : 0 };
}

function createCatch(context: TestContext, item: string, points = 0, turnsLeft = 5): DroppyFixture {
  const description = `With ${points} points and ${turnsLeft} turns left, the player catches "${item}".`;
  return context.createDroppy(description, {
    board: [
      [item, null],
      [item, null],
    ],
    column: 0,
    points,
    turnsLeft,
  });
}

function checkEffects(context: TestContext): void {
  for (const [points, turnsLeft] of [
    [0, 5],
    [7, 130],
    [-3, 1],
  ] as const) {
    for (const item of ITEMS) {
      const fixture = createCatch(context, item, points, turnsLeft);
      const effect = getEffect(item);
      for (const count of [1, 2]) {
        fixture.handleCaughtItem(item);
        const suffix = count > 1 ? ", after a second such catch," : "";
        fixture.expectEqual(
          `playerPoints${suffix}`,
          fixture.droppy.playerPoints,
          points + count * effect.points,
        );
        fixture.expectEqual(`turnsLeft${suffix}`, fixture.droppy.turnsLeft, turnsLeft + count * effect.turns);
        fixture.expectEqual("playerCol", fixture.droppy.playerCol, 0);
      }
    }
  }
}

function checkAnnouncement(context: TestContext): void {
  let hasLogged = false;
  for (const item of ITEMS) {
    const fixture = createCatch(context, item);
    const lines: string[] = [];
    withSilentConsole(
      () => fixture.handleCaughtItem(item),
      (values) => lines.push(values.map(String).join(" ")),
    );
    const expected = `Player caught ${item.split(" ")[0]}`;
    hasLogged ||= lines.length > 0;
    if (hasLogged && lines.filter((line) => line === expected).length !== 1)
      fixture.fail(
        `It should log "${expected}", once.`,
        `It logged ${
          lines
            .slice(0, 3)
            .map((line) => JSON.stringify(line.slice(0, 80)))
            .join(", ") || "nothing"
        }.`,
      );
    if (!hasLogged)
      context.inheritedReason = "The game announced the catch, since handleCaughtItem logged nothing.";
  }
}

/** A game only ever passes valid items in lower case, so these go to the author's class directly, with no scenario. */
function checkTypes(context: TestContext): void {
  const describeEffect = (item: string, mayThrow = false): string => {
    context.latest = { description: `handleCaughtItem is given "${item}".`, scenario: undefined };
    const droppy = new context.UnguardedDroppy({ board: [[null]], points: 0, turnsLeft: 5 });
    try {
      droppy.handleCaughtItem(item);
    } catch (error) {
      if (!mayThrow) throw error;
    }
    return `${droppy.playerPoints} points and ${droppy.turnsLeft} turns left`;
  };
  const unchanged = "0 points and 5 turns left";
  const expectEffect = (item: string, actual: string, expected: string): void => {
    if (actual !== expected)
      throw new MismatchError(
        `With ${unchanged}, catching "${item}" should give ${expected}.`,
        `It gave ${actual}.`,
      );
  };
  for (const item of [
    "eggs FOOD",
    "eggs Food",
    "diamond PRIZE",
    "diamond pRize",
    "glue PENALTY",
    "glue Penalty",
  ]) {
    const expected = describeEffect(item.toLowerCase());
    if (expected === unchanged)
      throw new MismatchError(`Catching "${item.toLowerCase()}" should have an effect.`, "It had none.");
    expectEffect(item, describeEffect(item), expected);
  }
  for (const item of ["rock mineral", "cake foods", "glue penalties", "box surprize"])
    expectEffect(item, describeEffect(item, true), unchanged);
}

/** Shifts random boards until they are empty. `handleCaughtItem` only records its items, so its mistakes do not count. */
function playShifts(
  context: TestContext,
  onShift: (fixture: DroppyFixture, before: Board, handled: string[]) => void,
): void {
  const sizes = [
    [3, 3],
    [1, 1],
    [1, 4],
    [4, 1],
    [2, 5],
    [5, 2],
    [9, 7],
    [4, 4],
    [3, 6],
  ] as const;
  forEachSeed(sizes.length, (random, seed) => {
    const [rows, cols] = sizes[seed - 1] as (typeof sizes)[number];
    const generateCell = (): string | null => (random.chance(0.7) ? random.pick(ITEMS.slice(0, 4)) : null);
    let board: Board = Array.from({ length: rows }, () => Array.from({ length: cols }, generateCell));
    const column = seed % 3 === 0 ? cols - 1 : random.between(0, cols - 1);
    const description = `A board of ${rows} rows and ${cols} columns shifts, with the player under column ${column}.`;
    const fixture = context.createDroppy(description, { board, column, points: 3, turnsLeft: 50 });
    for (let shiftCount = 0; shiftCount <= rows; shiftCount++) {
      const handled: string[] = [];
      fixture.droppy.handleCaughtItem = (item) => void handled.push(item);
      Object.assign(fixture.droppy, { points: 3, turnsLeft: 50 });
      fixture.shiftAndCatch();
      if (fixture.droppy.playerCol !== column)
        fixture.fail(
          "A shift should not change playerCol.",
          `It became ${fixture.droppy.playerCol}.`,
          "column",
        );
      onShift(fixture, board, handled);
      board = fixture.droppy.board.map((row) => [...row]);
    }
  });
}

function formatBoard(board: Board): string {
  return board.map((row) => `[${row.map((cell) => cell ?? "-").join(", ")}]`).join(" ");
}

function checkShift(fixture: DroppyFixture, before: Board): void {
  const { board, cols } = fixture.droppy;
  const expected = formatBoard([createEmptyRow(cols), ...before.slice(0, -1)]);
  fixture.expectEqual("The board, from the top row down,", formatBoard(board), expected);
}

function checkCatch(fixture: DroppyFixture, before: Board, handled: readonly string[]): void {
  const { playerCol, playerPoints, turnsLeft } = fixture.droppy;
  const item = before.at(-1)?.[playerCol];
  // A class may apply the item's effect itself, in place of calling handleCaughtItem.
  const isInline = handled.length === 0 && (playerPoints !== 3 || turnsLeft > 50);
  const effect = getEffect(isInline ? item : null);
  const caught = handled
    .map((each) => `"${typeof each === "string" ? each : formatItem(each)}"`)
    .join(" and ");
  if (!isInline) fixture.expectEqual("What is caught", caught || "nothing", item ? `"${item}"` : "nothing");
  fixture.expectEqual("The change of points that the shift itself makes", playerPoints - 3, effect.points);
  // Either reading passes: the shift uses up no turn, or one.
  if (turnsLeft - 50 !== effect.turns - 1)
    fixture.expectEqual("The change of turns that the shift itself makes", turnsLeft - 50, effect.turns);
}

export const DROPPY_RULES: readonly Rule[] = [
  {
    id: "D3a",
    says: "Food adds 10 turns, a prize adds 1 point, and a penalty takes 1.",
    builtInMembers: ["handleCaughtItem"],
    cases: [checkEffects],
  },
  {
    id: "D3b",
    says: 'A catch is announced in exactly these words: "Player caught eggs".',
    cases: [checkAnnouncement],
  },
  {
    id: "D2",
    says: "An item's type is read in any letter case, and an unknown type is never a penalty.",
    dependsOn: ["D3a"],
    builtInMembers: ["handleCaughtItem"],
    cases: [checkTypes],
  },
  {
    id: "D4a",
    says: "In a shift every item drops one row, and the top row becomes empty.",
    builtInMembers: ["shiftAndCatch"],
    cases: [(context) => playShifts(context, checkShift)],
  },
  {
    id: "D4b",
    says: "The item that leaves the board in the player's column, and no other, is caught.",
    builtInMembers: ["shiftAndCatch"],
    cases: [(context) => playShifts(context, checkCatch)],
  },
];
