import { Helper, type Role } from "@peaches/rules";

/** Whether `roleId` is one of `roles` that gathers for the team: any team role, a mod's included, except the Helper. */
export function isGatheringRole(roleId: string | undefined, roles: readonly Role[]): boolean {
  return roleId !== Helper.role.id && roles.some(({ id, side }) => id === roleId && side === "team");
}
