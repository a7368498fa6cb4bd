import type { Signal, Store } from "@peaches/client/store";
import { useEffect, useEffectEvent, useSyncExternalStore } from "react";

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get);
}

export function useSignal<Value>(
  signal: Pick<Signal<Value>, "subscribe">,
  listener: (value: Value) => void,
): void {
  const onValue = useEffectEvent(listener);
  useEffect(() => signal.subscribe((value) => onValue(value)), [signal]);
}
