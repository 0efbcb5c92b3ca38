import type { Recipe } from 'tilewright';
import { generatorOf, sizeNames } from './generator';
import { resized } from './mask';
import type { Options, State } from './state';

const recipeVersion = 1;
const mostCells = 2 ** 24;

/** The painted cells outlive a change of size, so they are cut or padded to it here. */
function withFittedMask(state: State): Options {
  const { mask, ...others } = state.options;
  if (typeof mask !== 'string') return state.options;
  const generator = generatorOf(state);
  const [width, height] = sizeNames(generator).map(
    (name) => others[name] ?? generator?.options.find((option) => option.name === name)?.default,
  ) as number[];
  if (width === undefined || height === undefined) return state.options;
  // Without the mask, the package refuses a bad size in its own words.
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) return others;
  if (width * height > mostCells) return others;
  const fitted = resized(mask, { width, height });
  return /[^.\n]/.test(fitted) ? { ...others, mask: fitted } : others;
}

/** What the worker is asked to make. */
export function requestOf(state: State): Recipe {
  const { generator, source, passes } = state;
  const start = generator ? { generator, options: withFittedMask(state) } : { source };
  return { version: recipeVersion, ...start, passes };
}

/** The state that asks for exactly this recipe. */
export function stateOf(recipe: Recipe): Omit<State, 'solution' | 'heat'> {
  const { generator, options = {}, source, passes = [] } = recipe;
  return { generator, options, source, passes };
}
