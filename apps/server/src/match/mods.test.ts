import { decodeReplay } from "@peaches/replay";
import { Location, Player } from "@peaches/rules";
import { expect, it } from "vitest";
import { KIND, loadMods, ROLE } from "../../../../packages/library/src/testing/mods";
import { restoreRoom, saveRoom } from "../room/save-and-restore";
import { useServer } from "../testing/test-server";
import { RoomController } from "../room/room-controller";

function fail() {
  throw new Error("oops");
}

class Quagmire extends Location {
  static kind = { ...KIND, density: 10 };
  enter() {
    fail();
  }
  exit() {
    fail();
  }
  notesFor() {
    return { deep: { very: true } };
  }
}

class Bungler extends Player {
  static role = ROLE;
  get score() {
    return this.world.round > 3 ? fail() : 0;
  }
  get capacity() {
    return this.world.round > 3 ? NaN : 5;
  }
  afterStep() {
    fail();
  }
  interact() {
    fail();
  }
}

const { registry: kinds, errors: faults } = loadMods([Quagmire, Bungler]);
const server = useServer({ registry: kinds });

it("a game whose mods fail at every turn stays in sync to its end, and has a replay", async () => {
  const ann = await server.play("bard", { preset: "classic", seed: "mods" });
  await server.playRounds(5);
  await server.send(ann, "act", { type: "move", direction: "up" });
  await server.expectInSync();
  await server.send(ann, "stand");
  await server.playToEnd(ann);

  expect(faults).toEqual(expect.arrayContaining(["a.ts: Error: oops", expect.stringContaining("gave NaN")]));
  const response = await fetch(`${server.running.url}/api/replays/${ann.state.results.replay}`);
  const { header } = await decodeReplay(new Uint8Array(await response.arrayBuffer()));
  expect(header.catalogue.roles.at(-1)).toEqual(ROLE);
});

it("a saved lobby needs a mod only if a seat has its role", async () => {
  const ann = await server.create();
  const controller = server.getController(ann);
  expect(saveRoom(controller).snapshot.mods).toEqual([{ id: "bard", name: "Bard" }]);

  await server.send(ann, "configure", { lineUp: { hunter: 1, bard: 0 } });
  const saved = saveRoom(controller);
  const copy = new RoomController(controller.config, {
    ...controller.dependencies,
    registry: loadMods().registry,
  });
  restoreRoom(copy, saved);
  copy.dispose();
  expect([saved.snapshot.mods, copy.config.lineUp]).toEqual([[], { hunter: 1 }]);
});
