import type { Recipe } from 'tilewright';
import { openingOptions } from './opening';
import { createStore, usePart } from './store';

export type Options = Record<string, unknown>;

/** What the visitor has asked for. The request, the link and the code all derive from it. */
export type State = {
  /** Absent for an opened file that no generator made, which `source` then holds. */
  generator?: string;
  /** Only those that were chosen, so that the others go on adapting. */
  options: Options;
  source?: Recipe['source'];
  passes: Recipe['passes'];
  solution: boolean;
  heat: boolean;
};

export const openingState: State = {
  generator: 'path',
  options: openingOptions.path,
  source: undefined,
  passes: [],
  solution: false,
  heat: false,
};

export const state = createStore(openingState);

export function useGeneratorName(): string | undefined {
  return usePart(state, ({ generator }) => generator);
}

export function withoutUnset(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

/** Puts `patch` over the options. An undefined value gives an option back to its default. */
export function setOptions(patch: Options): void {
  state.set({ options: withoutUnset({ ...state.get().options, ...patch }) });
}
