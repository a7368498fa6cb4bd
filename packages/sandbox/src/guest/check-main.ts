// The program that checks one class in QuickJS. The class shares a realm with the checker, so it gets frozen
// built-ins, and fails if it changes the library.
import "./shims";
// Makes each schema that is created later compile itself on first use, which shortens a check by a sixth.
import "zod/compile";
import { type Check, createChecks, type Replaceable, type VerdictStatus } from "@peaches/checker";
import type { CompiledModule, ModuleFactory } from "@peaches/compiler/runtime";
import * as library from "@peaches/library";
import { checkEvent, ModError } from "@peaches/library/mods";
import * as rules from "@peaches/rules";
import type { CheckGuestRequest } from "../messages/checks";
import { freezeIntrinsics } from "./intrinsics";
import { ModLoader } from "./mod-loader";
import { PatchDetector } from "./patch-detector";

export { setRoundListener } from "@peaches/checker";

// These first uses are part of the engine's snapshot, so no check repeats the compilation.
checkEvent({ type: "ripened" });

const mods = new ModLoader();
const patchDetector = new PatchDetector({ ...rules, ...library });
let checks: readonly Check[] = [];
freezeIntrinsics();

function assertUnpatched(): void {
  const name = patchDetector.findPatchedName();
  if (name) throw new ModError(`It changes the library's ${name}. Override it in your own class instead.`);
}

function loadClass(entry: string, classId: Replaceable): undefined {
  const mod = mods.evaluateMod(entry);
  mods.recordModError(() => {
    assertUnpatched();
    checks = createChecks(mod).filter(({ replaces }) => replaces === classId);
    if (checks.length === 0)
      throw new ModError(`It exports no class that replaces the built-in ${classId}. Is "export" missing?`);
  });
}

function checkRule(ruleId: string): VerdictStatus | undefined {
  const status = checks.find(({ rule }) => rule === ruleId)?.run().status;
  mods.recordModError(assertUnpatched);
  return status;
}

/** `module` is JSON. */
export function addModule(module: string, factory: ModuleFactory): void {
  mods.add(JSON.parse(module) as CompiledModule, factory);
}

export function answer(json: string): string {
  const request = JSON.parse(json) as CheckGuestRequest;
  return mods.createEnvelope(() =>
    request.type === "loadClass" ? loadClass(request.entry, request.classId) : checkRule(request.ruleId),
  );
}
