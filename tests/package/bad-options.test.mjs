// Driven by describe(), so a new option is tested with no change here.

import { load } from 'tilewright';
import { describe, expect, test } from 'vitest';
import { errorOf } from './support/errors.mjs';

const tw = await load();
const { generators, passes, queries } = tw.describe();
const level = tw.generate('cave', { seed: 1, width: 24, height: 16 });
const { start, exit } = level;

const never = [null, Number.NaN, Infinity, -Infinity, () => 1, new Date(0), Symbol('s')];
const notText = [[1], { a: 1 }, true];
const badOfKind = {
  integer: ['3', 2.7, 2 ** 32 + 5, -(2 ** 32) + 5, ...notText],
  number: ['0.5', ...notText],
  boolean: ['true', 0, 1, [true]],
  choice: ['no-such-choice', 0, ...notText],
  text: [3, ...notText],
  seed: [2.7, 2 ** 53, 'x'.repeat(1025), ...notText],
  point: [
    '1,1',
    [1, 1],
    { x: 1 },
    { x: 1.5, y: 1 },
    { x: 1, y: Number.NaN },
    { x: 2 ** 32 + 1, y: 1 },
    { x: -1, y: -1 },
  ],
  mask: [7, true, new Uint8Array(1), { packed: '?' }, '..\n.'],
  custom: [true, 2.7, [null]],
};

function badValues({ kind, min, max }) {
  const outOfRange = [min - 1, max + 1].filter(Number.isFinite);
  return [...never, ...badOfKind[kind], ...outOfRange];
}

const world = { width: 50, height: 50 };
const queryCalls = {
  findPath: (options) => tw.findPath(level, start, exit, options),
  fieldOfView: (options) => tw.fieldOfView(level, start, options),
  canSee: (options) => tw.canSee(level, start, exit, options),
  newFlock: (options) => tw.newFlock({ ...world, seed: 1, ...options }),
  stepFlock: (options) => tw.stepFlock(new Float32Array([1, 2, 0, 1]), { ...world, ...options }),
  stepEnemies: (options) => tw.stepEnemies(level, [], start, options),
  format: (options) => tw.format(level, 'autotile' in options ? 'tmj' : 'svg', options),
  parse: (options) => tw.parse('###\nS.E\n###', 'text', options),
  outlines: (options) => tw.outlines(level, options),
  autotile: (options) => tw.autotile(level, options),
  tileset: (options) => tw.tileset(options),
  newGame: (options) => tw.newGame({ seed: 1, ...options }),
};

const subjects = [
  ...generators.map((each) => [
    each.name,
    each,
    (options) => tw.generate(each.name, { seed: 1, ...options }),
  ]),
  ...passes.map((each) => [each.name, each, (options) => tw.apply(level, each.name, options)]),
  ...queries.map((each) => [each.name, each, queryCalls[each.name]]),
];

describe.each(subjects)('%s', (_name, { options }, call) => {
  test('refuses each bad value by name, and then works as before', () => {
    const before = call({});
    for (const option of options) {
      for (const value of badValues(option)) {
        const context = `${option.name}: ${String(value)}`;
        const error = errorOf(() => call({ [option.name]: value }), context);
        expect(error.code, context).toMatch(/^(invalid-option|limit)$/);
        expect(error.option, context).toBe(option.name);
        expect(error.message, context).toContain(option.name);
      }
    }
    expect(call({})).toStrictEqual(before);
  });

  test('refuses a misspelt name and offers the right one', () => {
    expect(errorOf(() => call({ nonsense: 1 })).option).toBe('nonsense');
    for (const { name } of options) {
      const error = errorOf(() => call({ [name.toUpperCase()]: 1 }));
      expect(error.code).toBe('invalid-option');
      expect(error.message).toContain(`Did you mean ${name}?`);
    }
  });
});
