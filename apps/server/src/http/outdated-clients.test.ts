import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { JoinError } from "@peaches/protocol";
import { Client } from "colyseus.js";
import { afterAll, describe, expect, it } from "vitest";
import { useServer } from "../testing/test-server";

const webRoot = mkdtempSync(join(tmpdir(), "peaches-web-"));
writeFileSync(join(webRoot, "index.html"), '<script type="module" src="./assets/index-new.js"></script>');
afterAll(() => rmSync(webRoot, { recursive: true }));
const server = useServer({ webRoot });

const BROWSER = { "user-agent": "Mozilla/5.0" };
const BOB = { name: "Bob", token: randomUUID() };

/** Makes the request of colyseus.js 0.16.22, and returns the `MatchMakeError` that it would throw, if any. */
async function getRefusalForOldClient(path: string, options: object, headers = {}) {
  const posting = request(`${server.running.url}/matchmake/${path}`, {
    method: "POST",
    headers: { accept: "application/json", "content-type": "application/json", ...headers },
  });
  const [response] = await once(posting.end(JSON.stringify(options)), "response");
  const { code, error } = await json(response);
  return response.statusCode < 400 && error ? { code, message: error } : undefined;
}

describe("colyseus.js 0.16", () => {
  it.each([
    ["Node", {}],
    ["a browser", BROWSER],
  ])("in %s is told what to install", async (_runtime, headers) => {
    const ann = await server.create();
    for (const path of ["create/game", `joinById/${ann.room.roomId}`]) {
      expect(await getRefusalForOldClient(path, BOB, headers)).toEqual({
        code: JoinError.outdated,
        message: expect.stringMatching(/peaches-adventure 0\.2.*npm install colyseus\.js@npm:@colyseus\/sdk/),
      });
    }
    expect(server.getController(ann).people.all).toHaveLength(1);
  });

  it("in Node can read any other refusal", async () => {
    expect(await getRefusalForOldClient("joinById/BBBBB", BOB)).toMatchObject({ code: JoinError.noSuchRoom });
  });

  it("in a released page is told to reload, and keeps its seat", async () => {
    const ann = await server.play("hunter");
    await server.leave(ann, { isIntentional: false });
    const options = { name: ann.name, token: ann.token, build: "index-old.js" };
    expect(await getRefusalForOldClient(`joinById/${ann.room.roomId}`, options, BROWSER)).toEqual({
      code: JoinError.outdated,
      message: expect.stringContaining("Load the page again"),
    });
    expect((await server.join(ann, ann.name, ann.token, { build: "index-new.js" })).me.seat).toBe("hunter-1");
  });
});

describe("the current colyseus.js", () => {
  it("is admitted from a browser despite the upgrade notice", async () => {
    const room = await new Client(server.running.url, { headers: BROWSER }).create("game", BOB);
    expect(server.running.openRooms.has(room.roomId)).toBe(true);
    await room.leave();
  });

  it("in a page of another build is told to reload", async () => {
    await expect(server.create({ build: "index-old.js" })).rejects.toMatchObject({
      code: JoinError.outdated,
    });
  });
});
