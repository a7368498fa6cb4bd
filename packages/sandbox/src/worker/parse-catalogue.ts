import { validateDescription } from "@peaches/library/mods";
import {
  BUILT_IN_REGISTRY,
  type Catalogue,
  type Description,
  type LocationKind,
  type Role,
} from "@peaches/rules";
import * as z from "zod";
import { SANDBOX_LIMITS } from "../limits";
import { InvalidReplyError, parseReply } from "../messages/invalid-reply";

const MAX_KINDS = 64;

const descriptionsSchema = z.array(z.looseObject({ id: z.string() })).max(MAX_KINDS);
const catalogueSchema = z.object({ roles: descriptionsSchema, locations: descriptionsSchema });

/** The kinds that the mods add, and the built-in roles that they replace with a class that has its own `play()`. */
export function parseCatalogue(reply: unknown): Catalogue {
  const all = parseReply(catalogueSchema, reply) as unknown as Catalogue;
  const builtIn: Description[] = [...BUILT_IN_REGISTRY.roles, ...BUILT_IN_REGISTRY.locations];
  const isNew = ({ id }: Description): boolean => !builtIn.some((known) => known.id === id);
  const [roles, locations] = [all.roles.filter(isNew), all.locations.filter(isNew)];
  if (JSON.stringify([roles, locations]).length > SANDBOX_LIMITS.bytes.kinds)
    throw new InvalidReplyError("has kinds whose descriptions and pictures are too long together.");
  roles.forEach(checkRole);
  locations.forEach(checkKind);
  const ids = [...roles, ...locations].map(({ id }) => id);
  const letters = [...BUILT_IN_REGISTRY.locations, ...locations].map(({ letter }) => letter.toUpperCase());
  if (
    ids.some((id) => id in Object.prototype) ||
    [ids, letters].some((all) => new Set(all).size < all.length)
  )
    throw new InvalidReplyError("has two kinds with one id or letter.");
  const ownLogicRoles = BUILT_IN_REGISTRY.roles
    .filter(({ id }) => all.roles.some((role) => role.id === id && role.hasOwnLogic === true))
    .map((role) => ({ ...role, hasOwnLogic: true }));
  return { roles: [...roles, ...ownLogicRoles], locations };
}

function checkKind(kind: LocationKind): void {
  validateDescription(kind.id, "kind", kind);
}

function checkRole({ like, hasOwnLogic, ...role }: Role): void {
  parseReply(z.literal(true).optional(), hasOwnLogic);
  validateDescription(role.id, "role", role);
  if (like !== undefined && !BUILT_IN_REGISTRY.roles.some(({ id }) => id === like))
    throw new InvalidReplyError("has a role that is like no built-in one.");
}
