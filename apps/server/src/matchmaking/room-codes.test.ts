import { randomInt } from "node:crypto";
import { CODE_LETTERS } from "@peaches/protocol";
import { pino } from "pino";
import { expect, it, onTestFinished, vi } from "vitest";
import { openStorage } from "../storage/storage";
import { claimUnusedCode, generateCode } from "./room-codes";

vi.mock("node:crypto", { spy: true });

it("fails when every generated code is open or saved", async () => {
  const storage = await openStorage({}, pino({ level: "silent" }));
  onTestFinished(() => storage.close());
  vi.mocked<(limit: number) => number>(randomInt).mockReturnValue(0);
  const lease = await claimUnusedCode(storage);
  await expect(claimUnusedCode(storage)).rejects.toThrow("run out of room codes");

  await storage.rooms.replace(lease, { format: 1, snapshot: Buffer.from("room"), journal: [] });
  lease.release();
  await expect(claimUnusedCode(storage)).rejects.toThrow("run out of room codes");
  expect(await storage.leases.findHolder(lease.code)).toBeUndefined();
});

it.each(["KKKBC", "BFCKL", "LMXXX", "FYKLB"])("generates another code after %s", (unfit) => {
  for (const letter of `${unfit}BCLMR`)
    vi.mocked<(limit: number) => number>(randomInt).mockReturnValueOnce(CODE_LETTERS.indexOf(letter));
  expect(generateCode()).toBe("BCLMR");
});
