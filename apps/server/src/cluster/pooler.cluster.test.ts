import { sql } from "kysely";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { connectPostgres } from "../storage/postgres/postgres";
import { PgBouncer } from "../testing/cluster/pgbouncer";
import { queryPostgres } from "../testing/cluster/postgres";
import {
  getJson,
  getPort,
  retryWhileBusy,
  startGame,
  useCluster,
  waitForRounds,
} from "../testing/cluster/use-cluster";
import { joinRoom, rejoinRoom } from "../testing/connect";

const cluster = await useCluster();
const pooler = await PgBouncer.start(cluster.postgres);
afterAll(() => pooler.dispose());

describe("through PgBouncer in transaction mode", () => {
  it("processes start concurrently, share a game and hand it over, with no leaked lock and no SQLite", async () => {
    const database = pooler.getProxiedUrl(cluster.database);
    await Promise.all(Array.from({ length: 5 }, () => queryPostgres(database, "select pg_sleep(0.1)")));
    const [one, two] = await cluster.addPair({ database, env: { NODE_OPTIONS: "--no-addons" } });
    expect(await cluster.query("select pid from pg_locks where locktype = 'advisory'")).toEqual([]);

    const ann = await startGame(one);
    expect(getPort(await joinRoom(two, ann.room.roomId, "Bob"))).toBe(one.port);
    await waitForRounds(ann, 3);
    expect(await one.stop()).toBe(0);
    const back = await retryWhileBusy(() => rejoinRoom(two, ann));
    expect(back.state.round).toBeGreaterThanOrEqual(ann.state.round);
    await waitForRounds(back, 3);
    expect(await getJson(two, "/healthz")).toEqual({ status: "ok" });
    expect(one.log + two.log).not.toContain('"level":50');
  });

  it("a transaction has an idle timeout, which does not leak into the pooled session", async () => {
    const database = connectPostgres(pooler.getProxiedUrl(cluster.database));
    onTestFinished(() => database.destroy());
    const limit = sql`select current_setting('idle_in_transaction_session_timeout') as limit`;
    const inside = await database.transaction().execute((transaction) => limit.execute(transaction));
    expect([inside.rows, (await limit.execute(database)).rows]).toEqual([
      [{ limit: "3s" }],
      [{ limit: "0" }],
    ]);
  });
});
