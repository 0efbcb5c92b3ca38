import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { describe, expect, test } from 'vitest';
import { cli, root, scratchFolder } from './support/cli.mjs';
import { errorOf } from './support/errors.mjs';

const tw = await load();
const tileFile = (name) => path.join(root, 'tiles', `${name}.md`);

function folderOf(...names) {
  const folder = scratchFolder();
  for (const name of names) copyFileSync(tileFile(name), path.join(folder, `${name}.md`));
  return folder;
}

function fingerprintOf(args) {
  const { stdout, stderr } = cli(['path', '--seed', '7', '--format', 'json', ...args]);
  expect(stderr).toBe('');
  return tw.fingerprint(tw.parse(stdout));
}

const expected = (options) => tw.fingerprint(tw.generate('path', { seed: 7, ...options }));

describe('the path generator', () => {
  test('gives one level for built-in tiles by default, by title and as objects', () => {
    const tiles = tw.builtInTiles();
    expect(expected({ tiles })).toBe(expected({}));
    expect(expected({ tiles: tiles.map((tile) => tile.title) })).toBe(expected({}));
  });

  test('has a recipe that survives JSON with own tiles, weights, a mask and routes', () => {
    const own = { ...tw.parseTile(readFileSync(tileFile('aztec'), 'utf8')), title: '__proto__ é' };
    const level = tw.generate('path', {
      seed: 1,
      preset: 'lake',
      tiles: [own, ...tw.builtInTiles().map((tile) => tile.title)],
      weights: { [own.title]: 5, loop: 0 },
      routes: [{}, { direction: 'btt', minLength: 0, maxLength: 40 }],
    });
    expect(tw.generate(JSON.parse(JSON.stringify(level.recipe)))).toEqual(level);
  });

  test('takes tiles that share a title', () => {
    const tiles = tw.builtInTiles().map((tile) => ({ ...tile, title: 'same' }));
    expect(expected({ tiles })).toBe(expected({}));
  });

  test('offers fixes that work when spread over the request', () => {
    const request = { seed: 1, width: 30, goal: { x: 29, y: 0 }, minLength: 900 };
    const { code, fixes } = errorOf(() => tw.generate('path', request));
    expect(code).toBe('impossible');
    expect(fixes.map((fix) => fix.label)).toEqual(['Goal at (29,1), any length']);
    expect(tw.generate('path', { ...request, ...fixes[0].options }).exit).toEqual({ x: 29, y: 1 });
  });

  test('has a solution that follows the route through its own crossings', () => {
    const level = tw.generate('path', { width: 13, startY: 3, tiles: ['loop'] });
    expect(level.crossings).toHaveLength(2);
    expect(tw.solve(level).points).toEqual(level.routes[0].points);
    expect(level.stats.solutionLength).toBe(32);
  });

  test('lists the goals and lengths that work', () => {
    const request = { width: 5, height: 4, startY: 2, tiles: ['small-line', 'small-jag'] };
    expect(tw.reachable({ ...request, minLength: 3, maxLength: 4 })).toEqual({
      goals: [
        { x: 2, y: 1 },
        { x: 4, y: 2 },
      ],
      lengths: [4, 5],
    });
    expect(tw.reachable({ preset: 'lake' }).lengths).toContain(60);
    expect(tw.reachable({ width: 1 })).toEqual({ goals: [], lengths: [] });
    expect(errorOf(() => tw.reachable({ widht: 5 })).code).toBe('invalid-option');
  });
});

describe('tiles that are turned off', () => {
  test.each([{ maxLength: 5 }, { goal: { x: 0, y: 2 } }])('are not blamed for %j', (request) => {
    const options = { ...request, crossings: false, weights: { aztec: 0 } };
    expect(errorOf(() => tw.generate('path', options)).message).not.toMatch(/crossings|weights/);
  });

  test('cannot be required, at any size or start', () => {
    const options = { requiredTile: 'loop', weights: { loop: 0 } };
    const { fixes } = errorOf(() => tw.generate('path', options));
    expect(fixes.map((fix) => Object.keys(fix.options))).toEqual([['requiredTile'], ['weights']]);
  });
});

describe('tilewright path', () => {
  test("takes a switch's value as Go spells it", () => {
    expect(fingerprintOf(['-rtl=True', '-ttb=F'])).toBe(expected({ direction: 'rtl' }));
  });

  test('prints the report', () => {
    const folder = folderOf('small-jag');
    const { stdout } = cli([
      'path',
      '-tiles',
      folder,
      '-width=5',
      '-height',
      '5',
      '-start-y',
      '3',
      '-seed=a',
    ]);
    expect(stdout).toBe(`Configuration:
  Tiles path:   ${folder}
  Tiles loaded: 1
  Min tile size: 3 x 4
  Grid size:    5 x 5
  Start Y:      3
  Direction:    left-to-right
  Seed:         a

Solution found!

.....
...+o
.+o+.
o+...
.....

Tiles used:
  1. small-jag.md at (0,1)
  2. small-jag.md at (2,0)

Path waypoints:
  (0,3) ENTRY [small-jag.md]
  (1,3) CORNER_NW [small-jag.md]
  (1,2) CORNER_SE [small-jag.md]
  (2,2) EXIT [small-jag.md]
  (2,2) ENTRY [small-jag.md]
  (3,2) CORNER_NW [small-jag.md]
  (3,1) CORNER_SE [small-jag.md]
  (4,1) EXIT [small-jag.md]
`);
  });

  test('names the file of each tile, also when two have one title', () => {
    const folder = folderOf('small-line');
    const copy = readFileSync(tileFile('medium-line'), 'utf8').replace('medium', 'small');
    writeFileSync(path.join(folder, 'z-copy.md'), copy);
    const { stdout } = cli(['path', '-tiles', folder, '-width', '6']);
    expect(stdout).toMatch(/\d\. small-line\.md at/);
    expect(stdout).toMatch(/\d\. z-copy\.md at/);
  });

  test.each([
    ['-rtl', { direction: 'rtl' }],
    ['-rtl=false', {}],
    ['-btt -start-x 4', { direction: 'btt', startX: 4 }],
    ['--goal 15,3 --length 31', { goal: { x: 15, y: 3 }, minLength: 31, maxLength: 31 }],
    ['--weight mesa=0 --weight loop=50', { weights: { mesa: 0, loop: 50 } }],
    ['--routes 2 --no-crossings', { routes: 2, crossings: false }],
    ['--required-tile aztec', { requiredTile: 'aztec' }],
    [
      '--route rtl,length=30 --route ttb,start-x=5,goal=6,9',
      {
        routes: [
          { direction: 'rtl', minLength: 30, maxLength: 30 },
          { direction: 'ttb', startX: 5, goal: { x: 6, y: 9 } },
        ],
      },
    ],
  ])('%s gives what the package gives', (flags, options) => {
    expect(fingerprintOf(flags.split(' '))).toBe(expected(options));
  });

  test('reads a mask from a picture, which sets the size', () => {
    const picture = [
      '............',
      '............',
      '............',
      '.....##.....',
      '.....##.....',
      '............',
    ];
    const file = path.join(scratchFolder(), 'lake.txt');
    writeFileSync(file, `\uFEFF${picture.join('\r\n')}\r\n`);
    expect(fingerprintOf(['--mask', file])).toBe(expected({ mask: picture.join('\n') }));
  });

  test.each([
    ['-rtl -ttb', 'one direction'],
    ['-start-y 10', 'startY 8: --start-y 8'],
    ['-width 2', 'needs 3 x 3'],
    ['--weight loop', 'loop=0'],
    ['-rtl=maybe', 'not "maybe"'],
    ['--route length=5 --route ttb', '(without --route)'],
    ['--weight loop=0 --required-tile loop', ': (without --weight)'],
    ['--route sideways', 'ltr, rtl, ttb or btt'],
    ['--goal 19,5 --length 30', '--min-length 31 --max-length 31'],
  ])('%s fails with advice', (flags, words) => {
    const { status, stdout, stderr } = cli(['path', ...flags.split(' ')]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(words);
  });
});
