import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generate } from "selfsigned";
import { Daemon, findProgram, LOOPBACK } from "../../apps/server/src/testing/cluster/daemon";
import { ROOT } from "../support/processes";

const TEMP_PATH_NAMES = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Runs the configuration in docs/cluster.md, with nothing changed but its ports and its certificate's directory. */
export async function startNginx(directory: string, port: number, [first, second]: number[]) {
  mkdirSync(directory);
  const altNames = [{ type: 7 as const, ip: LOOPBACK }];
  const { cert, private: key } = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames }],
  });
  const certificate = join(directory, "fullchain.pem");
  writeFileSync(certificate, cert);
  writeFileSync(join(directory, "privkey.pem"), key);

  const [, documented] = /```nginx\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/cluster.md"), "utf8"));
  const site = documented
    .replace(/:256[78]\b/g, (found) => `:${found === ":2567" ? first : second}`)
    .replace("listen 443", `listen ${LOOPBACK}:${port}`)
    .replaceAll("/etc/ssl/games.example.org", directory);
  const paths = TEMP_PATH_NAMES.map((name) => `${name}_temp_path ${name};`).join("\n");
  // Under root, workers would otherwise run as a user who cannot write to the directory.
  const user = process.getuid?.() === 0 ? "user root;" : "";
  const main = `${user} daemon off; pid nginx.pid; error_log stderr notice; events {}`;
  writeFileSync(join(directory, "nginx.conf"), `${main}\nhttp {\naccess_log off;\n${paths}\n${site}}\n`);

  const flags = ["-p", directory, "-c", "nginx.conf", "-e", "stderr"];
  const daemon = new Daemon(findProgram("nginx", "/usr/sbin"), flags, {
    ready: /start worker process/,
    stopSignal: "SIGTERM",
  });
  await daemon.start();
  return { certificate, stop: () => daemon.stop() };
}
