import { expect, it } from "vitest";
import { ClusterError } from "../cluster-error";
import { parseClusterSettings } from "./settings";

const CLUSTER = {
  database: "postgres://ann:sesame@127.0.0.1/peaches",
  redis: "redis://:sesame@127.0.0.1",
  publicAddress: "games.example.org/p1",
};

it("accepts no settings, a database alone, or all three settings", () => {
  for (const settings of [{}, { database: "postgresql:///peaches?host=/run/postgresql" }, CLUSTER])
    expect(parseClusterSettings(settings)).toEqual(settings);
});

it("normalises whitespace, schemes and trailing slashes", () => {
  const pasted = { redis: " REDIS://:sesame@127.0.0.1\n", publicAddress: " https://games.example.org/p1/ " };
  expect(parseClusterSettings({ ...CLUSTER, ...pasted })).toEqual(CLUSTER);
});

it.each([
  [{ database: undefined }, "--redis needs --database"],
  [{ publicAddress: undefined }, "--redis needs --public-address"],
  [{ redis: undefined }, "--public-address is only for a cluster"],
  [{ database: "" }, "--database must be a URL"],
  [{ database: CLUSTER.redis }, "--database must be a URL"],
  [{ database: "postgres:sesame" }, "--database must be a URL"],
  [{ database: "postgres://ann:sesame#1@127.0.0.1/peaches" }, "percent-encoded"],
  [{ database: "postgres://ann:12/sesame@127.0.0.1/peaches" }, "percent-encoded"],
  [{ redis: "redis://:100%sesame@127.0.0.1" }, "percent-encoded"],
  [{ redis: "127.0.0.1:6379" }, "--redis must be a URL"],
  [{ publicAddress: "ann:sesame@games.example.org" }, "--public-address must be"],
  [{ publicAddress: "games.example.org:99999" }, "--public-address must be"],
  [{ publicAddress: "games.example.org; script-src *" }, "--public-address must be"],
])("rejects %j without including the password in the error", (change, expectedMessage) => {
  const check = () => parseClusterSettings({ ...CLUSTER, ...change });
  expect(check).toThrow(ClusterError);
  expect(check).toThrow(expectedMessage);
  expect(check).not.toThrow("sesame");
});
