// What the page needs to know of a generator, all of it from `describe()`.

import type { GeneratorDescription } from 'tilewright';
import type { Scene } from './scene';
import { shown } from './shown';

export function generatorOf(named: { generator?: string }): GeneratorDescription | undefined {
  return shown.get().description?.generators.find(({ name }) => name === named.generator);
}

/** The names of the options for the size across and down. A generator need not have them. */
export function sizeNames(generator?: GeneratorDescription): [string, string] {
  return generator?.options.find(({ sizedBy }) => sizedBy)?.sizedBy ?? ['width', 'height'];
}

/** The level's cells across one cell of its mask: a maze's size leaves out the walls. */
export function pitchOf({ level: { width, recipe } }: Scene): number {
  const [across] = sizeNames(recipe && generatorOf(recipe));
  return width === 2 * Number(recipe?.options?.[across]) + 1 ? 2 : 1;
}
