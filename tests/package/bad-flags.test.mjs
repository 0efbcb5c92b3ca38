// Driven by describe(), so a new option is tested with no change here.

import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { load } from 'tilewright';
import { expect, test } from 'vitest';
import { cliPath, root } from './support/cli.mjs';

const { generators, passes, queries } = (await load()).describe();
const level = path.join(root, 'tests/data/stored/level-v1.json');

const notNumbers = ['abc', 'NaN', 'Infinity', '-Infinity'];
const badOfKind = {
  integer: [...notNumbers, '2.7', String(2 ** 32 + 5)],
  number: notNumbers,
  boolean: ['maybe'],
  choice: ['no-such-choice'],
  seed: ['x'.repeat(1025)],
  point: ['1', '1.5,1', '1,NaN', `${2 ** 32 + 1},1`],
  custom: ['true', '2.7'],
};

function badValues({ kind, min, max }) {
  return [...(badOfKind[kind] ?? []), ...[min - 1, max + 1].filter(Number.isFinite)];
}

const kebab = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
const asFlag = (name, value) => [`--${kebab(name)}=${value}`];

/** The options of a query that have a flag: `without` are given as files, or not at all. */
const optionsOf = (query, ...without) =>
  queries.find(({ name }) => name === query).options.filter(({ name }) => !without.includes(name));

const subjects = [
  ...generators.map(({ name, options }) => [
    name,
    [name],
    options.filter((option) => option.name !== 'tiles'),
    asFlag,
  ]),
  ...passes.map(({ name, options }) => [
    name,
    ['convert', level],
    options,
    (option, value) => ['--pass', `${name}:${option}=${value}`],
  ]),
  ['solve', ['solve', level], optionsOf('findPath', 'costs'), asFlag],
  ['convert', ['convert', level, '--format=svg'], optionsOf('format', 'way'), asFlag],
  ['play', ['play'], optionsOf('newGame', 'level'), asFlag],
];

test.each(subjects)('%s refuses each bad flag by name', (_name, command, options, spell) => {
  const slips = [
    ['nonsense', 1],
    ...options.flatMap((option) => badValues(option).map((value) => [option.name, value])),
  ];
  const input = JSON.stringify(slips.map((slip) => [...command, ...spell(...slip)]));
  const script = path.join(root, 'tests/package/support/many-runs.mjs');
  const runs = JSON.parse(execFileSync(process.execPath, [script, cliPath], { input }));
  expect(runs).toHaveLength(slips.length);
  for (const [i, { status, stdout, stderr }] of runs.entries()) {
    const [name, value] = slips[i];
    const context = `${name}=${value}: ${stderr}`;
    expect([status, stdout], context).toEqual([1, '']);
    expect(stderr, context).toMatch(new RegExp(`^error: .*(${name}|${kebab(name)})`));
    expect(stderr, context).not.toMatch(/^\s+at /m);
  }
});
