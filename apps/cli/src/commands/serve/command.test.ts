import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterEach, expect, it, vi } from "vitest";
import { UserError } from "../../user-error";
import { createServeCommand } from "./command";

afterEach(() => void vi.unstubAllEnvs());

function serve(...flags: string[]): Promise<unknown> {
  return createServeCommand()
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parseAsync(["--port", "0", ...flags], { from: "user" });
}

it("reports an unusable data directory, and the flag that changes it", async () => {
  const file = fileURLToPath(import.meta.url);
  const failure = await serve("--data", file).catch((error: unknown) => error);
  expect(failure).toStrictEqual(
    new UserError(`The data directory ${file} is not a directory. Choose another with --data.`),
  );
});

it.each(["0", "-1", "1.5", "a week"])("rejects --keep-days %s", async (days) => {
  await expect(serve("--keep-days", days)).rejects.toThrow("It must be a whole number from 1 to 36500.");
});

it.each([
  ["TRUST_PROXY", "everyone", "a number of hops, or a list"],
  ["LOG_LEVEL", "loud", "one of silent, error"],
  ["METRICS", "maybe", "on or off"],
  ["MAX_ROOMS", "0", "a whole number from 1"],
])("names the variable and the cause when %s is %s", async (variable, value, cause) => {
  vi.stubEnv(variable, value);
  await expect(serve()).rejects.toThrow(new RegExp(`${variable}.*It must be ${cause}`));
});

it("an empty host does not mean every interface", async () => {
  await expect(serve("--host", "")).rejects.toThrow("It must not be empty.");
  vi.stubEnv("HOST", "");
  const command = createServeCommand().action(() => {});
  expect(command.parse([], { from: "user" }).opts()).toMatchObject({ host: "127.0.0.1" });
});

it("the manual lists every flag with its environment variable", () => {
  const manual = readFileSync(new URL("../../../../../docs/hosting.md", import.meta.url), "utf8");
  const limits = readFileSync(new URL("../../../../../docs/limits.md", import.meta.url), "utf8");
  for (const { long, envVar } of createServeCommand().options) {
    // The manual gives one rule for the variables of all the limits.
    if (limits.includes(`| \`${long}\``))
      expect(envVar).toBe(long.slice(2).replaceAll("-", "_").toUpperCase());
    else expect(manual).toMatch(new RegExp(`\\| \`${long}\` +\\| \`${envVar}\``));
  }
});
