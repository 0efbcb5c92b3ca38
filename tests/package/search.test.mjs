import { load } from 'tilewright';
import { describe, expect, test } from 'vitest';
import { errorOf } from './support/errors.mjs';

const tw = await load();
const at = (x, y) => ({ x, y });

function gridOf(...rows) {
  const cells = Uint8Array.from(rows.join(''), (letter) => '.#'.indexOf(letter));
  return { width: rows[0].length, height: rows.length, cells };
}

describe('findPath', () => {
  test('gives every cell and the cost as plain data', () => {
    expect(tw.findPath(gridOf('.#', '..'), at(0, 0), at(1, 1))).toStrictEqual({
      points: [at(0, 0), at(0, 1), at(1, 1)],
      cost: 2,
    });
    expect(tw.findPath(gridOf('.'), at(0, 0), at(0, 0))).toEqual({ points: [at(0, 0)], cost: 0 });
  });

  test('gives null when there is no way, and a diagonal costs the root of two', () => {
    const grid = gridOf('.#', '#.');
    expect(tw.findPath(grid, at(0, 0), at(1, 1), { diagonals: 'noCutting' })).toBeNull();
    expect(tw.findPath(grid, at(0, 0), at(1, 1), { diagonals: 'always' }).cost).toBe(Math.SQRT2);
  });

  test('leaves the map alone, repeats itself and sees later edits', () => {
    const grid = gridOf('...', '...');
    const first = tw.findPath(grid, at(0, 0), at(2, 0));
    expect(tw.findPath(grid, at(0, 0), at(2, 0))).toEqual(first);
    expect(grid).toEqual(gridOf('...', '...'));
    grid.cells[1] = 1;
    expect([first.cost, tw.findPath(grid, at(0, 0), at(2, 0)).cost]).toEqual([2, 4]);
  });

  test.each([Array, Uint8Array, Int16Array, Int32Array, Uint32Array, Float32Array, Float64Array])(
    'takes costs as %o',
    (Kind) => {
      const costs = Kind.from([1, 9, 1, 1, 2, 1]);
      expect(tw.findPath(gridOf('...', '...'), at(0, 0), at(2, 0), { costs }).cost).toBe(5);
    },
  );

  test("takes points that carry the caller's own data", () => {
    const hero = { x: 0, y: 0, draw() {} };
    hero.self = hero;
    expect(tw.findPath(gridOf('..'), hero, at(1, 0)).cost).toBe(1);
    expect([...tw.distances(gridOf('..'), [hero])]).toEqual([0, 1]);
  });

  test.each([
    [at(3, 0), {}, 'invalid-input', 'to (3,0) is outside'],
    [at(1, 0), {}, 'invalid-input', 'to (1,0) is in a wall'],
    [at(0.5, 0), {}, 'invalid-input', 'to.x'],
    [undefined, {}, 'invalid-input', 'to '],
    [at(2, 0), { costs: [1, 1] }, 'invalid-option', 'costs has 2 entries'],
    [at(2, 0), { costs: [1, 1, -1] }, 'invalid-option', '-1 at (2,0)'],
    [at(2, 0), { costs: [1, 1, Number.NaN] }, 'invalid-option', 'NaN'],
    [at(2, 0), { costs: Float32Array.of(1, 1, 1 / 0) }, 'invalid-option', 'Infinity at (2,0)'],
    [at(2, 0), { costs: [1, 1, '2'] }, 'invalid-option', 'costs'],
    [at(2, 0), { diagonals: true }, 'invalid-option', 'noCutting'],
    [at(2, 0), { diagonal: 'always' }, 'invalid-option', 'Did you mean diagonals?'],
  ])('refuses %o with %o', (to, options, code, words) => {
    const error = errorOf(() => tw.findPath(gridOf('.#.'), at(0, 0), to, options));
    expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
  });
});

test('recordSearch gives the way, the cells explored and the queue', () => {
  const options = { algorithm: 'bfs' };
  const { path, explored, trace } = tw.recordSearch(gridOf('...'), at(1, 0), at(0, 0), options);
  expect(path).toEqual({ points: [at(1, 0), at(0, 0)], cost: 1 });
  expect(explored).toEqual([at(1, 0), at(2, 0), at(0, 0)]);
  expect(trace.steps[0].next).toEqual([at(2, 0), at(0, 0)]);
  expect(tw.recordSearch(gridOf('.#.'), at(0, 0), at(2, 0)).path).toBeNull();
});

test('distances and farthest take one source or many', () => {
  const grid = gridOf('.....#.');
  expect(tw.distances(grid, at(0, 0))).toEqual(Int32Array.of(0, 1, 2, 3, 4, -1, -1));
  expect(tw.distances(grid, [at(0, 0), at(4, 0)])).toEqual(Int32Array.of(0, 1, 2, 1, 0, -1, -1));
  expect(tw.farthest(grid, at(2, 0))).toEqual({ x: 0, y: 0, steps: 2, reached: 5 });
  expect(tw.farthest(grid, [at(0, 0), at(4, 0)])).toMatchObject({ x: 2, steps: 2 });
});

test.each(tw.describe().generators.map(({ name }) => name))(
  'solve and heat agree with the stated length of a %s',
  (generator) => {
    for (let seed = 0; seed < 20; seed++) {
      const level = tw.generate(generator, { seed });
      const { points, cost } = tw.solve(level);
      expect([points[0], points.at(-1)]).toEqual([level.start, level.exit]);
      expect([cost, points.length - 1]).toEqual(Array(2).fill(level.stats.solutionLength));
      expect(tw.heat(level)[level.exit.y * level.width + level.exit.x]).toBe(cost);
    }
  },
);
