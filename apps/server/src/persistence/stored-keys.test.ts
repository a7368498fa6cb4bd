// A renamed field would still round-trip, but would lose that field of every room that is already stored.
import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { saveRoom } from "../room/save-and-restore";
import { WELL } from "../testing/room-mods";
import { useServer } from "../testing/test-server";

const server = useServer();

function expectKeys(value: object, expected: string): void {
  expect(Object.keys(value).sort()).toEqual(expected.split(" ").sort());
}

it("saves a room under the keys of format 2", async () => {
  const ann = await server.create();
  const bob = await server.join(ann, "Bob");
  await bob.send("mod", { name: "well.ts", file: WELL });
  await ann.send("sit", { role: "hunter" });
  await ann.send("start");
  await ann.send("act", { type: "wait" });
  const { snapshot } = saveRoom(server.getController(ann));
  const { choices, people, seating, match, ownMods } = snapshot;

  expectKeys(
    snapshot,
    "choices hold speed gameNumber results scenario droppyScenario peachesLineUp project mods ownMods daily people seating chat match",
  );
  expectKeys(
    choices,
    "mode preset difficulty pace roundMs seed locked listed chat spectatorsSeeAll worldKind keepHost lineUp",
  );
  expectKeys(people, "arrivals known barred keeper");
  expectKeys(
    people.known[0],
    "id tokenHash name isBot isPresent watching ready removed browserHash hasLeft isExpected isInGame wishes rolesPlayed stance totals",
  );
  expectKeys(seating, "seats owners");
  expectKeys(
    match,
    "seed game people bots closingOrder story thoughts drivers stints players sawWholeWorld returnedRivals",
  );
  expectKeys(match.drivers[0], "seat person isIdle");
  expectKeys(match.stints[0], "seat from person byAutopilot hasMoved");
  expectKeys(match.stints[0].from, "round score events");
  expectKeys(match.players[0], "id name seats");
  expectKeys(ownMods, "offered offersMade fault");
  expectKeys(ownMods.offered[0], "id name owner ownerName text accepted kinds");
});

it("saves a daily attempt under the keys of format 2", async () => {
  const ann = await server.create({ daily: true, browser: randomUUID() });
  expectKeys(saveRoom(server.getController(ann)).snapshot.daily, "day mode seed player");
});
