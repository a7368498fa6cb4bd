import { expect, test } from "vitest";
import { Bard, createModGame, KIND, Well } from "../testing/mods";

const RAW = "a\x1b[2J\x9b\u202e\nb";
const SANITIZED = "a\uFFFD[2J\uFFFD\uFFFD b";

test.each([
  ["narrate", (player) => player.narrate(RAW)],
  ["hurt", (player) => player.hurt(1, RAW)],
  ["announce", (player) => player.announce({ type: "narrated", deed: RAW })],
])("an event from %s has no control characters", (_method, act) => {
  const { game, seat, errors } = createModGame(
    class extends Well {
      static kind = KIND;
      enter(player) {
        super.enter(player);
        act(player);
      }
    },
  );
  const outcome = game.act(seat, { type: "move", direction: "right" });
  expect(errors).toEqual([]);
  expect(JSON.stringify(outcome)).toContain(SANITIZED);
});

test("a refusal has no control characters", () => {
  const { game, seat } = createModGame(
    class extends Well {
      static kind = KIND;
      refuseEntryTo() {
        return { code: "closed", message: RAW };
      }
    },
  );
  expect(game.act(seat, { type: "move", direction: "right" })).toMatchObject({
    refusal: { message: SANITIZED },
  });
});

test("a description, an action and a counter have no bidi override, and keep their length", () => {
  const { game, seat, player, errors } = createModGame(
    class extends Bard {
      static role = { ...Bard.role, name: "\u202e".padEnd(24, "x"), help: "\u2066help", glyph: "\x1b" };
      extraActions() {
        return [{ name: "sing", label: "\u202eSing", run() {} }];
      }
      shownCounters() {
        return { "\u202eSongs": "\u202etwo" };
      }
    },
  );
  const view = JSON.stringify(game.getView(seat).you);
  expect(errors).toEqual([]);
  expect(player.constructor.role).toMatchObject({
    name: "\uFFFD".padEnd(24, "x"),
    help: "\uFFFDhelp",
    glyph: "\uFFFD",
  });
  expect(view).toContain("\uFFFDSing");
  expect(view).toContain("\uFFFDtwo");
  expect(view).not.toContain("\u202e");
});
