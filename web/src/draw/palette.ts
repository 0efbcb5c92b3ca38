// The map's colours are the tokens of styles/tokens.css, so the page and the canvas agree.

import { createStore } from '../state/store';

const names = [
  'page',
  'card',
  'ink',
  'muted',
  'line',
  'edge',
  'accent',
  'start',
  'grass',
  'tuft',
  'roadEdge',
  'road',
  'roadLine',
  'water',
  'waterRim',
  'waterEdge',
  'sand',
  'halo',
  'floor',
  'grid',
  'door',
  'frontier',
  'visited',
  'abandoned',
  'highlight',
] as const;

export type Palette = Record<(typeof names)[number], string> & {
  /** From near to far. */
  heat: string[];
  /** For telling routes, or keys and their locks, apart. */
  series: string[];
};

function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string) =>
    style.getPropertyValue(`--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`).trim();
  const list = (name: string) => token(name).split(/\s*,\s*/);
  const colours = Object.fromEntries(names.map((name) => [name, token(name)]));
  return { ...colours, heat: list('heat'), series: list('series') } as Palette;
}

const darkMode = matchMedia('(prefers-color-scheme: dark)');
let current: Palette | undefined;

/** Subscribe to it to draw again when the colours change. */
export const scheme = createStore({ dark: darkMode.matches });

darkMode.addEventListener('change', ({ matches }) => {
  current = undefined;
  scheme.set({ dark: matches });
});

export function palette(): Palette {
  current ??= readPalette();
  return current;
}
