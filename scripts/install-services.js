// Installs what the tests of the cluster and the proxies run, from Debian, if we are root. If not, the tests say what is missing.
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findOnPath } from "./browser.js";
import { run } from "./run.js";

const POSTGRES = "/usr/lib/postgresql";
/** Debian asks this program whether a package may start its service, and 101 means no. */
const POLICY = "/usr/sbin/policy-rc.d";

const versions = existsSync(POSTGRES) ? readdirSync(POSTGRES) : [];
const isInstalled = {
  postgresql:
    findOnPath("initdb") || versions.some((version) => existsSync(join(POSTGRES, version, "bin/initdb"))),
  "redis-server": findOnPath("redis-server"),
  nginx: findOnPath("nginx") || existsSync("/usr/sbin/nginx"),
  caddy: findOnPath("caddy"),
  pgbouncer: findOnPath("pgbouncer") || existsSync("/usr/sbin/pgbouncer"),
};
const missing = Object.keys(isInstalled).filter((name) => !isInstalled[name]);

if (missing.length > 0 && process.getuid?.() === 0 && findOnPath("apt-get")) {
  if (!existsSync(POLICY)) {
    // A signal with no listener would end this process before it had removed the file.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));
    writeFileSync(POLICY, "#!/bin/sh\nexit 101\n", { mode: 0o755 });
    process.once("exit", () => rmSync(POLICY));
  }
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  run("apt-get", ["update", "-qq"], options);
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing], options);
}
