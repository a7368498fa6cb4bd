// Turns the workspaces' dependencies and their layers into rules for dependency-cruiser.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cruise } from "dependency-cruiser";

const TEST_PATTERN = "\\.test\\.tsx?$|/testing/";

const createRule = (name, from, to) => ({ name, severity: "error", from, to });

/** A workspace may import only its own `dependencies`, and none that depends on it, directly or not. */
function createWorkspaceRules(root, workspaces) {
  const manifests = new Map(
    workspaces.map((path) => [path, JSON.parse(readFileSync(join(root, path, "package.json"), "utf8"))]),
  );
  const listDependencies = (path) =>
    workspaces.filter((other) => manifests.get(path).dependencies?.[manifests.get(other).name]);
  function dependsOn(path, target) {
    const reached = new Set(listDependencies(path));
    for (const dependency of reached) for (const next of listDependencies(dependency)) reached.add(next);
    return reached.has(target);
  }
  return workspaces.flatMap((path) =>
    workspaces.flatMap((other) => {
      const paths = [{ path: `^${path}/` }, { path: `^${other}/` }];
      if (other === path) return [];
      if (!listDependencies(path).includes(other)) return [createRule("undeclared-workspace", ...paths)];
      return dependsOn(other, path) ? [createRule("workspace-cycle", ...paths)] : [];
    }),
  );
}

function createLayerRules(workspace, layerOrder = "*") {
  const layers = layerOrder.split(" ").map((layer) => layer.split("+"));
  const files = layers.flat().filter((part) => part.includes("."));
  const createPattern = (part) => {
    if (files.includes(part)) return `^${workspace}/src/${part}$`;
    return `^${workspace}/src/(?!(${files.join("|")})$)${part === "*" ? "[^/]+$" : `${part}/`}`;
  };
  const paths = layers.map((layer) => layer.map(createPattern));
  return [
    ...paths
      .slice(0, -1)
      .map((path, index) => createRule("upward-import", { path }, { path: paths.slice(index + 1).flat() })),
    createRule("directory-not-in-LAYERS", {}, { path: `^${workspace}/src/`, pathNot: paths.flat() }),
  ];
}

/** Returns one line for each forbidden import. Files that match `typeCyclePattern` may form cycles of types. */
export async function findImportViolations({ root, workspaces, layers, typeCyclePattern }) {
  async function findViolations(directories, forbidden, options) {
    const { output } = await cruise(
      directories,
      {
        baseDir: root,
        validate: true,
        ruleSet: { forbidden },
        exclude: TEST_PATTERN,
        skipAnalysisNotInRules: true,
        ...options,
      },
      { exportsFields: ["exports"] },
    );
    return output.summary.violations.map(
      ({ rule, from, to, cycle }) =>
        `${rule.name}: ${[from, ...(cycle?.map(({ name }) => name) ?? [to])].join(" -> ")}`,
    );
  }
  const sources = workspaces.map((workspace) => `${workspace}/src`);
  const rules = [
    createRule("import-cycle", { pathNot: typeCyclePattern }, { circular: true }),
    ...createWorkspaceRules(root, workspaces),
    ...workspaces.flatMap((workspace) => createLayerRules(workspace, layers[workspace])),
  ];
  return [
    ...(await findViolations(sources, rules, {
      includeOnly: `^(${sources.join("|")})/`,
      tsPreCompilationDeps: true,
    })),
    // Without type-only imports, no cycle is exempt.
    ...(await findViolations(
      sources.filter((source) => typeCyclePattern.includes(source)),
      [createRule("run-time-cycle", {}, { circular: true })],
      { includeOnly: typeCyclePattern, tsPreCompilationDeps: false },
    )),
  ];
}
