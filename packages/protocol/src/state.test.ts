import { Metadata } from "@colyseus/schema";
import { expect, it } from "vitest";
import { PLAYER_FIELDS, RoomState, VisiblePlayerState, YOU_FIELDS, YouState } from "./state";

it.each([
  [YouState, "number", "health peaches capacity score lastSeq"],
  [YouState, "string", "id status details"],
  [YouState, "boolean", "payBears buyAdvice hasTurn"],
  [VisiblePlayerState, "number", "health peaches load"],
  [VisiblePlayerState, "string", "seat role name colour status stash"],
  [VisiblePlayerState, "boolean", "lame"],
  [
    RoomState,
    "string",
    "phase hold host mode preset difficulty pace seed catalogue world results scenario modFault daily",
  ],
  [RoomState, "boolean", "restrictsSpectators locked listed chat spectatorsSeeAll takesMods keepHost"],
])("keeps the documented wire type of each field, case %#", (StateClass, type, names) => {
  const expected = Object.fromEntries(names.split(" ").map((name) => [name, type]));
  expect(Metadata.getFields(StateClass)).toMatchObject(expected);
});

it("sends a player's unknown values as the documented sentinels, and reads them back as undefined", () => {
  const entry = new VisiblePlayerState();
  PLAYER_FIELDS.write(entry, { status: "active", health: 0, peaches: 3, lame: true, load: 2, stash: [1, 4] });
  expect(PLAYER_FIELDS.read(entry)).toEqual({
    status: "active",
    health: 0,
    peaches: 3,
    lame: true,
    load: 2,
    stash: [1, 4],
  });

  PLAYER_FIELDS.write(entry, { status: "out" });
  expect(entry.toJSON()).toEqual({ status: "out", health: -1, peaches: -1, lame: false, load: 0, stash: "" });
  expect(PLAYER_FIELDS.read(entry)).toEqual({ status: "out" });
});

it("sends an unlimited capacity as -1", () => {
  const you = new YouState();
  YOU_FIELDS.writeField(you, "capacity", Infinity);
  expect([you.capacity, YOU_FIELDS.read(you).capacity]).toEqual([-1, Infinity]);
});
