// Fails if an import, including a type-only one, forms a cycle or points to a higher layer or workspace.
import { findImportViolations } from "./import-rules.js";
import { listWorkspaces, ROOT } from "./run.js";

/**
 * Each workspace's layers, lowest first. A layer may import only from itself and those before it.
 * `*` is every top-level file that is not named, and `+` joins the parts of one layer.
 */
const LAYERS = {
  "packages/rules":
    "*+droppy/item.ts state droppy model+locations+players engine migrations adventure generator game schemas.ts index.ts",
  "packages/bots":
    "navigation * tactics roles ping-exchange.ts bot-drivers.ts user-bot hints toolkit.ts index.ts",
  "packages/scenario": "* file run index.ts puzzles",
  "packages/library": "mods *",
  "packages/checker": "replaceable.ts+verdict.ts skeletons fixtures rules *",
  "packages/compiler": "runtime *",
  "packages/protocol": "* projects",
  "packages/replay": "format file record play *",
  "packages/sandbox": "* runner messages guest worker host index.ts",
  "apps/server":
    "* storage limits people mods daily match room project-rooms persistence matchmaking projects marking classrooms cluster transport http server.ts index.ts",
  "apps/web":
    "* styles art storage user-files ui projects sound renderer game/input game/world lessons room game/droppy game/play game/replay-viewer " +
    "game/results workshop pages/replay pages/lobby pages/daily pages/puzzles pages/editor pages/room pages/rules pages/start " +
    "pages/projects pages/join pages/classroom pages/wall App.tsx main.tsx",
  "apps/cli": "* user-code sandbox simulation workers commands main.ts",
  "tools/bench": "servers clients *",
};

/**
 * A World has Locations, which act on Players, who are in the World. So the files of the model may import each other's
 * types, and so may those of the engine. `LAYERS` keeps the two apart.
 */
const TYPE_CYCLE_PATTERN = "^packages/rules/src/(model|locations|players|engine)/";

const violations = await findImportViolations({
  root: ROOT,
  workspaces: listWorkspaces(),
  layers: LAYERS,
  typeCyclePattern: TYPE_CYCLE_PATTERN,
});
for (const violation of violations) console.error(violation);
process.exitCode = violations.length > 0 ? 1 : 0;
