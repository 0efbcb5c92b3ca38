import { useLayoutEffect, useState } from 'preact/hooks';

/** An immutable object that is replaced as a whole, and tells its subscribers at once. */
export interface Store<Value> {
  get(): Value;
  set(patch: Partial<Value>): void;
  /** Gives the function that ends the subscription. */
  subscribe(listener: (value: Value, before: Value) => void): () => void;
}

export function createStore<Value extends object>(initial: Value): Store<Value> {
  let value = initial;
  const listeners = new Set<(value: Value, before: Value) => void>();
  return {
    get: () => value,
    set(patch) {
      const before = value;
      const keys = Object.keys(patch) as (keyof Value)[];
      if (keys.every((key) => patch[key] === before[key])) return;
      value = { ...before, ...patch };
      for (const listener of [...listeners]) listener(value, before);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The store's value. The component renders again when it changes. */
export function useStore<Value>(store: Store<Value>): Value {
  const [, render] = useState(store.get());
  useLayoutEffect(() => {
    render(store.get());
    return store.subscribe(render);
  }, [store]);
  return store.get();
}
