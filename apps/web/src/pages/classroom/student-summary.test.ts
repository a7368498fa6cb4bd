import type { FileCheck, GridStudent, ProjectFile } from "@peaches/protocol/projects";
import { expect, test } from "vitest";
import { STUCK_AFTER_MS, summarizeStudent } from "./student-summary";

const NOW = 1_000_000_000;
const PASSED: FileCheck = { revision: 2, rules: [{ rule: "H1", status: "passed" }] };

function createFailedCheck(message: string, ageMs: number): FileCheck {
  const rules = [...PASSED.rules, { rule: "H2", status: "inherited" } as const];
  return { revision: 2, rules, error: { message, line: 7 }, errorSince: NOW - ageMs };
}

const SKELETON_CHECK: FileCheck = { ...createFailedCheck("To do", NOW), revision: 1 };

function createStudent(
  home: Partial<ProjectFile>,
  helper: Partial<ProjectFile>,
  isOnline = true,
): GridStudent {
  const base = { ownerId: "ann", revision: 2, isExcluded: false, isDeleted: false, updatedAt: NOW };
  return {
    ...{ id: "ann", name: "Ann", locationClass: "home", playerClass: "helper", isCreator: false, isOnline },
    files: [
      { ...base, id: "home", name: "home.ts", classId: "home", ...home },
      { ...base, id: "helper", name: "helper.ts", classId: "helper", ...helper },
    ],
  };
}

test.each([
  [STUCK_AFTER_MS - 1, true, "error", "4 min"],
  [STUCK_AFTER_MS, true, "stuck", "5 min"],
  [7 * 24 * 3_600_000, false, "error", "7 days"],
])("an error of %i ms, with isOnline %s, has the status %s", (ageMs, isOnline, status, duration) => {
  const student = createStudent({ check: createFailedCheck("No tally", ageMs) }, {}, isOnline);
  expect(summarizeStudent(student, NOW)).toMatchObject({
    status,
    error: { text: "Line 7: No tally", duration },
    classes: [{ text: "1/2" }, { text: "edited" }],
  });
});

test("the error is that of the file edited last", () => {
  const student = createStudent(
    { check: createFailedCheck("Old", STUCK_AFTER_MS), updatedAt: NOW - 1 },
    { check: createFailedCheck("New", 0) },
  );
  expect(summarizeStudent(student, NOW)).toMatchObject({ status: "error", error: { fileId: "helper" } });
});

test("the error of an untouched skeleton is ignored", () => {
  const student = createStudent({ check: PASSED }, { revision: 1, check: SKELETON_CHECK });
  const { status, error, classes } = summarizeStudent(student, NOW);
  expect([status, error, classes[1]?.text]).toEqual(["working", undefined, "to do"]);
});

test("the check of a skeleton is ignored after its first edit", () => {
  const student = createStudent({ check: PASSED }, { revision: 2, check: SKELETON_CHECK });
  const { status, error, classes } = summarizeStudent(student, NOW);
  expect([status, error, classes[1]?.text]).toEqual(["working", undefined, "edited"]);
});

test("a student is done once both classes pass every rule", () => {
  expect(summarizeStudent(createStudent({ check: PASSED }, { check: PASSED }), NOW).status).toBe("done");
});
