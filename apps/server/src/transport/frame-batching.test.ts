import { expect, it } from "vitest";
import type { TestClient } from "../testing/test-client";
import { useServer } from "../testing/test-server";
import { createHunterOptions } from "../testing/worlds";
import { FRAME_BATCH_MS } from "./view-sync";

const server = useServer();

const getSeenPositions = ({ view }: TestClient) => view.players.map(({ at }) => at.join()).join(" ");

it("sends the actor a frame immediately, and batches several moves into one frame for the others", async () => {
  const ann = await server.play("hunter", createHunterOptions(3));
  const [bob, cy] = [await server.joinAs(ann, "Bob", "hunter"), await server.joinAs(ann, "Cy", "hunter")];
  const framesBefore = cy.frames.length;

  // Any other message would flush its receiver's view, so these poll the state only.
  ann.room.send("act", { type: "move", direction: "right" });
  await expect.poll(() => getSeenPositions(ann)).toBe("0,1 0,0 0,0");
  bob.room.send("act", { type: "move", direction: "down" });
  await expect.poll(() => getSeenPositions(bob)).toBe("0,1 1,0 0,0");

  await server.clock.advance(FRAME_BATCH_MS);
  for (const client of [ann, cy]) await expect.poll(() => getSeenPositions(client)).toBe("0,1 1,0 0,0");
  expect(cy.frames.length - framesBefore).toBe(1);
});
