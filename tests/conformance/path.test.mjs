import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../package/support/cli.mjs';
import { packedProject } from '../package/support/packed.mjs';
import { sharedData } from './shared.mjs';

const project = packedProject();
const plain = path.join(sharedData, 'tiles/plain');

test.each([
  ['left-to-right', [], /^\(0,5\) ENTRY/, /^\(19,\d\) EXIT/],
  ['right-to-left', ['-rtl'], /^\(19,5\) ENTRY/, /^\(0,\d\) EXIT/],
  ['top-to-bottom', ['-ttb'], /^\(10,0\) ENTRY/, /^\(\d+,9\) EXIT/],
  ['bottom-to-top', ['-btt'], /^\(10,9\) ENTRY/, /^\(\d+,0\) EXIT/],
])('the packed package lays the plain tiles %s', (direction, flags, first, last) => {
  const args = ['--no', '--', 'tilewright', 'path', '-tiles', plain, '-seed', '1', ...flags];
  const report = execFileSync('npx', args, { cwd: project, encoding: 'utf8' });
  expect(report).toContain('Tiles loaded: 8\n');
  expect(report).toContain(`Direction:    ${direction}\n`);
  const waypoints = report.split('Path waypoints:')[1].trim().split(/\n */);
  expect(waypoints[0]).toMatch(first);
  expect(waypoints.at(-1)).toMatch(last);
});

test.each(readdirSync(plain))('%s is built in, unchanged', (name) => {
  const textIn = (folder) => readFileSync(path.join(folder, name), 'utf8');
  expect(textIn(path.join(root, 'tiles'))).toBe(textIn(plain));
});
