import { expect, test } from "vitest";
import { useServer } from "../testing/test-server";
import { createHunterOptions } from "../testing/worlds";

const server = useServer();

test("a late spectator receives the team's samples from the first round", async () => {
  const ann = await server.play("hunter", { seed: "charts" });
  await server.playRounds(100);
  const bob = await server.join(ann, "Bob");
  await bob.send("chart");

  const [samples] = bob.getReceived("samples");
  const { stockpile, deposits } = bob.view.home;
  expect(samples.map(({ round }) => round)).toEqual([...Array(101).keys()]);
  expect(samples.at(-1)).toMatchObject({ stockpile, deposits, health: { "hunter-1": ann.you.health } });
  expect(samples.flatMap(({ health }) => Object.keys(health))).not.toContain("thief-1");
});

test("a player cannot request samples, because a rival would learn the team's health", async () => {
  const thief = await server.play("thief");
  expect(await thief.getRefusalCode("chart")).toBe("seated");
});

test("a long game's samples are downsampled evenly", async () => {
  const ann = await server.play("hunter", createHunterOptions(1));
  await server.playRounds(1000);
  const bob = await server.join(ann, "Bob");
  await bob.send("chart");
  expect(bob.getReceived("samples")[0].map(({ round }) => round)).toEqual(
    Array.from({ length: 126 }, (_, n) => n * 8),
  );
});
