import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Daemon, findProgram, LOOPBACK, allocatePort } from "../../apps/server/src/testing/cluster/daemon";
import { ROOT } from "../support/processes";

export const CADDYFILE = join(ROOT, "deploy/Caddyfile");

/** `local_certs` is `tls internal` for every site. With these, Caddy opens one loopback port and calls no CA. */
const GLOBAL_OPTIONS = `{
	admin off
	default_bind ${LOOPBACK}
	auto_https disable_redirects
	local_certs
	skip_install_trust
}`;

/** Runs deploy/Caddyfile, unchanged, in front of the server on `upstreamPort`. */
export async function startCaddy(upstreamPort: number) {
  const directory = mkdtempSync(join(tmpdir(), "peaches-caddy-"));
  writeFileSync(join(directory, "Caddyfile"), `${GLOBAL_OPTIONS}\nimport "${CADDYFILE}"\n`);
  const address = `${LOOPBACK}:${await allocatePort()}`;
  const daemon = new Daemon(findProgram("caddy"), ["run", "--config", "Caddyfile"], {
    cwd: directory,
    env: {
      HOME: directory,
      XDG_DATA_HOME: directory,
      XDG_CONFIG_HOME: directory,
      DOMAIN: address,
      UPSTREAM: `${LOOPBACK}:${upstreamPort}`,
    },
    ready: /certificate obtained successfully/,
    stopSignal: "SIGKILL",
  });
  await daemon.start();
  return {
    url: `https://${address}/`,
    rootCertificate: readFileSync(join(directory, "caddy/pki/authorities/local/root.crt")),
    stop: () => daemon.stop().then(() => rmSync(directory, { recursive: true })),
  };
}

export type Caddy = Awaited<ReturnType<typeof startCaddy>>;
