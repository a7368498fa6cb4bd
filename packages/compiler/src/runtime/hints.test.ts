import { expect, it } from "vitest";
import { compileModule } from "../compile-module";
import { addJavaHint } from "./hints";

it.each([
  ["int x = 0;", "let x: number = …"],
  ["ArrayList<Peach> basket = new ArrayList<>();", "let basket: Peach[] = …"],
  ["class A { private int count = 0; }", "private count: number"],
  ["class A { public void play() {} }", "play(): void"],
  ["class A { enter(Player player) {} }", "player: Player"],
  ["for (Peach peach : peaches) {}", "for (const peach of …)"],
  ["for (int i = 0; i < 3; i++) {}", "let i: number"],
  ["public class Home extends Location {}", "export class Home"],
  ["import java.util.List;", "it is Java"],
])("the syntax error in %s names the TypeScript form", (source, expected) => {
  expect(() => compileModule("a", "a.ts", source)).toThrow(expected);
});

it.each([
  ["length", "Write .length"],
  ["add", ".push(item)"],
  ["get", "list[index]"],
  ["isEmpty", ".length === 0"],
])(
  "a call of .%s() names the TypeScript form, whether or not the engine names the method",
  (name, expected) => {
    for (const cause of [`TypeError: list.${name} is not a function`, "TypeError: not a function"])
      expect(addJavaHint(cause, `\nlist.${name}();`, 2)).toContain(expected);
  },
);

it("a Java collection names the TypeScript form", () => {
  expect(addJavaHint("ReferenceError: ArrayList is not defined", "", 1)).toContain(
    "const peaches: Peach[] = []",
  );
});

it.each(["TypeError: list.sort2 is not a function", "Error: no", "ReferenceError: lisst is not defined"])(
  "%s gets no hint",
  (cause) => expect(addJavaHint(cause, "list.sort2(map.get(1));", 1)).toBe(cause),
);

it.each([
  ["ReferenceError: friends is not defined", "Write this.friends."],
  ["ReferenceError: 'getHealth' is not defined", "Write this.getHealth."],
])("%s names the missing this", (cause, expected) => {
  expect(addJavaHint(cause, "private friends = [];\nfriends.push(getHealth());", 2)).toContain(expected);
});
