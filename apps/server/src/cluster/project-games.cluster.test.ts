import { CloseCode } from "@peaches/protocol";
import { expect, it } from "vitest";
import { ApiClient } from "../testing/api-client";
import { getPort, useCluster } from "../testing/cluster/use-cluster";
import { joinRoom } from "../testing/connect";

const cluster = await useCluster();

it("gives a group one room and a classroom one wall across processes, and deletes both through either", async () => {
  const servers = await cluster.addPair();
  const { teacher, students } = await new ApiClient(servers[0]).createClassroom("Ann\nBo");
  const [ann, bo] = await Promise.all(
    servers.map(async (server, index) => {
      const { code, name, token } = await new ApiClient(server, students[index].secret).requestTicket();
      return joinRoom(server, code, name, token);
    }),
  );
  expect(getPort(ann)).toBe(getPort(bo));
  await bo.send("start");
  await expect.poll(() => ann.state.phase).toBe("playing");

  await teacher.call("POST /classrooms/current/wall");
  expect((await new ApiClient(servers[1], teacher.secret).waitForWall()).games).toMatchObject([
    { result: { replayId: expect.any(String) } },
  ]);
  expect(await cluster.query("select id from replays")).toHaveLength(1);

  const otherServer = servers.find(({ port }) => port !== getPort(ann));
  await new ApiClient(otherServer, teacher.secret).call("DELETE /classrooms/current");
  expect(await ann.closed).toBe(CloseCode.removed);
  expect(await cluster.query("select code from rooms union all select id from replays")).toEqual([]);
}, 120_000);
