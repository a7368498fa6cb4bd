import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { type CompiledModule, formatLocation, LIBRARY } from "@peaches/compiler/runtime";
import { escapeControls } from "@peaches/rules";
import type { BuildFailure } from "esbuild";
import { UserError } from "../user-error";
import { restrictImports } from "./import-root";

interface PackageRequest {
  readonly specifier: string;
  readonly importer: string;
  /** Undefined for a `require` call. */
  readonly line: number | undefined;
}

/** Bundles the installed packages that a user's files import, since the process that runs them may read no file. */
export class PackageBundler {
  private readonly requests = new Map<string, PackageRequest>();

  constructor(
    private readonly getFileName: (path: string) => string,
    private readonly importRoot: string | undefined,
  ) {}

  /** Returns the `id` that the bundle will have, or undefined for a module of Node's own. */
  request(specifier: string, importer: string, line: number | undefined): string | undefined {
    if (isBuiltin(specifier)) return undefined;
    const id = `${dirname(importer)}\0${specifier}`;
    if (!this.requests.has(id)) this.requests.set(id, { specifier, importer, line });
    return id;
  }

  bundleAll(): Promise<CompiledModule[]> {
    return Promise.all([...this.requests].map(([id, request]) => this.bundle(id, request)));
  }

  private async bundle(id: string, { specifier, importer, line }: PackageRequest): Promise<CompiledModule> {
    const [{ build, stop }, { wrapCommonJs }] = await Promise.all([
      import("esbuild"),
      import("@peaches/compiler"),
    ]);
    // If this process exits during a build, esbuild's own process deadlocks and dumps its stacks on standard error.
    if (!process.listeners("exit").includes(stop)) process.on("exit", stop);
    const quoted = JSON.stringify(specifier);
    const { outputFiles } = await build({
      stdin: {
        contents: line
          ? `import * as all from ${quoted}; module.exports = { ...all };`
          : `try { module.exports = require(${quoted}); } catch {}`,
        resolveDir: dirname(importer),
      },
      write: false,
      bundle: true,
      platform: "node",
      target: "node26",
      format: "cjs",
      external: [LIBRARY],
      keepNames: true,
      logLevel: "silent",
      // A package means the same in every directory, whatever tsconfig.json lies above it.
      tsconfigRaw: {},
      define: { "import.meta.url": JSON.stringify(pathToFileURL(importer).href) },
      plugins: this.importRoot === undefined ? [] : [restrictImports(this.importRoot)],
    }).catch((failure: Partial<BuildFailure>) => {
      const [first] = failure.errors ?? [];
      const location = formatLocation(this.getFileName(importer), line);
      throw first ? new UserError(escapeControls(`${location}: ${first.text}`)) : failure;
    });
    return {
      id,
      name: specifier,
      source: "",
      code: wrapCommonJs(outputFiles[0]?.text ?? ""),
      dependencies: {},
    };
  }
}
