import { Store } from "@peaches/client/store";
import type { ComponentType, ReactElement } from "react";
import { LoadingPage } from "./MessagePage";
import { useStore } from "./use-store";

type LoadResult<Props> = { readonly Page: ComponentType<Props> } | { readonly error: unknown };

type LazyPage<Props> = ComponentType<Props> & {
  /** Starts the download. If it fails, rendering the page tries again. */
  preload(): Promise<void>;
};

/** Like `lazy`, but it does not suspend, since React shows a `Suspense` fallback for at least 300 ms. */
export function lazyPage<Props extends object>(
  load: () => Promise<{ readonly default: ComponentType<Props> }>,
): LazyPage<Props> {
  const result = new Store<LoadResult<Props> | undefined>(undefined);
  let loading: Promise<void> | undefined;
  const loadPage = async (): Promise<void> => result.set({ Page: (await load()).default });

  function PageLoader(props: Props): ReactElement {
    const loaded = useStore(result);
    if (!loaded) {
      startLoading();
      return <LoadingPage />;
    }
    if ("error" in loaded) throw loaded.error;
    return <loaded.Page {...props} />;
  }

  function startLoading(): void {
    loading ??= loadPage().catch((error: unknown) => result.set({ error }));
  }

  return Object.assign(PageLoader, { preload: () => loadPage().catch(() => undefined) });
}
