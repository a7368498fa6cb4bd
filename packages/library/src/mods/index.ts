export { isDroppy, isGameClass } from "./class-hierarchy";
export { createModRegistry, type ModErrorListener } from "./create-registry";
export { checkEvent } from "./instance-guard";
export { type Mod, ModError } from "./mod";
export { validateDescription } from "./validate-description";
export { withImportedClasses } from "./imported-classes";
