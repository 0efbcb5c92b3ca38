// What the buttons and their keys do.

import type { Point, Preset } from 'tilewright';
import { call } from '../worker/client';
import { startEntry, writeAddress } from './address';
import { generatorOf, pitchOf, sizeNames } from './generator';
import { pictureOfMask } from './mask';
import { openingOptions } from './opening';
import { shown } from './shown';
import { type Options, type State, setOptions, state, withoutUnset } from './state';
import { notify, view } from './view';

/** Each tab keeps its last working settings while another is open. */
const leftBehind = new Map<string | undefined, Pick<State, 'options' | 'passes'>>();

// Back, a link and an opened file leave a tab too.
state.subscribe(({ generator }, before) => {
  if (generator === before.generator) return;
  const { problem, state: made } = shown.get();
  leftBehind.set(before.generator, problem && made.generator === before.generator ? made : before);
});

export function report(problem: Error): void {
  notify(problem.message, { lasting: true });
}

export function chooseGenerator(generator: string): void {
  const before = state.get();
  if (generator === before.generator) return;
  const { options = openingOptions[generator], passes = [] } = leftBehind.get(generator) ?? {};
  const seed = before.options.seed ?? options?.seed ?? openingOptions.path.seed;
  startEntry();
  view.set({ mode: 'map', tool: 'move', tile: undefined });
  state.set({ generator, options: { ...options, seed }, passes, source: undefined });
}

export function adoptSeed(seed: unknown): void {
  startEntry();
  setOptions({ seed });
}

export function newSeed(): void {
  if (!state.get().generator) return;
  shown.set({ busy: true });
  call('newSeed').then(adoptSeed, (problem) => shown.set({ busy: false, problem }));
}

/** The seed, the size and the visitor's tiles carry over to a preset that does not set them. */
export function optionsWith(preset: Preset, options: Options): Options {
  const { seed, width, height, columns, rows, tiles, weights, requiredTile } = options;
  const kept = { seed, width, height, columns, rows, tiles, weights, requiredTile };
  return withoutUnset({ ...kept, ...preset.options });
}

export function choosePreset(preset: Preset): void {
  startEntry();
  state.set({ options: optionsWith(preset, state.get().options) });
}

/** Changes the width (axis 0) or the height. A point in the far half keeps to the far edge. */
export function resize(axis: 0 | 1, size: number | undefined): void {
  const { options } = state.get();
  const { scene, state: made } = shown.get();
  const generator = generatorOf(state.get());
  const name = sizeNames(generator)[axis];
  const patch: Options = { [name]: size };
  if (scene && generator && made.generator === generator.name) {
    if (options.mask) patch.mask = pictureOfMask(options.mask, scene);
    const key = axis === 0 ? 'x' : 'y';
    const before = scene.level.recipe?.options?.[name] as number;
    const pitch = pitchOf(scene);
    for (const { name, kind } of generator.options) {
      const point = made.options[name] as Point | undefined;
      if (kind !== 'point' || !point || !options[name] || !Number.isInteger(size)) continue;
      const shift = point[key] > 0.6 * before * pitch ? (size as number) - before : 0;
      const last = (size as number) * pitch - 1;
      const moved = Math.max(Math.min(point[key] + shift * pitch, last), pitch - 1);
      patch[name] = { ...(options[name] as Point), [key]: moved };
    }
  }
  setOptions(patch);
}

export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    notify('The browser would not copy. Select the text and copy it yourself.', { lasting: true });
  }
}

export async function share(): Promise<void> {
  if (await writeAddress()) await copy(location.href, 'Link copied. It opens this exact level.');
  else notify('This level is too large for a link. Export it as JSON.', { lasting: true });
}

export function toggle(extra: 'solution' | 'heat'): void {
  state.set({ [extra]: !state.get()[extra] });
}
