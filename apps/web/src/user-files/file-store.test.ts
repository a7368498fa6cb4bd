import { beforeEach, expect, it, vi } from "vitest";

vi.stubGlobal("window", { addEventListener() {} });
const { addFile, setFileExcluded, listClassFileNames, fileNames, deleteFile, moveFile, getFileStore } =
  await import("./file-store");

beforeEach(() => fileNames.get().forEach(deleteFile));

it("gives each file a unique, importable name", () => {
  const names = ["my home.js", "my-home", "hunter.ts", "../<b>", ""].map((name) => addFile(name, ""));
  expect(names).toEqual(["my-home.ts", "my-home-2.ts", "hunter.ts", "b.ts", "file.ts"]);
});

it("lists the files that declare a game class and are not excluded", () => {
  addFile("home", "export default class extends Home {}");
  addFile("base", "export abstract class Trap extends Location {}");
  addFile("notes", "// class A extends Home {}\nexport class Wanderer extends HunterBot {}");
  setFileExcluded(addFile("old", "export class Old extends Home {}"), true);
  expect(moveFile("old.ts", "older")).toBe("older.ts");
  expect(getFileStore("older.ts").get()).toContain("Old");
  expect(listClassFileNames()).toEqual(["home.ts"]);
});
