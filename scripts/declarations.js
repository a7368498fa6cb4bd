import { join } from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { ROOT } from "./run.js";

export const LIBRARY = "packages/library/src/index.ts";

/** The text of the package's index.d.ts. */
export function libraryDeclarations() {
  const [declarations] = generateDtsBundle(
    [{ filePath: join(ROOT, LIBRARY), output: { exportReferencedTypes: false, noBanner: true } }],
    { preferredConfigPath: join(ROOT, "packages/library/tsconfig.declarations.json") },
  );
  return declarations;
}
