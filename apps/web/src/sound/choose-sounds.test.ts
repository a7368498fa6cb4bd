import { type GameEvent, parseItem, type PlayerEvent } from "@peaches/rules";
import { describe, expect, it } from "vitest";
import { chooseSounds, FULL_VOLUME, MAX_SIMULTANEOUS_SOUNDS, SOFT_VOLUME } from "./choose-sounds";

const at = [0, 0] as const;
const ann = { player: "ann", seat: "annSeat" };
const createEvent = (player: string, event: PlayerEvent): GameEvent => ({ ...event, player, at, round: 1 });
const atFullVolume = (tune: string) => [{ tune, volume: FULL_VOLUME }];
const atSoftVolume = (tune: string) => [{ tune, volume: SOFT_VOLUME }];
const sting: PlayerEvent = { type: "hurt", cause: "bees", amount: 5 };

describe("chooseSounds", () => {
  it.each<[string, PlayerEvent]>([
    ["bees", sting],
    ["bear", { type: "hurt", cause: "bear", amount: 25 }],
    ["pit", { type: "hurt", cause: "pit", amount: 25 }],
    ["deposit", { type: "deposited", count: 1, stockpile: 1 }],
    ["theft", { type: "stole", victim: "cy", count: 1 }],
  ])("plays %s at full volume for its player, and softly for others and spectators", (tune, event) => {
    expect(chooseSounds([createEvent("ann", event)], ann)).toEqual(atFullVolume(tune));
    expect(chooseSounds([createEvent("bo", event)], ann)).toEqual(atSoftVolume(tune));
    expect(chooseSounds([createEvent("bo", event)], {})).toEqual(atSoftVolume(tune));
  });

  it.each<[string, PlayerEvent]>([
    ["step", { type: "moved", from: at }],
    ["pick", { type: "took", count: 3 }],
    ["eat", { type: "ate", ripeness: 5, bad: false, healthChange: 5 }],
    ["badPeach", { type: "ate", ripeness: 5, bad: true, healthChange: -5 }],
    ["ouch", { type: "hurt", cause: "quicksand", amount: 1 }],
  ])("plays %s only for its player", (tune, event) => {
    expect(chooseSounds([createEvent("ann", event)], ann)).toEqual(atFullVolume(tune));
    expect(chooseSounds([createEvent("bo", event)], ann)).toEqual([]);
  });

  it.each<[string, PlayerEvent]>([
    ["theft", { type: "stole", victim: "ann", count: 1 }],
    ["sale", { type: "sold", buyer: "ann", price: 1 }],
    ["whistle", { type: "confiscated", thief: "ann", count: 1 }],
    ["rescue", { type: "rescued", caller: "ann", count: 1, firstAid: 0, rounds: 4 }],
  ])("plays %s at full volume for the other party", (tune, event) => {
    expect(chooseSounds([createEvent("bo", event)], ann)).toEqual(atFullVolume(tune));
  });

  it("plays `alarm` for the Helper and `helpComing` for the caller", () => {
    const dispatch = createEvent("helper", { type: "dispatched", caller: "ann", count: 5, firstAid: 0 });
    expect(chooseSounds([dispatch], { player: "helper" })).toEqual(atFullVolume("alarm"));
    expect(chooseSounds([dispatch], ann)).toEqual(atFullVolume("helpComing"));
  });

  it.each(["food", "prize", "penalty"])("plays a %s catch only for its seat", (type) => {
    const item = parseItem(`thing ${type}`);
    const events: GameEvent[] = [{ type: "caught", seat: ann.seat, item, column: 0, round: 1 }];
    expect(chooseSounds(events, ann)).toEqual(atFullVolume(type));
    expect(chooseSounds(events, { seat: "bo" })).toEqual([]);
  });

  it("plays `summons` for a Helper on any call", () => {
    const call = createEvent("bo", { type: "called" });
    expect(chooseSounds([call], { ...ann, role: "helper" })).toEqual(atFullVolume("summons"));
    expect(chooseSounds([call], { ...ann, role: "hunter" })).toEqual(atSoftVolume("call"));
  });

  it("plays a lantern for everyone, and a dash only for its buyer", () => {
    const createPurchaseEvents = (ware): GameEvent[] => [
      { type: "bought", seat: "bo", ware, price: 1, round: 1 },
    ];
    expect(chooseSounds(createPurchaseEvents("lantern"), ann)).toEqual(atFullVolume("lantern"));
    expect(chooseSounds(createPurchaseEvents("dash"), ann)).toEqual([]);
    expect(chooseSounds(createPurchaseEvents("dash"), { seat: "bo" })).toEqual(atFullVolume("dash"));
  });

  it("plays the ending for everyone", () => {
    expect(chooseSounds([{ type: "ended", outcome: "won", cause: "target", round: 9 }], {})).toEqual(
      atFullVolume("win"),
    );
    expect(chooseSounds([{ type: "ended", outcome: "lost", cause: "allOut", round: 9 }], ann)).toEqual(
      atFullVolume("loss"),
    );
  });

  it("plays a repeated tune once, at its highest volume", () => {
    expect(
      chooseSounds([createEvent("bo", sting), createEvent("ann", sting), createEvent("cy", sting)], ann),
    ).toEqual(atFullVolume("bees"));
  });

  it("keeps the listener's own sound when the limit is exceeded", () => {
    const others = ["bees", "bear", "pit"].map((cause) =>
      createEvent("bo", { type: "hurt", cause, amount: 1 }),
    );
    const sounds = chooseSounds([createEvent("ann", { type: "took", count: 1 }), ...others], ann);
    expect(sounds).toHaveLength(MAX_SIMULTANEOUS_SOUNDS);
    expect(sounds[0]?.tune).toBe("pick");
  });
});
