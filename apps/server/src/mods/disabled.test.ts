import { expect, it } from "vitest";
import { WELL } from "../testing/room-mods";
import { useServer } from "../testing/test-server";

const server = useServer({ capacity: { maxModRooms: 0 } });

it("a server with mods disabled reports it and refuses offers", async () => {
  const ann = await server.create();
  expect(await ann.getRefusalCode("mod", { name: "well.ts", file: WELL })).toBe("modsOff");
  expect([ann.room.state.takesMods, ann.state.mods]).toEqual([false, undefined]);
});
