import type { Options } from './state';

const lake = [
  ...Array<string>(6).fill(''),
  '..............####',
  '............########',
  '...........##########',
  '...........##########',
  '............#########',
  '.............######',
  '..............###',
];

/** What each generator shows first, in the order of the tabs. */
export const openingOptions: Record<string, Options> = {
  path: {
    seed: 'amber-fox',
    width: 32,
    height: 18,
    goal: { x: 30, y: 9 },
    mask: Array.from({ length: 18 }, (_, y) => (lake[y] ?? '').padEnd(32, '.')).join('\n'),
  },
  dungeon: { width: 60, height: 36 },
  walk: { width: 72, height: 42 },
  cave: { width: 72, height: 42 },
  maze: { columns: 28, rows: 16 },
};
