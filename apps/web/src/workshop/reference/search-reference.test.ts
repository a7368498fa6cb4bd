import { expect, it } from "vitest";
import { searchReference } from "./search-reference";

const createItem = (name: string, description: string, members = []) => ({ name, description, members });
const SECTIONS = [
  {
    title: "Classes",
    entries: [
      createItem("Location", "One cell.", [createItem("enter", "Can cost health.")]),
      createItem("Player", "A role.", [createItem("getHealth", "From 0."), createItem("move", "One step.")]),
    ],
  },
];

it.each([
  ["HEALTH", ["In names: Player(getHealth)", "In descriptions: Location(enter)"]],
  ["player", ["In names: Player(getHealth,move)"]],
  ["player.move()", ["In names: Player(move)"]],
  ["this.move(", ["In names: Player(move)"]],
  ["one cell", ["In descriptions: Location()"]],
  ["teleport", []],
])("the query %j matches %j", (query, expected) => {
  const results = searchReference(SECTIONS, query).map(
    ({ title, entries }) =>
      `${title}: ${entries.map(({ name, members }) => `${name}(${members.map((member) => member.name)})`)}`,
  );
  expect(results).toEqual(expected);
});
