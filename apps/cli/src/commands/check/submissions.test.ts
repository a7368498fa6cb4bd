import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { parseJsonLines, useCliFixture } from "../../testing/cli-fixture";
import { ZIP_LIMITS } from "./entries";
import { parseLmsName } from "./file-names";
import { summarizeStudent } from "./report";
import { findSubmissions } from "./submissions";

const cli = useCliFixture();
const readSolution = (name) =>
  readFileSync(new URL(`../../../../../solutions/${name}.ts`, import.meta.url), "utf8");
const createZip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]),
    ),
  );

async function listStudents(path) {
  const { submissions } = await findSubmissions([path]);
  return Object.fromEntries(
    submissions.map(({ student, files }) => [
      student,
      files.map((file) => file.problem ?? file.relativePath),
    ]),
  );
}

it.each([
  ["Ann Lee_123_assignsubmission_file_", "Ann Lee", undefined],
  ["Ann Lee_123_assignsubmission_file_my_home.ts", "Ann Lee", "my_home.ts"],
  ["Lab_2_alee_attempt_2027-01-09-10-05-00_home.ts", "alee", "home.ts"],
  ["Lab 2_alee_attempt_2027-01-09-10-05-00.txt", "alee", undefined],
  ["123-456 - Ann Lee - Jan 9, 2027 1005 AM - home.ts", "Ann Lee", "home.ts"],
  ["123-456 - Ann Lee - Jan 9, 2027 1005 AM", "Ann Lee", undefined],
  ["leeann_1234_5678_home.ts", "leeann", "home.ts"],
  ["leeann_LATE_1234_5678_walking-2.ts", "leeann", "walking.ts"],
  ["leeann_1234_text.html", "leeann", "text.html"],
  ["ann_home.ts", undefined, undefined],
])("%s has student %s and file name %s", (name, student, fileName) => {
  expect([parseLmsName(name)?.student, parseLmsName(name)?.fileName]).toEqual([student, fileName]);
});

it("reads an LMS's download, with a zip inside it and two students of one name", async () => {
  const directory = cli.writeFiles(
    {
      "all.zip": createZip({
        "Ann Lee_1_assignsubmission_file_/work.ZIP": createZip({
          "src\\home.ts": "",
          "node_modules/a/b.js": "",
        }),
        "Ann Lee_1_assignsubmission_onlinetext_/onlinetext.html": "",
        "Bo_2_assignsubmission_file_/": "",
        "Bo_3_assignsubmission_file_/./pit.ts": "",
        "Bo_3_assignsubmission_file_/../../outside.ts": "",
        "__MACOSX/Bo_3_assignsubmission_file_/._pit.ts": "",
      }),
    },
    "lms",
  );
  expect(await listStudents(join(directory, "all.zip"))).toEqual({
    "Ann Lee": [expect.stringMatching(/work\.ZIP.src.home\.ts$/), expect.stringMatching(/onlinetext\.html$/)],
    Bo_2_assignsubmission_file_: [],
    Bo_3_assignsubmission_file_: [expect.stringMatching(/pit\.ts$/)],
  });
});

it("rejects only the submission that exceeds a limit, is corrupt or links outside", async () => {
  const names = Array.from({ length: ZIP_LIMITS.fileCount + 1 }, (_, index) => `${index}.ts`);
  const oversized = createZip(Object.fromEntries(names.map((name) => [name, ""])));
  const directory = cli.writeFiles(
    {
      "ann.zip": oversized,
      "bob.zip": "Not a zip file",
      "cy.zip": [1, 2, 3].reduce((inner) => createZip({ "inner.zip": inner }), createZip({ "home.ts": "" })),
      "dee/home.ts": "",
    },
    "limits",
  );
  symlinkSync(cli.directory, join(directory, "eve"));
  expect(await listStudents(directory)).toEqual({
    ann: [expect.stringContaining("at most 5000 files")],
    bob: [expect.stringContaining("Is it damaged")],
    cy: [expect.stringContaining("at most 3 deep")],
    dee: [join("dee", "home.ts")],
    eve: [expect.stringContaining("It is a symbolic link")],
  });
});

it("counts only the best of a student's files that replace one built-in", () => {
  const createResult = (file, statuses) => ({
    file,
    verdicts: statuses.map((status) => ({ replaces: "home", status })),
  });
  const results = [
    createResult("old.ts", ["inherited", "failed"]),
    createResult("new.ts", ["passed", "blocked"]),
  ];
  expect(summarizeStudent({ student: "ann", results })).toEqual({
    ...{ student: "ann", passed: 1, inherited: 0, failed: 0, blocked: 1, rules: 2, classes: "home 1/2" },
    problems: "2 files replace home. Only the best counts: new.ts.",
  });
});

it("gives each student one row, for every submission format", async () => {
  const [home, helper, walking, pit] = ["home", "helper", "walking", "pit"].map(readSolution);
  cli.writeFiles(
    {
      "ann.zip": createZip({
        "lab/home.ts": `import { Helper } from "./helper.js";\n${home.replace("Helper, ", "")}`,
        "lab/helper.ts": helper,
        "lab/walking.ts": walking,
        "__MACOSX/lab/._home.ts": "",
      }),
      "bob/pit.ts.txt": pit,
      "cy/Home.java": "",
      "dee/": "",
      "eve/report.pdf": "",
      "fay.zip": createZip({ "pit.ts": 'import "./a.js";', "a.ts": "\nlet = = 1;" }),
      "gus_101_201_helper.ts": helper,
      "gus_101_202_walking-1.ts": walking,
      "marks.csv": "",
    },
    "handed-in",
  );
  const { code, out, err } = await cli.run("check handed-in --summary --json").exited;
  const rows = parseJsonLines(out);
  expect(code).toBe(1);
  expect(err).toContain(`Not counted as a student: ${join("handed-in", "marks.csv")}`);
  const createFailure = (student, cause) => ({ student, rules: 0, problems: expect.stringMatching(cause) });
  expect(rows).toMatchObject([
    { student: "ann", classes: expect.stringMatching(/^helper (\d)\/\1, home (\d)\/\2$/), problems: "" },
    { student: "bob", classes: expect.stringMatching(/^pit (\d)\/\1$/), problems: "" },
    createFailure("cy", /Home\.java: It is Java/),
    createFailure("dee", /It holds no \.ts or \.js file\./),
    createFailure("eve", /only report\.pdf/),
    createFailure("fay", /^handed-in.fay\.zip.a\.ts, line 2/),
    { student: "gus", classes: expect.stringMatching(/^helper (\d)\/\1$/), problems: "" },
  ]);
  expect(out).not.toContain("peaches-check-");
}, 120_000);
