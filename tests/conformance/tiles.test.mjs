import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { expect, test } from 'vitest';
import { cli } from '../package/support/cli.mjs';
import { sharedData } from './shared.mjs';

const tw = await load();
const folder = (name) => path.join(sharedData, 'tiles', name);
const read = (name) => readFileSync(folder(name), 'utf8');

test.each(readdirSync(folder('plain')))('%s is written back byte for byte', (name) => {
  expect(tw.formatTile(tw.parseTile(read(`plain/${name}`)))).toBe(read(`plain/${name}`));
});

test.each(readdirSync(folder('as-typed')))("%s gives small-wave's path", (name) => {
  const tile = tw.parseTile(read(`as-typed/${name}`));
  const { title, width, height, path: cells } = tw.parseTile(read('plain/small-wave.md'));
  expect(tile).toMatchObject({ title, width, height, path: cells });
  expect(tw.parseTile(tw.formatTile(tile))).toEqual(tile);
});

/** What expected.tsv asks of each message, and text that the line it points at must hold. */
const expected = {
  'gap.md': [/from \(2,3\) to \(2,1\)/, '- x: 2'],
  'wrong-corner.md': [/\(2,3\) should be CORNER_NW/, 'CORNER_SE'],
  'unknown-type.md': [/STRAIT_V.*ENTRY, EXIT, STRAIGHT_H.*CROSS/, 'STRAIT_V'],
  'exit-inside.md': [/EXIT must be on x = 7/, '- x: 6'],
  'unclosed.md': [/closing --- is missing/, '---'],
  'duplicate-key.md': [/x is given twice/, 'x: 2'],
  'fraction.md': [/3\.5 is not a whole number/, '3.5'],
  'art-disagrees.md': [/the art is empty at \(2,2\), which is on the path/, '.......'],
};

test('each broken file gets the message that expected.tsv asks for', () => {
  const { stderr } = cli(['tiles', 'check', '.'], { cwd: folder('broken') });
  const rows = read('broken/expected.tsv').trim().split('\n').slice(1);
  for (const [name] of rows.map((row) => row.split('\t'))) {
    const [cause, onLine] = expected[name];
    const [, line, message] = new RegExp(`${name}:(\\d+): (.*)`).exec(stderr);
    expect(message).toMatch(cause);
    expect(read(`broken/${name}`).split('\n')[line - 1]).toContain(onLine);
  }
});
