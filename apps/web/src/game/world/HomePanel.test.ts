import { BUILT_IN_REGISTRY, PeachHunter, PeachThief } from "@peaches/rules";
import { expect, it } from "vitest";
import { listLedgerPlayers } from "./HomePanel";

it("lists a mod's team role before its first deposit, and no Helper or rival", () => {
  const roles = [
    ...BUILT_IN_REGISTRY.roles,
    { ...PeachHunter.role, id: "medic" },
    { ...PeachThief.role, id: "magpie" },
  ];
  const players = roles.map(({ id }) => ({ id, role: id, health: 100 }));
  const listed = listLedgerPlayers({ players, home: { deposits: {} } }, roles);
  expect(listed.map(({ id }) => id)).toEqual(["hunter", "finder", "medic"]);
});
