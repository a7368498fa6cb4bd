import { useLayoutEffect } from "react";
import { useStore } from "../ui/use-store";
import { useWindowEvent } from "../ui/use-window-event";
import { findSecret, knownLinks, selectLink, tabLinks } from "./known-links";

/** Reads the parameter `name` of the address's fragment. */
export function readFragment(name: "key" | "invitation"): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(name) || undefined;
}

/** Removes the fragment, so that a copied or projected address does not reveal a secret. */
export function removeFragment(): void {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * The secret for the project or the classroom `id`: from `#key=`, which is removed from the address bar, or else from
 * `findSecret`. Call `rememberLink` once the server has accepted it.
 */
export function useSecret(id: string): string | undefined {
  useStore(tabLinks);
  useStore(knownLinks);
  function consumeFragment(): void {
    const secret = readFragment("key");
    if (secret === undefined) return;
    removeFragment();
    selectLink({ id, secret });
  }
  useLayoutEffect(consumeFragment);
  // Pasting a link into a tab that already shows its page changes only the fragment.
  useWindowEvent("hashchange", consumeFragment);
  return readFragment("key") ?? findSecret(id);
}
