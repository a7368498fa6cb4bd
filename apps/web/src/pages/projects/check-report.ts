import type { CheckReport } from "@peaches/protocol/projects";
import type { CheckState } from "../../workshop/runs/check-run";

const MAX_MESSAGE_LENGTH = 500;

/** Summarizes the check of a file for its class `classId`. The rules of any other class in it are left out. */
export function createCheckReport(
  {
    name,
    classId,
    revision,
  }: { readonly name: string; readonly classId?: string; readonly revision: number },
  { rules, loadError }: CheckState,
): CheckReport {
  const verdicts = rules.flatMap(({ replaces, verdict }) => (replaces === classId && verdict) || []);
  const failure = verdicts.find(({ status }) => status === "failed");
  let error: CheckReport["error"];
  if (loadError) {
    const { message, file = name, line } = loadError;
    error = file === name ? { message, line } : { message: `${file}: ${message}` };
  } else if (failure) error = { message: `${failure.rule}: ${failure.got}` };
  else if (verdicts.length === 0) error = { message: "It exports no class that replaces the built-in one." };
  return {
    revision,
    rules: verdicts.map(({ rule, status }) => ({ rule, status })),
    error: error && { ...error, message: error.message.slice(0, MAX_MESSAGE_LENGTH) },
  };
}
