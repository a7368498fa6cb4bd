import { type BotPing, type Position, stepsBetween } from "@peaches/rules";
import { expect, it } from "vitest";
import { PING_INTERVAL_ROUNDS } from "./ping-exchange";
import { BotFixture, createHunter, createOpenMap, createThief } from "./testing/bot-fixture";

const NEAR_GROVE: Position = [0, 8];
const FAR_GROVE: Position = [12, 0];

/** Ann is a bot that knows both groves, and Pat is a person. */
function createFixture(personAt: Position = [14, 14], others: ReturnType<typeof createThief>[] = []) {
  const fixture = new BotFixture({
    map: createOpenMap(15, { G: [NEAR_GROVE, FAR_GROVE] }),
    places: [NEAR_GROVE, FAR_GROVE].map((at) => ({ at, peaches: 40 })),
    players: [createHunter(), createHunter({ id: "pat", at: personAt, peaches: 9 }), ...others],
    people: ["pat", "tom"],
  }).revealPlaces("ann", NEAR_GROVE, FAR_GROVE);
  const pings: BotPing[] = [];
  fixture.drivers.setPingListener({
    isPerson: (seat) => fixture.people.has(seat),
    onPing: (ping) => pings.push(ping),
  });
  return { fixture: fixture.playRounds(1), pings };
}

it.each(["come", undefined] as const)(
  "a ping with the phrase %s is answered once with `coming`",
  (phrase) => {
    const { fixture, pings } = createFixture();
    fixture.drivers.ping(fixture.game, [7, 7], phrase);
    fixture.playUntil(() => stepsBetween(fixture.getSelf("ann").at, [7, 7]) === 1);
    expect(pings).toMatchObject([{ seat: "ann", phrase: "coming" }]);
  },
);

it("a bot leaves a grove to the person who pings `take`", () => {
  const { fixture, pings } = createFixture();
  expect(createFixture().fixture.playUntilEvent("took").getEvents("took")[0]?.at).toEqual(NEAR_GROVE);
  fixture.drivers.ping(fixture.game, NEAR_GROVE, "take");
  expect(fixture.playUntilEvent("took").getEvents("took")[0]?.at).toEqual(FAR_GROVE);
  expect(pings).toMatchObject([{ seat: "ann", phrase: "understood" }]);
});

it("a bot walks round a cell that is pinged with `danger`", () => {
  const { fixture } = createFixture();
  fixture.drivers.ping(fixture.game, [0, 4], "danger");
  const trail = fixture.playUntilEvent("took").getTrail("ann");
  expect(trail.at(-1)).toEqual(NEAR_GROVE);
  expect(Math.min(...trail.map((at) => stepsBetween(at, [0, 4])))).toBe(2);
});

it("a bot claims a grove only if a person is near it", () => {
  const [far, near] = [createFixture(), createFixture([3, 9])];
  for (const { fixture } of [far, near]) fixture.playUntilEvent("took");
  expect([far.pings, near.pings]).toMatchObject([[], [{ seat: "ann", phrase: "take", at: NEAR_GROVE }]]);
});

it("a bot warns a laden person of a Thief, and then stays silent for its interval", () => {
  const { fixture, pings } = createFixture([3, 3], [createThief({ at: [2, 1] })]);
  fixture.playRounds(PING_INTERVAL_ROUNDS.seat - 2);
  expect(pings).toMatchObject([{ seat: "ann", phrase: "danger", at: [2, 1] }]);
});
