// The entry point of the command's child processes. It runs `workers/NAME.js` from the bytecode that the build
// stored, since a check is so short that compiling would be a fifth of it. V8 rejects the bytecode of another
// version, and then compiles the source. It is CommonJS, which Node starts sooner.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const path = join(__dirname, "workers", process.argv[2]);
const filename = `${path}.js`;
const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: readFileSync(`${path}.cache`),
});
script.runInThisContext()(require, {});
