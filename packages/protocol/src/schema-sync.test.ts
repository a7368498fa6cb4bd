import { expect, it } from "vitest";
import { FieldTable } from "./field-table";
import { syncEntries } from "./schema-sync";
import { RoomState, SeatInfoState } from "./state";

const NAME_FIELDS = new FieldTable({ name: "string" });

it("syncEntries updates existing entries in place, adds new ones and deletes the rest", () => {
  const { seats } = new RoomState();
  syncEntries(seats, SeatInfoState, NAME_FIELDS, [
    ["kept", { name: "Ann" }],
    ["dropped", { name: "Bob" }],
  ]);
  const kept = seats.get("kept");
  syncEntries(seats, SeatInfoState, NAME_FIELDS, [
    ["kept", { name: "Anna" }],
    ["added", { name: "Cy" }],
  ]);
  expect(seats.toJSON()).toEqual({ kept: { name: "Anna" }, added: { name: "Cy" } });
  expect(seats.get("kept")).toBe(kept);
});
