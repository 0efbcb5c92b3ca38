// The files in tests/data/stored stand for what users have saved, and are never written again.

import { readFileSync } from 'node:fs';
import { load } from 'tilewright';
import { expect, test } from 'vitest';

const tw = await load();
const stored = (name) => readFileSync(new URL(`../data/stored/${name}`, import.meta.url), 'utf8');

test('recipes of version 1 give their levels, with masks, tiles, passes and own grids', () => {
  const recipes = JSON.parse(stored('recipes-v1.json'));
  expect(recipes).toHaveLength(8);
  for (const recipe of recipes) {
    expect(tw.fingerprint(tw.generate(recipe))).toBe(recipe.fingerprint);
    expect(tw.fingerprint(tw.parse(JSON.stringify(recipe)))).toBe(recipe.fingerprint);
  }
});

test('a saved tile opens whole', () => {
  const tile = tw.parseTile(stored('tile-v1.md'));
  expect(tile).toMatchObject({ title: 'Pont élevé', width: 5, height: 2, weight: 2.5 });
  expect(tile.path.map(({ x, y }) => `${x}${y}`).join(' ')).toBe('01 11 10 20 30 31 41');
  expect(tile.notes).toContain('château');
});
