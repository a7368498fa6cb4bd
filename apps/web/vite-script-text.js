import { build } from "vite";

const SUFFIX = "?script-text";

/**
 * `import text from "./file?script-text"` bundles that file and its imports into the text of one classic
 * script. A sandboxed worker cannot load URLs, so Vite's own worker imports do not work there.
 */
export function createScriptTextPlugin(target) {
  return {
    name: "script-text",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const [{ output }] = await build({
        configFile: false,
        logLevel: "warn",
        build: {
          target,
          write: false,
          lib: { entry: id.slice(0, -SUFFIX.length), name: "script", formats: ["iife"] },
        },
      });
      const [{ code, moduleIds }] = output;
      for (const file of moduleIds) if (!/^\0|node_modules/.test(file)) this.addWatchFile(file);
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
