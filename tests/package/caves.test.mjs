import { Cell, load } from 'tilewright';
import { expect, test } from 'vitest';
import { cli } from './support/cli.mjs';
import { errorOf } from './support/errors.mjs';

const tw = await load();

test('cellsOf lists the cells of a raw walk', () => {
  const options = { seed: 1, width: 30, height: 20, targetFill: 0.25, smooth: 0, connect: false };
  const walk = tw.generate('walk', options);
  const cells = tw.cellsOf(walk);
  expect(cells).toHaveLength(150);
  expect(cells.every(({ x, y }) => walk.cells[y * 30 + x] === Cell.floor)).toBe(true);
  expect(tw.cellsOf(walk, 'wall')).toHaveLength(450);
  expect(tw.cellsOf(walk, Cell.floor)).toEqual(cells);
});

test.each(['lava', 5, -1, 0.5, Number.NaN, null])('cellsOf refuses the kind %s', (kind) => {
  const grid = { width: 1, height: 1, cells: Uint8Array.of(0) };
  expect(errorOf(() => tw.cellsOf(grid, kind)).message).toContain('kind');
});

test.each(tw.describe().passes)(
  '$name leaves its input alone and replays from JSON',
  ({ name }) => {
    const { width, height, cells } = tw.generate('cave', { seed: 2, smooth: 0, connect: false });
    const copy = cells.slice();
    const result = tw.apply({ width, height, cells }, name);
    expect(cells).toEqual(copy);
    expect(result.cells).not.toEqual(copy);
    expect(tw.generate(JSON.parse(JSON.stringify(result.recipe)))).toEqual(result);
  },
);

test('after a pass, the solutionLength of a path level still follows its route', () => {
  const level = tw.generate('path', {
    seed: 8,
    width: 14,
    height: 8,
    minLength: 37,
    maxLength: 37,
  });
  const tidied = tw.apply(level, 'removeSpecks');
  expect(tw.findPath(tidied, tidied.start, tidied.exit).cost).toBeLessThan(37);
  expect([tidied.stats.solutionLength, tw.solve(tidied).cost]).toEqual([37, 37]);
});

test.each(['walk', 'cave'])('a %s of a million cells is one region', (generator) => {
  const level = tw.generate(generator, { seed: 3, width: 1000, height: 1000 });
  const steps = tw.distances(level, level.start);
  expect(steps.reduce((reached, step) => reached + (step >= 0), 0)).toBe(level.stats.floor);
  expect(steps[level.exit.y * 1000 + level.exit.x]).toBe(level.stats.solutionLength);
});

test.each([
  ['walk', 'mines'],
  ['cave', 'lakes'],
])('the command %s gives the package’s level', (generator, preset) => {
  const { stdout } = cli([generator, '--seed', '4', '--preset', preset, '--format', 'json']);
  const level = tw.generate(generator, { seed: 4, preset });
  expect(tw.fingerprint(tw.parse(stdout))).toBe(tw.fingerprint(level));
});
