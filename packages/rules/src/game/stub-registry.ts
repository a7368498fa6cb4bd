import { BUILT_IN_REGISTRY, ClassRegistry } from "../engine/class-registry";
import type { Role } from "../identity";
import { PeachGrove } from "../locations/peach-grove";
import { Location } from "../model/location";
import { Player, type PlayerClass } from "../model/player";
import type { Catalogue } from "./game";

/**
 * Creates a registry of stubs that have the descriptions of users' classes but none of their code, for
 * planning seats and reading scenarios.
 */
export function createStubRegistry(
  { locations, roles }: Catalogue,
  groveIds: readonly string[] = [],
): ClassRegistry {
  return new ClassRegistry(
    locations.map(
      (kind) =>
        class extends (groveIds.includes(kind.id) ? PeachGrove : Location) {
          static readonly kind = kind;
        },
    ),
    roles.map(createPlayerStub),
  );
}

function createPlayerStub(role: Role): PlayerClass {
  const BuiltIn = BUILT_IN_REGISTRY.playerClasses.find((Class) => Class.role.id === role.id);
  if (!BuiltIn)
    return class extends Player {
      static readonly role = role;
    };
  // A built-in's role is listed only if its replacement has logic of its own.
  return class extends BuiltIn {
    override play(): void {}
  };
}
