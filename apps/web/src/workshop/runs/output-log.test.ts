import { expect, it } from "vitest";
import { OutputLog, type OutputSnapshot } from "./output-log";

function recordErrors(createError: (round: number) => object) {
  const outputLog = new OutputLog();
  for (outputLog.round = 0; outputLog.round < 50; outputLog.round++)
    outputLog.recordError(createError(outputLog.round));
  return new Promise<OutputSnapshot>((resolve) => outputLog.snapshot.subscribe(resolve));
}

it.each([[7], [undefined]])(
  "errors that differ only in their numbers are one problem, with the first message (line %s)",
  async (line) => {
    const { problems } = await recordErrors((round) => ({ message: `Lost at ${round}`, line }));
    expect(problems).toEqual([
      { message: "Lost at 0", line, round: 0, count: 50, latestMessage: "Lost at 49" },
    ]);
  },
);

it("beyond `MAX_PROBLEMS`, keeps the first problems and the latest", async () => {
  const { problems } = await recordErrors((round) => ({ message: "Lost", line: round + 1 }));
  expect(problems.map(({ round }) => round)).toEqual([...Array(20).keys(), 49]);
});
