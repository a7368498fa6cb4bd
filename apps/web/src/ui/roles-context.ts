import type { Role } from "@peaches/rules";
import { createContext } from "react";

/** The role descriptions of the current room or replay, used to draw roles that have no built-in art. */
export const RolesContext = createContext<readonly Role[]>([]);
