// The secret links that this browser has opened. Several people may share it, so a project can have several links.
import type { Credentials } from "@peaches/protocol/projects";
import { createPersistentStore, hasShape, isArrayOf } from "../storage/create-store";

export interface KnownLink extends Credentials {
  readonly kind: "project" | "classroom";
  /** The name of the project or the classroom. */
  readonly name: string;
  /** Both are undefined for a teacher. */
  readonly memberId?: string;
  readonly memberName?: string;
}

/** Most recently opened first. */
export const knownLinks = createPersistentStore(
  "knownLinks",
  [],
  isArrayOf(hasShape<KnownLink>({ id: "", secret: "", kind: "project", name: "" })),
);

interface TabLink extends Credentials {
  /** It is never stored in `knownLinks`, so it is gone once the tab is closed. */
  readonly isTemporary?: boolean;
}

/** The links that this tab uses, which the server may not have accepted yet. */
export const tabLinks = createPersistentStore(
  "tabLinks",
  [],
  isArrayOf(hasShape<TabLink>({ id: "", secret: "" })),
  "sessionStorage",
);

/** Makes this tab use `secret` for the project or the classroom `id`. */
export function selectLink({ id, secret }: Credentials): void {
  tabLinks.update((links) => [{ id, secret }, ...links.filter((link) => link.id !== id)]);
}

/** Makes `link` the only link of this tab, for a student who may be taking over another's computer. */
export function switchStudent(link: Credentials, { isTemporary }: { readonly isTemporary: boolean }): void {
  if (isTemporary) forgetLink(link);
  tabLinks.set([{ id: link.id, secret: link.secret, isTemporary }]);
}

/** The secret that this tab uses for `id`, or else the one that this browser opened last. */
export function findSecret(id: string): string | undefined {
  return [...tabLinks.get(), ...knownLinks.get()].find((link) => link.id === id)?.secret;
}

/** Stores and selects a link that the server has accepted. It replaces the same person's earlier link. */
export function rememberLink(link: KnownLink): void {
  if (tabLinks.get().some(({ secret, isTemporary }) => isTemporary && secret === link.secret)) return;
  const isReplaced = ({ id, secret, memberId }: KnownLink): boolean =>
    id === link.id && (secret === link.secret || memberId === link.memberId);
  knownLinks.update((links) => [link, ...links.filter((other) => !isReplaced(other))]);
  selectLink(link);
}

export function forgetLink({ secret }: Pick<Credentials, "secret">): void {
  knownLinks.update((links) => links.filter((link) => link.secret !== secret));
  tabLinks.update((links) => links.filter((link) => link.secret !== secret));
}
