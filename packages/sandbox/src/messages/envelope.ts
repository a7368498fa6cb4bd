// Zod Mini, because a game's thread loads no other schema.
import * as z from "zod/mini";
import { SANDBOX_LIMITS } from "../limits";

/** An error as it was caught inside QuickJS. */
const caughtErrorSchema = z.object({ cause: z.string(), stack: z.string(), fileId: z.optional(z.string()) });
export type CaughtError = z.infer<typeof caughtErrorSchema>;

const rawLogSchema = z.object({ text: z.string(), stack: z.string() });
export type RawLog = z.infer<typeof rawLogSchema>;

/** The first line of what a guest program returns for a request. */
export const headerSchema = z.object({
  caught: z.optional(caughtErrorSchema),
  logs: z.array(rawLogSchema).check(z.maxLength(SANDBOX_LIMITS.log.lines + 1)),
});
