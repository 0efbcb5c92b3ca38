import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { expect, test } from 'vitest';
import { sharedData } from './shared.mjs';

const tw = await load();
const folder = path.join(sharedData, 'movingai');
const read = (name) => readFileSync(path.join(folder, name), 'utf8');
const maps = readdirSync(folder).filter((name) => name.endsWith('.map'));

function scenariosOf(map) {
  const rows = read(`${map}.scen`).trim().split(/\r?\n/).slice(1);
  return rows.map((row) => {
    const [x, y, goalX, goalY, length] = row.trim().split(/\s+/).slice(4).map(Number);
    return { from: { x, y }, to: { x: goalX, y: goalY }, length };
  });
}

/** The length of a way, or NaN if a step jumps, enters a wall or cuts a corner. */
function walkedLength({ width, cells }, points) {
  let length = 0;
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    const step = Math.hypot(a.x - b.x, a.y - b.y);
    const isClear =
      !cells[b.y * width + b.x] && !cells[a.y * width + b.x] && !cells[b.y * width + a.x];
    length += isClear && step < 2 ? step : Number.NaN;
  }
  return length;
}

function expectOptimal(grid, { from, to, length }, options) {
  const { points, cost } = tw.findPath(grid, from, to, { diagonals: 'noCutting', ...options });
  expect([points[0], points.at(-1)]).toEqual([from, to]);
  expect(Math.abs(cost - length)).toBeLessThanOrEqual(0.001 + 1e-5 * length);
  expect(walkedLength(grid, points)).toBeCloseTo(cost, 6);
}

test('all the scenarios are there', () => {
  expect(maps.flatMap(scenariosOf)).toHaveLength(2260);
});

test.each(maps)('every scenario of %s has its published optimal length', (map) => {
  const grid = tw.parse(read(map), 'map');
  for (const scenario of scenariosOf(map)) expectOptimal(grid, scenario);
});

test.each(maps)('so does every tenth scenario of %s with a cost of 1 for each cell', (map) => {
  const grid = tw.parse(read(map), 'map');
  const costs = new Uint8Array(grid.cells.length).fill(1);
  for (const [index, scenario] of scenariosOf(map).entries()) {
    if (index % 10 === 0) expectOptimal(grid, scenario, { costs });
  }
});
