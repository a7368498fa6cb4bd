import { describe, expect, it } from "vitest";
import { formGroups } from "./groups";
import { parseRoster } from "./roster";

const readNames = (text: string): string[] => parseRoster(text).students.map(({ name }) => name);
const readGroups = (text: string, groupSize = 4): string[] =>
  formGroups(parseRoster(text), groupSize).groups.map(
    ({ name, studentNames }) => `${name}: ${studentNames.join(", ")}`,
  );

describe("names", () => {
  it.each([
    ["one column", "Ann Lee\nZoë O'Neil\nBo de Wit"],
    [
      "a byte order mark, CRLF and blank rows",
      "\uFEFFName\r\n\r\nAnn Lee\r\n \r\nZoë O'Neil\r\n,\r\nBo de Wit\r\n",
    ],
    ["decomposed accents and no-break spaces", "Ann\u00a0Lee\rZoe\u0308  O'Neil\r Bo de Wit\t"],
    ["two columns with tabs", "Ann\tLee\nZoë\tO'Neil\nBo\tde Wit"],
    ["two columns with commas", "Ann,Lee\nZoë,O'Neil\nBo,de Wit"],
    ["a header with the surname first", "Last name;First name\nLee;Ann\nO'Neil;Zoë\nde Wit;Bo"],
    ["a German header", "sep=;\nNr.;Name;Vorname\n1;Lee;Ann\n2;O'Neil;Zoë\n3;de Wit;Bo"],
    ["a French header", "NOM\tPrénom\nLee\tAnn\nO'Neil\tZoë\nde Wit\tBo"],
    ["Last, First", "Lee, Ann\nO'Neil, Zoë\nde Wit, Bo"],
    ["Last, First in one row only", "Ann Lee\nO'Neil, Zoë\nBo de Wit"],
    ["Last, First under a header", "Student\nLee, Ann\nO'Neil, Zoë\nde Wit, Bo"],
    ["Last, First in quotes", '"Lee, Ann",a@x.org\n"O\'Neil, Zoë",z@x.org\n"de Wit, Bo",b@x.org'],
    ["Last, First with semicolons", "Lee, Ann;1001\nO'Neil, Zoë;1002\nde Wit, Bo;1003"],
    ["an e-mail address first", "a@x.org,Ann Lee\nz@x.org,Zoë O'Neil\nb@x.org,Bo de Wit"],
    ["ids and genders", "S101,Ann,Lee,F\nS102,Zoë,O'Neil,F\nS103,Bo,de Wit,M"],
    [
      "a title above the header",
      "Computing; spring\n\nName,E-mail\nAnn Lee,a@x.org\nZoë O'Neil,\nBo de Wit,b@x.org",
    ],
    ["a title, numbers and a total", "Class 7B\n1. Ann Lee\n2. Zoë O'Neil\n3. Bo de Wit\nTotal: 3"],
    ["a title and no header", "Computing\n\nAnn,Lee\nZoë,O'Neil\nBo,de Wit"],
    ["a code block", "```csv\nAnn Lee\nZoë O'Neil\nBo de Wit\n```"],
    ["a repeated header", "Name\nAnn Lee\nName\nZoë O'Neil\nBo de Wit"],
    ["one line of recipients", "Ann Lee <a@x.org>; Zoë O'Neil <z@x.org>; Bo de Wit <b@x.org>"],
    ["a full name beside a first name", "Name,First name\nAnn Lee,Ann\nZoë O'Neil,Zoë\nBo de Wit,Bo"],
  ])("are read from %s", (_, text) => {
    expect(readGroups(text)).toEqual(["Group 1: Ann Lee, Zoë O'Neil, Bo de Wit"]);
  });

  it.each([
    ["Ann\tChild\nBo\tNo\nCy\tChild", ["Ann Child", "Bo No", "Cy Child"]],
    ["Nam\tNamean\nBo\tIsmail", ["Nam Namean", "Bo Ismail"]],
    ["Ann List\nCount Basie", ["Ann List", "Count Basie"]],
    ['Ann "Annie" Lee\nSam Roe, Jr.', ['Ann "Annie" Lee', "Sam Roe, Jr."]],
    ["李雷\nأحمد\nStudent 3", ["李雷", "أحمد", "Student 3"]],
  ])("that resemble something else are kept: %j", (text, names) => {
    expect(readNames(text)).toEqual(names);
  });

  it("that repeat get a number, and each guess has a notice", () => {
    const { students, notices } = parseRoster("Spring\nName\nLee, Ann\nann lee\nAnn Lee (2),x");
    expect(students.map(({ name }) => name)).toEqual(["Ann Lee", "ann lee (3)", "Ann Lee (2)"]);
    expect(notices).toEqual([
      "Line 1, “Spring”, was skipped as a title.",
      "Line 2, “Name”, was skipped as a header.",
      "A name with a comma was read as “Last, First”.",
      "Some lines have more columns than the header, and those columns were left out.",
      "“ann lee” is listed more than once, so one of them is “ann lee (3)”.",
    ]);
  });

  it.each([
    ["", "has no names"],
    ["Name,Group\n,1", "has no names"],
    ['Ann\n"Bob\nCy', "on or after line 2 is never closed"],
    [`Ann\n${"b".repeat(61)}`, /^Line 2, .* at most 60 characters/],
    ["a\n".repeat(60_000), "at most 400 students"],
  ])("are refused with the cause (%#)", (text, message) => {
    expect(() => parseRoster(text)).toThrow(message);
  });
});

describe("groups", () => {
  it.each([
    ["a column with a header", "Group,Name\n2,Ann Lee\n1,Bo Wu\n2.0,Cy Ray\n1,Di Fox"],
    ["a column of numbers", "Ann Lee;2\nBo Wu;1\nCy Ray;2\nDi Fox;1"],
    ["a column of labels", "Ann\tLee\tGroup 2\nBo\tWu\tGroup 1\nCy\tRay\tgroup 2\nDi\tFox\tGroup 1"],
    ["unquoted Last, First", "Name,Group\nLee, Ann,2\nWu, Bo,1\nRay, Cy,2\nFox, Di,1"],
    ["headings", "Group 1:\nBo Wu\nDi Fox\n\nGroup 2\nAnn Lee\nCy Ray"],
    ["one column each", "Group 1\tGroup 2\nBo Wu\tAnn Lee\nDi Fox\tCy Ray"],
  ])("are read from %s", (_, text) => {
    expect(readGroups(text)).toEqual(["Group 1: Bo Wu, Di Fox", "Group 2: Ann Lee, Cy Ray"]);
  });

  it("may have any name, and a student with none gets a new one", () => {
    expect(readGroups("Ann Lee, Red\nBo Wu, Red\nCy Ray, Blue\nDi Fox, Blue\nEd Poe")).toEqual([
      "Blue: Cy Ray, Di Fox",
      "Red: Ann Lee, Bo Wu",
      "Group 1: Ed Poe",
    ]);
  });

  it("are divided if they are a whole class", () => {
    const text = Array.from({ length: 13 }, (_, index) => `Student ${index}\t7B`).join("\n");
    const { groups } = formGroups(parseRoster(text), 6);
    expect(groups.map(({ name, studentNames }) => [name, studentNames.length])).toEqual([
      ["7B (1)", 5],
      ["7B (2)", 4],
      ["7B (3)", 4],
    ]);
  });
});
