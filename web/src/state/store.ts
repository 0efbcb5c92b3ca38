import { useLayoutEffect, useState } from 'preact/hooks';

/** An immutable object that is replaced as a whole, and tells its subscribers at once. */
interface Store<Value> {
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

/**
 * A part of the store's value. The component renders again only when that part changes, so `pick`
 * must depend on nothing but its argument, and must not make a new object.
 */
export function usePart<Value, Part>(store: Store<Value>, pick: (value: Value) => Part): Part {
  const [, render] = useState(() => pick(store.get()));
  useLayoutEffect(() => {
    const update = () => render(pick(store.get()));
    update();
    return store.subscribe(update);
  }, [store]);
  return pick(store.get());
}

/** The store's value. The component renders again when it changes. */
export function useStore<Value>(store: Store<Value>): Value {
  return usePart(store, (value) => value);
}
