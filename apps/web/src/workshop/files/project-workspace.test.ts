import type { ProjectFile, ProjectState } from "@peaches/protocol/projects";
import { expect, it } from "vitest";
import { DraftStorage } from "../../projects/draft-storage";
import { ProjectSync } from "../../projects/project-sync";
import { FakeBrowser, MemoryStorage } from "../../storage/testing/fake-browser";

const CLASS_SOURCE = "export class Mine extends Location {}";

type FileFields = Pick<ProjectFile, "name" | "ownerId"> & Partial<ProjectFile>;

/** Ann's workspace, in a project whose server answers only the poll. */
async function openWorkspace(fileFields: readonly FileFields[]) {
  const { ProjectWorkspace } = await new FakeBrowser().openTab(() => import("./project-workspace"));
  const defaults = { revision: 2, text: CLASS_SOURCE, isExcluded: false, isDeleted: false, updatedAt: 0 };
  const files = fileFields.map((fields) => ({ ...defaults, id: fields.name, ...fields }));
  const project: ProjectState = {
    id: "p",
    name: "P",
    version: 1,
    now: 0,
    memberId: "ann",
    members: [],
    files,
  };
  const storage = new MemoryStorage();
  let idCount = 0;
  const sync = new ProjectSync({
    request: async <Body>() => project as Body,
    createDraftStorage: (projectId, memberId) => new DraftStorage(projectId, memberId, () => storage),
    generateId: () => `id-${idCount++}`,
  });
  await sync.poll();
  return { workspace: new ProjectWorkspace(sync), sync };
}

it("Run takes one file for each class, and no excluded file or unedited skeleton unless it is open", async () => {
  const { workspace } = await openWorkspace([
    { name: "home.ts", ownerId: "bo", classId: "home" },
    { name: "home-2.ts", ownerId: "ann", classId: "home" },
    { name: "helper.ts", ownerId: "ann", classId: "helper", revision: 1 },
    { name: "pit.ts", ownerId: "bo", classId: "pit", isExcluded: true },
    { name: "dragon.ts", ownerId: "bo", revision: 1 },
    { name: "shared.ts", ownerId: "ann", text: "export const A = 1;" },
  ]);
  expect(workspace.listGameFileNames("shared.ts")).toEqual(["home-2.ts", "dragon.ts"]);
  expect(workspace.listGameFileNames("home.ts")).toEqual(["home.ts", "dragon.ts"]);
  expect(workspace.listGameFileNames("helper.ts")).toEqual(["helper.ts", "home-2.ts", "dragon.ts"]);
});

it("a rename avoids a group-mate's name in any case, and rewrites only the member's own imports", async () => {
  const text = 'import "./shared";';
  const { workspace } = await openWorkspace([
    { name: "shared.ts", ownerId: "ann" },
    { name: "home.ts", ownerId: "ann", text },
    { name: "Tools.ts", ownerId: "bo", text },
  ]);
  expect(workspace.renameFile("shared.ts", "tools")).toBe("tools-2.ts");
  expect(workspace.getTexts()).toEqual({
    "tools-2.ts": CLASS_SOURCE,
    "home.ts": 'import "./tools-2";',
    "Tools.ts": text,
  });
});

it("opening a file with CRLF line endings is not an edit", async () => {
  const { workspace, sync } = await openWorkspace([{ name: "home.ts", ownerId: "ann", text: "a\r\nb" }]);
  const [text] = workspace.listProjectFiles().map((file) => workspace.getEditorFile(file).text);
  text?.set("a\nb");
  expect(sync.state.get().drafts).toEqual([]);
  text?.set("a\nbc");
  expect(sync.state.get().drafts.map(({ edit }) => edit.text)).toEqual(["a\nbc"]);
});
