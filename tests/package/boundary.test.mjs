import { runInNewContext } from 'node:vm';
import { load } from 'tilewright';
import { expect, test } from 'vitest';
import { catalogueRecipes } from '../catalogue/catalogue.mjs';
import { errorOf } from './support/errors.mjs';

const tw = await load();
const generators = tw.describe().generators.map((generator) => generator.name);

test('Node gives every level of the seed catalogue', () => {
  const recipes = catalogueRecipes();
  expect(recipes.length).toBeGreaterThan(100);
  for (const recipe of recipes)
    expect(tw.fingerprint(tw.generate(recipe))).toBe(recipe.fingerprint);
});

test.each(generators)('a %s level is plain data that outlives the growth of memory', (name) => {
  const level = tw.generate(name, { seed: 'plain' });
  const clone = structuredClone(level);
  expect(level.cells.buffer.byteLength).toBe(level.width * level.height);
  tw.generate('dungeon', { width: 2000, height: 2000, rooms: 2 });
  expect(level).toStrictEqual(clone);
  expect(tw.generate(JSON.parse(JSON.stringify(level.recipe)))).toStrictEqual(level);
  // A recording's level crosses key by key, and a plain one as packed words.
  expect(tw.record(name, { seed: 'plain' }).level).toStrictEqual(level);
});

test('a missing seed is picked, differs between calls and is kept in the recipe', () => {
  const levels = Array.from({ length: 5 }, () => tw.generate('dungeon', { seed: undefined }));
  expect(new Set(levels.map(tw.fingerprint)).size).toBe(5);
  expect(levels[0].recipe.options.seed).toMatch(/^[a-z]+-[a-z]+-\d+$/);
  expect(tw.generate(levels[0].recipe)).toStrictEqual(levels[0]);
});

test('a seed is the same as a number, a bigint or text, and any text survives', () => {
  const printOf = (seed) => tw.fingerprint(tw.generate('dungeon', { seed }));
  expect(new Set([2 ** 40, 2n ** 40n, '1099511627776'].map(printOf)).size).toBe(1);
  for (const seed of ['', '\ufeffé🏰', '__proto__', 'a\0b', 'x'.repeat(32), 'long '.repeat(99)]) {
    expect(tw.generate('dungeon', { seed }).recipe.options.seed).toBe(seed);
  }
});

test("the caller's own data on a level is left alone, and arrays of any realm or offset work", () => {
  const level = tw.generate('dungeon', { seed: 1 });
  const print = tw.fingerprint(level);
  level.self = level;
  expect(tw.fingerprint(level)).toBe(print);
  const padded = new Uint8Array(level.cells.length + 3);
  padded.set(level.cells, 3);
  const foreign = runInNewContext('Uint8Array').from(level.cells);
  for (const cells of [
    padded.subarray(3),
    foreign,
    [...level.cells],
    Uint16Array.from(level.cells),
  ]) {
    expect(tw.fingerprint({ ...level, cells })).toBe(print);
  }
  level.cells[0] = 0;
  expect(tw.fingerprint(level)).not.toBe(print);
});

test('long lists of numbers cross unchanged', () => {
  const level = tw.generate('cave', { seed: 1, width: 300, height: 300 });
  const cells = [...level.cells];
  expect(tw.fingerprint({ ...level, cells })).toBe(tw.fingerprint(level));
  const costs = cells.map((_, index) => 1 + (index % 7) / 3);
  const costOf = (costs) => tw.findPath(level, level.start, level.exit, { costs }).cost;
  expect(costOf(costs)).toBe(costOf(Float64Array.from(costs)));
  for (const stray of [0.5, 256, '1', undefined]) {
    const error = errorOf(() => tw.fingerprint({ ...level, cells: cells.with(70_000, stray) }));
    expect(error.message).toContain('cells[70000]');
  }
});

test.each(generators)("a %s level's lists cross packed as they do key by key", (name) => {
  const level = tw.generate(name, { seed: 1 });
  const marker = { kind: 'coffre é', ...level.start };
  const textWith = (last) => tw.format({ ...level, markers: [...level.markers, last] }, 'json');
  // An id that is left out has to be defaulted, so that level is not packed.
  expect(textWith({ ...marker, id: 0 })).toBe(textWith(marker));
});

test("a fault in a level's lists is named", () => {
  const path = tw.generate('path', { seed: 1 });
  const [route] = path.routes;
  const faults = [
    [{ markers: [null] }, 'markers[0]'],
    [{ markers: [{ kind: 7, x: 1, y: 1, id: 1 }] }, 'markers[0].kind'],
    [{ rooms: [{ x: 0.5, y: 1, width: 1, height: 1 }] }, 'rooms[0].x'],
    [{ rooms: null }, 'rooms'],
    [{ roomGraph: null }, 'roomGraph'],
    [{ routes: [{ ...route, points: 'none' }] }, 'routes[0].points'],
    [{ routes: [{ ...route, waypoints: [{ ...route.waypoints[0], type: 'UP' }] }] }, 'type must'],
  ];
  for (const [change, words] of faults)
    expect(errorOf(() => tw.fingerprint({ ...path, ...change })).message).toContain(words);
});

test('control characters survive JSON, whose escapes the module spells itself', () => {
  const seed = String.fromCharCode(...Array(32).keys());
  const text = tw.format(tw.generate('maze', { seed }), 'json');
  expect(JSON.parse(text).recipe.options.seed).toBe(seed);
  expect(errorOf(() => tw.parse('{"a": "\x1f"}')).message).toContain('not valid JSON');
});

test("a query that takes no options refuses findPath's", () => {
  const level = tw.generate('maze', { seed: 1 });
  const options = { diagonals: 'always' };
  for (const query of [tw.distances, tw.farthest])
    expect(errorOf(() => query(level, level.start, options)).option).toBe('diagonals');
  for (const query of [tw.solve, tw.heat]) {
    expect(errorOf(() => query(level, options)).option).toBe('diagonals');
    expect([level].map(query)).toStrictEqual([query(level)]);
  }
});

test('a cycle, a Map and a function are refused, and a getter may call the package', () => {
  const cycle = {};
  cycle.seed = cycle;
  expect(errorOf(() => tw.generate('dungeon', cycle)).code).toBe('limit');
  expect(errorOf(() => tw.generate('dungeon', new Map())).code).toBe('invalid-option');
  expect(errorOf(() => tw.generate('dungeon', { seed: () => 1 })).option).toBe('seed');
  const options = {
    width: 33,
    get seed() {
      return tw.generate('dungeon', { seed: 5 }).recipe.options.seed;
    },
  };
  expect(tw.generate('dungeon', options)).toStrictEqual(
    tw.generate('dungeon', { width: 33, seed: 5 }),
  );
});
