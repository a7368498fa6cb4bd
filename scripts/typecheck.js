// Each workspace is checked with its own libraries: the rules see neither Node nor the DOM.
// `tsc` is TypeScript 7. The `typescript` package is version 6, for the tools that call its API, and installs `tsc6`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installPeer, PEER } from "./peer.js";
import { listWorkspaces, ROOT, run } from "./run.js";

const PROJECTS_DIRECTORY = join(ROOT, "node_modules/.cache/typecheck");
const { include, exclude } = JSON.parse(readFileSync(join(ROOT, "tsconfig.base.json"), "utf8"));

/** Returns the path of a project that covers `workspaces`, which have the same tsconfig.json. */
function writeSharedProject(workspaces, index) {
  const expandPatterns = (patterns) =>
    workspaces.flatMap((workspace) =>
      patterns.map((pattern) => pattern.replace("${configDir}", join(ROOT, workspace))),
    );
  const path = join(PROJECTS_DIRECTORY, `tsconfig.${index}.json`);
  const config = {
    extends: join(ROOT, workspaces[0], "tsconfig.json"),
    compilerOptions: { tsBuildInfoFile: `${index}.tsbuildinfo` },
    include: expandPatterns(include),
    exclude: expandPatterns(exclude),
  };
  writeFileSync(path, JSON.stringify(config));
  return path;
}

installPeer();
mkdirSync(PROJECTS_DIRECTORY, { recursive: true });
// A project checks all the source that it imports, so workspaces with the same options share one.
const groups = Map.groupBy(listWorkspaces(), (workspace) =>
  readFileSync(join(ROOT, workspace, "tsconfig.json"), "utf8"),
);
const projects = [...groups.values()].map((workspaces, index) =>
  workspaces.length > 1 ? writeSharedProject(workspaces, index) : workspaces[0],
);
// Without --force, a project is skipped if only the source that it imports has changed.
// Projects are checked in parallel, so a second checker in each would only repeat the first one's work.
run("npx", ["tsc", "--build", "--force", "--checkers", "1", ...projects, "solutions", PEER]);
