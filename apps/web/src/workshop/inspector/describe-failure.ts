import type { FailurePoint, Verdict } from "@peaches/checker";
import { LIST_FIELDS } from "@peaches/rules";
import type { CallTracer } from "../sandbox/call-tracer";
import { FieldFormatter } from "./field-formatter";
import type { RuleFailure } from "./inspection";

/** Converts `point` to plain data, with the texts of `verdict`. */
export function describeFailure(verdict: Verdict, point: FailurePoint, tracer: CallTracer): RuleFailure {
  const texts = {
    rule: verdict.rule,
    expectedText: verdict.expected.replace(point.description, "").trim(),
    actualText: verdict.got,
  };
  if (point.game === "peaches") return { ...point, ...texts };
  const { instance, ...data } = point;
  const formatter = new FieldFormatter();
  const ownFields = instance[LIST_FIELDS]()
    .filter(({ isProvided, value }) => !isProvided && typeof value !== "function")
    .map(({ name, value }) => ({ name, text: formatter.formatField(value) }));
  return { ...data, ...texts, ownFields, definition: tracer.findMethodDefinition(instance, point.method) };
}
