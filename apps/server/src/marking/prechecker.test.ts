import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { Prechecker } from "./prechecker";

it("checks a reported class once, and skips one that passes nothing or was edited after its report", async () => {
  const createFile = (id: string, status: string, revision = 2) => ({
    ...{ id, name: `${id}.ts`, ownerId: id, classId: "home", text: "export {};", revision },
    check: { revision: 2, rules: [{ rule: "H2", status }] },
  });
  const files = [
    createFile("repeated", "passed"),
    createFile("failing", "failed"),
    createFile("edited", "passed", 3),
    createFile("last", "passed"),
  ];
  const checkedNames: string[] = [];
  const checkClass = async ({ entry }) => {
    checkedNames.push(entry);
    return { statuses: {} };
  };
  const projectReader = { getProject: async () => ({ files }) };
  const prechecker = new Prechecker(projectReader, { checkClass }, pino({ level: "silent" }), 0);
  onTestFinished(() => prechecker.close());

  for (const { id } of [files[0], ...files]) prechecker.scheduleCheck("project", id);
  await expect.poll(() => checkedNames).toContain("last.ts");
  expect(checkedNames).toEqual(["repeated.ts", "last.ts"]);
});
