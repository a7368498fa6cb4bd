import type { Replaceable } from "../replaceable";
import type { Rule } from "../fixtures/rule";
import { DEN_RULES } from "./den";
import { DROPPY_RULES } from "./droppy";
import { FINDER_RULES } from "./finder";
import { GROVE_RULES } from "./grove";
import { HELPER_RULES } from "./helper";
import { HOME_RULES } from "./home";
import { HUNTER_RULES } from "./hunter";
import { PIT_RULES } from "./pit";
import { SMARTY_RULES } from "./smarty";
import { THIEF_RULES } from "./thief";

export const RULES: Readonly<Record<Replaceable, readonly Rule[]>> = {
  home: HOME_RULES,
  grove: GROVE_RULES,
  pit: PIT_RULES,
  den: DEN_RULES,
  hunter: HUNTER_RULES,
  finder: FINDER_RULES,
  smarty: SMARTY_RULES,
  helper: HELPER_RULES,
  thief: THIEF_RULES,
  droppy: DROPPY_RULES,
};

export function listRuleIds(replaces: Replaceable): string[] {
  return RULES[replaces].map(({ id }) => id);
}
