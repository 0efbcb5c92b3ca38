import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { describe, expect, test } from 'vitest';
import { cli, scratchFolder } from './support/cli.mjs';
import { errorOf } from './support/errors.mjs';
import { writeFiles } from './support/packed.mjs';

const tw = await load();
const { options } = tw.describe().generators.find(({ name }) => name === 'maze');
const algorithms = options.find(({ name }) => name === 'algorithm').choices;

test.each(algorithms)('%s makes a perfect maze of 1,000×1,000 cells', (algorithm) => {
  const level = tw.generate('maze', { seed: 1, columns: 1000, rows: 1000, algorithm });
  const { reached, steps } = tw.farthest(level, level.start);
  expect([reached, level.stats.floor]).toEqual([1_999_999, 1_999_999]);
  expect(steps).toBe(level.stats.solutionLength);
});

test('wilson gives up on a mask that is one endless corridor, and offers what works', () => {
  const side = 301;
  const mask = new Uint8Array(side * side);
  for (let y = 1; y < side; y += 2) {
    mask.fill(1, y * side, (y + 1) * side);
    mask[y * side + (y % 4 === 1 ? side - 1 : 0)] = 0;
  }
  const request = { seed: 1, columns: side, rows: side, mask, algorithm: 'wilson' };
  const { code, fixes } = errorOf(() => tw.generate('maze', request));
  expect(code).toBe('gave-up');
  expect(tw.generate('maze', { ...request, ...fixes[0].options }).stats.deadEnds).toBe(2);
});

describe('maze --config', () => {
  const config = (outputFile, size = 'WIDTH=12\nHEIGHT=9') =>
    `${size}\nENTRY=0,0\nEXIT=4,3\nPERFECT=False\nSEED=7\nOUTPUT_FILE=${outputFile}\n`;

  function run(files, flags = [], cwd = scratchFolder()) {
    writeFiles(cwd, files);
    const read = (name) => readFileSync(path.join(cwd, name), 'utf8');
    return { ...cli(['maze', '--config', 'config.txt', ...flags], { cwd }), cwd, read };
  }

  test('writes the maze that the package gives, and solve finds no fault in it', () => {
    const { status, cwd, read } = run({ 'config.txt': config('out/maze.txt') });
    expect(status).toBe(0);
    const level = tw.generate('maze', tw.parseMazeConfig(config('m')).options);
    expect(read('out/maze.txt')).toBe(tw.format(level, 'hex'));
    expect(cli(['solve', 'out/maze.txt'], { cwd }).status).toBe(0);
  });

  test('says why the logo is left out', () => {
    const { status, stderr, read } = run({ 'config.txt': config('m', 'WIDTH=8\nHEIGHT=7') });
    expect([status, read('m').includes('F')]).toEqual([0, false]);
    expect(stderr).toContain('logo is left out');
  });

  test('leaves an old maze alone when the config is faulty', () => {
    const { status, stderr, read } = run({ 'config.txt': config('m', 'WIDTH=12'), m: 'old' });
    expect([status, read('m')]).toEqual([1, 'old']);
    expect(stderr).toContain('HEIGHT');
  });

  test('takes --seed over the config, but no flag that could break the rules', () => {
    const files = { 'config.txt': config('m') };
    expect(run(files, ['--seed', '8']).read('m')).not.toBe(run(files).read('m'));
    expect(run(files, ['--braid', '0']).stderr).toContain('--braid cannot go with --config');
  });

  test('does not write over its own config', () => {
    const { status, read } = run({ 'config.txt': config('./config.txt') });
    expect([status, read('config.txt')]).toEqual([1, config('./config.txt')]);
  });

  test.each(['../kept', 'folder/new/maze.txt', 'file'])('keeps %s from leading outside', (name) => {
    const outside = scratchFolder();
    const cwd = path.join(outside, 'work');
    writeFiles(outside, { kept: 'old' });
    mkdirSync(cwd);
    symlinkSync(outside, path.join(cwd, 'folder'));
    symlinkSync(path.join(outside, 'kept'), path.join(cwd, 'file'));
    const { status, stderr, read } = run({ 'config.txt': config(name) }, [], cwd);
    expect([status, read('../kept')]).toEqual([1, 'old']);
    expect(stderr).toMatch(/OUTPUT_FILE.*inside the working folder/);
    expect(readdirSync(outside)).toEqual(['kept', 'work']);
  });

  test('does not write through a link to a file that is not there yet', () => {
    const [cwd, outside] = [scratchFolder(), scratchFolder()];
    symlinkSync(path.join(outside, 'new'), path.join(cwd, 'm'));
    run({ 'config.txt': config('m') }, [], cwd);
    expect(existsSync(path.join(outside, 'new'))).toBe(false);
  });
});

test('solve lists every fault of a hex maze', () => {
  const { status, stderr } = cli(['solve', '-'], { input: '9137\n802B\nC444\n\n0,0\n1,0\nSEN\n' });
  expect(status).toBe(1);
  for (const fault of ['disagree', 'outer wall', '3x3', 'cut off', 'not the shortest']) {
    expect(stderr).toContain(fault);
  }
});
