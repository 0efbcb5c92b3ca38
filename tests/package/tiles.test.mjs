import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { describe, expect, test } from 'vitest';
import { cli, root, scratchFolder } from './support/cli.mjs';
import { errorOf } from './support/errors.mjs';

const tw = await load();
const data = (name) => path.join(root, 'tests/data/tiles', name);
const waveText = readFileSync(data('plain/small-wave.md'), 'utf8');
const wave = tw.parseTile(waveText);

describe('tiles in the package', () => {
  test('a tile is plain data that survives JSON and writes its own file', () => {
    expect(wave).toMatchObject({ title: 'small-wave', width: 7, height: 5, weight: 1 });
    expect(wave.path[2]).toEqual({ x: 2, y: 3, type: 'CORNER_NW' });
    expect(tw.formatTile(JSON.parse(JSON.stringify(wave)))).toBe(waveText);
  });

  test('an error carries the file and the line', () => {
    const error = errorOf(() => tw.parseTile(waveText.replace('x: 3', 'x: 3.5'), 'a.md'));
    expect(error).toMatchObject({ code: 'invalid-input', file: 'a.md', line: 19 });
  });

  test('a hand-made tile is checked like a file, and may leave out its art', () => {
    const { title, width, height, path: cells } = wave;
    expect(tw.formatTile({ title, width, height, path: cells })).toBe(waveText);
    const broken = { ...wave, path: cells.slice(0, -1) };
    expect(errorOf(() => tw.formatTile(broken)).message).toContain('(5,3) should be EXIT');
    expect(errorOf(() => tw.generate('path', { tiles: [broken] })).option).toBe('tiles');
    expect(errorOf(() => tw.formatTile({ ...wave, width: 65 })).code).toBe('limit');
  });

  test('a refused stroke has a fix whose points make a tile', () => {
    const stroke = [
      { x: 5, y: 5 },
      { x: 8, y: 5 },
    ];
    const { fixes } = errorOf(() => tw.tileFromStroke(stroke));
    expect(tw.checkStroke(stroke)).toMatchObject({ rule: 'gap', repair: fixes[0].options.points });
    expect(tw.checkStroke(fixes[0].options.points)).toBeUndefined();
    expect(tw.tileFromStroke(fixes[0].options.points, 'line').art).toEqual(['o--o']);
  });

  test.each([
    ['text', () => tw.parseTile(Buffer.from(waveText))],
    ['tile', () => tw.formatTile(waveText)],
    ['points[0].x', () => tw.tileFromStroke([{ x: 0.5, y: 0 }])],
    ['flip', () => tw.flipTile(wave, 'diagonal')],
  ])('a bad %s is named', (name, call) => {
    expect(errorOf(call).message).toContain(`${name} must be`);
  });

  test('a folder of tileFiles gives the level that the list gives', () => {
    const tiles = tw.builtInTiles().reverse();
    const folder = scratchFolder();
    for (const { name, text } of tw.tileFiles(tiles)) writeFileSync(path.join(folder, name), text);
    const { stdout } = cli(['path', '--tiles', folder, '--seed', '1', '--format', 'json']);
    const level = tw.generate('path', { seed: 1, tiles });
    expect(tw.fingerprint(tw.parse(stdout))).toBe(tw.fingerprint(level));
  });
});

describe('tilewright tiles check', () => {
  test('passes a sound folder, and skips what is not a tile', () => {
    const folder = scratchFolder();
    writeFileSync(path.join(folder, 'Côte.MD'), waveText);
    writeFileSync(path.join(folder, 'README.md'), '# Tiles\n');
    writeFileSync(path.join(folder, '._Côte.md'), '---');
    mkdirSync(path.join(folder, 'old.md'));
    const { status, stdout, stderr } = cli(['tiles', 'check', folder]);
    expect([status, stdout]).toEqual([0, 'ok  Côte.MD  7 x 5, length 10\n1 valid, 0 broken.\n']);
    expect(stderr).toContain('README.md has no front matter');
  });

  test('reports every broken file in one run, as the path command does', () => {
    const folder = scratchFolder();
    cpSync(data('broken'), folder, { recursive: true });
    writeFileSync(path.join(folder, 'latin.md'), waveText.replace('wave', 'côte'), 'latin1');
    for (const command of [
      ['tiles', 'check'],
      ['path', '-tiles'],
    ]) {
      const { status, stderr } = cli([...command, folder]);
      expect(status).toBe(1);
      expect(stderr.match(/\.md:\d+: /g)).toHaveLength(9);
      expect(stderr).toMatch(/latin\.md:2: .*UTF-8/);
    }
  });

  test.each([
    ['missing', 'There is no folder'],
    ['.', 'holds no tiles'],
    [data('plain/loop.md'), 'Give the folder that holds it'],
  ])('says what would work in place of %s', (dir, advice) => {
    const { status, stderr } = cli(['tiles', 'check', dir], { cwd: scratchFolder() });
    expect([status, stderr]).toEqual([1, expect.stringContaining(advice)]);
  });
});
