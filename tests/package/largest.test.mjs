// What lies just inside the limits works, and what comes out can be passed back in.

import { load } from 'tilewright';
import { expect, test, vi } from 'vitest';

vi.setConfig({ testTimeout: 120_000 });

const tw = await load();
const side = 4096;

function sizeFor({ options }) {
  const countsMazeCells = options.some((option) => option.name === 'columns');
  return countsMazeCells ? { columns: 2047, rows: 2047 } : { width: side, height: side };
}

function checkUsable(level) {
  expect(tw.solve(level).cost).toBe(level.stats.solutionLength);
  const read = tw.parse(tw.format(level, 'json'));
  expect(tw.fingerprint(read)).toBe(level.recipe.fingerprint);
}

test.each(tw.describe().generators)('the largest $name is solved, saved and read', (generator) => {
  const level = tw.generate(generator.name, { seed: 1, ...sizeFor(generator) });
  expect(level.cells.length).toBeGreaterThanOrEqual((side - 1) ** 2);
  checkUsable(level);
});

test('a path of 100,000 columns is solved, saved and read', () => {
  checkUsable(tw.generate('path', { seed: 1, width: 100_000 }));
});

test('a path with nearly the most columns and steps can be passed back', () => {
  const level = tw.generate('path', { width: 999_999, height: 3, tiles: ['small-line'] });
  expect(tw.solve(level).cost).toBe(999_998);
});

test('the largest pictures are read, in glyphs of several bytes too', () => {
  const picture = (pair) => `${pair.repeat(side / 2)}\r\n`.repeat(side);
  const { width, height, cells } = tw.parse(picture('█·'));
  expect([width, height, ...cells.subarray(-2)]).toEqual([side, side, 1, 0]);
  expect(tw.parse(picture('1,0,')).cells.length).toBe(side * side);
  const walk = tw.generate('walk', { seed: 1, mask: picture('..'), steps: 9999, smooth: 0 });
  expect(walk.cells.length).toBe(side * side);
});

test('a thousand tiles make a path, and a thousand passes replay', () => {
  const builtIn = tw.builtInTiles();
  const tiles = Array.from({ length: 1000 }, (_, i) => ({
    ...builtIn[i % builtIn.length],
    title: `tile ${i}`,
  }));
  checkUsable(tw.generate('path', { seed: 1, width: 200, height: 100, tiles }));
  const passes = Array(1000).fill({ pass: 'smooth' });
  checkUsable(tw.generate({ version: 1, generator: 'cave', passes }));
});

test('a million boids fly', () => {
  const world = { width: 20_000, height: 20_000, radius: 40 };
  const boids = tw.stepFlock(tw.newFlock({ ...world, seed: 1, count: 1_000_000 }), world);
  expect(boids.length).toBe(4_000_000);
  expect(boids.every(Number.isFinite)).toBe(true);
});
