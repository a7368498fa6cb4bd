import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { ServerProcess } from "./testing/server-process";
import { createRoom } from "./testing/connect";

/** Linux's device on which every write finds the disk full. */
const FULL_DISK = "/dev/full";

it.runIf(existsSync(FULL_DISK))(
  "keeps playing, and stops on SIGTERM, with its log on a full disk",
  async () => {
    const server = await ServerProcess.start();
    await server.stop();
    const flags = ["--port", String(server.port), "--data", server.dataDirectory];
    const child = spawn(process.execPath, [server.command, "serve", ...flags], {
      stdio: ["ignore", "pipe", openSync(FULL_DISK, "w")],
    });
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await server.dispose();
    });
    await once(child.stdout, "data");

    const ann = await createRoom(server, { roundMs: 50 });
    await ann.send("start");
    await expect.poll(() => ann.state.round).toBeGreaterThan(3);
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);
  },
);
