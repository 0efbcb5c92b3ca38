import type { Description } from 'tilewright';
import type { Problem } from '../worker/problem';
import type { Scene } from './scene';
import { openingState, type State } from './state';
import { createStore, usePart } from './store';

/** The worker's answers. The last good scene stays through a slow job or a refusal. */
export type Shown = {
  description?: Description;
  scene?: Scene;
  /** The state that made `scene`. */
  state: State;
  /** Why the latest state has no scene. */
  problem?: Problem;
  busy: boolean;
};

export const shown = createStore<Shown>({ state: openingState, busy: true });

export function useScene(): Scene | undefined {
  return usePart(shown, ({ scene }) => scene);
}

/** For controls that wait for the first level, and need not render again for each later one. */
export function useHasScene(): boolean {
  return usePart(shown, ({ scene }) => scene !== undefined);
}
