import { CheckerPool } from "@peaches/sandbox";
import { afterAll, expect, it } from "vitest";
import { readSolution } from "../testing/api-client";
import { markClass } from "./mark-class";

const pool = new CheckerPool(1);
afterAll(() => pool.close());

/** Marks Ann's Home, whose group-mate Bo owns `groupMateFile`. */
function markHome(text: string, groupMateFile: object) {
  const files = [
    { memberId: "ann", name: "mine.ts", classId: "home", text },
    { memberId: "bo", ...groupMateFile },
  ];
  return markClass(pool, { studentId: "ann", classId: "home", files });
}

it.each([
  'export * from "./home";',
  'import { Home as Base } from "./home"; export class Home extends Base {}',
])("gives no mark for a group-mate's class: %s", async (text) => {
  const groupMateFile = { name: "home.ts", classId: "home", text: readSolution("home") };
  expect(await markHome(text, groupMateFile)).toMatchObject({ passedCount: 0 });
});

it("takes no mark for importing a group-mate's class that does not load", async () => {
  const text = `import { Helper } from "./helper";\n${readSolution("home").replace("{ Helper,", "{")}`;
  const mark = await markHome(text, { name: "helper.ts", classId: "helper", text: "class {" });
  expect(mark).toEqual({ classId: "home", passedCount: 2, ruleCount: 2 });
});
