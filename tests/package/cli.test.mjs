import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { describe, expect, test } from 'vitest';
import { cli, cliPath, scratchFolder } from './support/cli.mjs';

const tw = await load();
const maze = tw.generate('maze', { seed: 'fox' });
const typed = '#####\n#S#E#\n#   #\n#####\n';
const config = 'WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=m\nPERFECT=True\n';

/** A scratch folder with these files, and ways to run the CLI in it and to look at it. */
function workplace(files = {}) {
  const cwd = scratchFolder();
  for (const [name, data] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), data);
  return {
    cwd,
    run: (line) => cli(line.split(' '), { cwd }),
    read: (name) => fs.readFileSync(path.join(cwd, name), 'utf8'),
    list: (folder = '.') => fs.readdirSync(path.join(cwd, folder)).sort(),
  };
}

function expectRefusal({ status, stdout, stderr }, words) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(words);
  expect(stderr).not.toMatch(/\n\s+at /);
}

describe('generating', () => {
  test('takes names in kebab case', () => {
    const { stdout } = workplace().run(
      'maze --seed 1 --algorithm hunt-and-kill --pass keep-largest',
    );
    expect(stdout).toBe(
      tw.format(tw.generate('maze', { seed: 1, algorithm: 'huntAndKill' }), 'text'),
    );
  });

  test("refuses a pass beside a config, as it could break the exercise's rules", () => {
    expectRefusal(workplace().run('maze --config c.txt --pass erode'), /--config.*--pass/);
  });

  test('prints what the package gives, and says a seed only if it picked one', () => {
    const seeded = cli(['maze', '--seed', 'fox']);
    expect([seeded.stdout, seeded.stderr]).toEqual([tw.format(maze, 'text'), '']);
    const { stdout, stderr } = cli(['cave']);
    const [, seed] = stderr.match(/^Seed: (.+)\n$/);
    expect(stdout).toBe(tw.format(tw.generate('cave', { seed }), 'text'));
  });

  test('takes the format from the extension, in any letter case', () => {
    const { run, read } = workplace();
    for (const { name, extension } of tw.describe().formats.filter(({ writes }) => writes)) {
      run(`maze --seed fox --output a.${extension.toUpperCase()}`);
      expect(read(`a.${extension.toUpperCase()}`)).toBe(tw.format(maze, name));
    }
    expectRefusal(run('maze --output a.png'), /extension of a\.png.*--format/);
  });

  test('numbers a batch of different levels, with one tileset', () => {
    const { run, read, list } = workplace();
    expect(run('maze --columns 3 --rows 3 --seed 1 --count 12 -o out/m.tmj').status).toBe(0);
    const maps = list('out').slice(0, -1);
    expect([maps.length, maps[0], maps[11]]).toEqual([12, 'm-01.tmj', 'm-12.tmj']);
    const parsed = maps.map((name) => JSON.parse(read(`out/${name}`)));
    expect(new Set(parsed.map((map) => map.properties[0].value)).size).toBe(12);
    expect(list('out').at(-1)).toBe(parsed[0].tilesets[0].image);
    expectRefusal(run('maze --count 2.5'), /--count must be a whole number/);
    expectRefusal(run('maze --count 2 --format svg'), /--count needs --output/);
  });

  test('applies passes in order, and replays a recipe from a file or the command line', () => {
    const level = tw.apply(
      tw.apply(tw.generate('cave', { seed: 1 }), 'expand', { times: 2 }),
      'smooth',
    );
    const { run, read } = workplace({ 'recipe.json': JSON.stringify(level.recipe) });
    run('cave --seed 1 --pass expand:times=2 --pass smooth -o level.json');
    expect(read('level.json')).toBe(tw.format(level, 'json'));
    const text = tw.format(level, 'text');
    expect(run('convert level.json').stdout).toBe(text);
    expect(run('generate --recipe recipe.json').stdout).toBe(text);
    expect(cli(['generate', '--recipe', read('recipe.json')]).stdout).toBe(text);
  });

  test('calls options by their flags in messages, and leaves quoted text alone', () => {
    expectRefusal(cli(['dungeon', '--min-room-size', 'maxDepth']), /--min-room-size .*"maxDepth"/);
    expectRefusal(cli(['maze', '--rows', '0']), /^error: --rows must be/);
    expectRefusal(cli(['maze', '--print']), /--print is for the format svg/);
    expectRefusal(cli(['cave', '--mask', 'absent.txt']), /Cannot read absent\.txt: no such file/);
  });
});

describe('nothing is lost', () => {
  test('a failure leaves the old file, and a batch that fails writes none', () => {
    const { run, read, list } = workplace({ 'a.hex': 'old', 'b-01.txt': 'old' });
    expectRefusal(run('cave --seed 1 -o a.hex'), /maze/);
    expectRefusal(run('maze --columns 2 --rows 1 --count 50 -o b.txt'), /gave only/);
    expect([list(), read('a.hex'), read('b-01.txt')]).toEqual([
      ['a.hex', 'b-01.txt'],
      'old',
      'old',
    ]);
  });

  test.each([
    ['solve in.txt -o ./in.txt', typed],
    ['maze --mask in.txt -o link.txt', '...\n...\n'],
    ['maze --config in.txt -o in.txt', config],
  ])('%s leaves its input alone', (line, text) => {
    const { cwd, run, read } = workplace({ 'in.txt': text });
    fs.symlinkSync('in.txt', path.join(cwd, 'link.txt'));
    expectRefusal(run(line), /would overwrite the input/);
    expect(read('in.txt')).toBe(text);
  });

  test('convert may change a level in place', () => {
    const { run, read } = workplace({ 'a.json': tw.format(maze, 'json') });
    run('convert a.json --pass expand -o a.json');
    expect(read('a.json')).toBe(tw.format(tw.apply(maze, 'expand'), 'json'));
  });

  test("a config's maze is hex under any plain name", () => {
    const { run, read } = workplace({ config });
    const hex = tw.format(
      tw.generate('maze', { ...tw.parseMazeConfig(config).options, seed: 1 }),
      'hex',
    );
    for (const name of ['other.txt', 'other']) {
      run(`maze --config config --seed 1 -o ${name}`);
      expect(read(name)).toBe(hex);
    }
  });

  test('nothing is written beside a folder or a device', () => {
    const { cwd, run, list } = workplace();
    fs.mkdirSync(path.join(cwd, 'folder'));
    fs.symlinkSync('/dev/null', path.join(cwd, 'device'));
    expectRefusal(run('maze --count 2 -o new/'), /name of a file, such as new\/level\.txt/);
    expectRefusal(run('maze --count 2 -o folder'), /folder is a folder or a device/);
    expectRefusal(run('maze --count 2 -o device'), /device is a folder or a device/);
    expect(run('maze --format tmj -o device').status).toBe(0);
    expect(list()).toEqual(['device', 'folder']);
  });

  test('an interrupted batch leaves nothing behind', async () => {
    const { cwd, list } = workplace();
    const line = 'maze --columns 200 --rows 200 --count 10000 -o m.txt';
    const child = spawn(process.execPath, [cliPath, ...line.split(' ')], { cwd });
    await expect.poll(list, { timeout: 60_000 }).not.toEqual([]);
    child.kill('SIGINT');
    const [, signal] = await once(child, 'close');
    expect([signal, list()]).toEqual(['SIGINT', []]);
  });

  test('a repainted tileset is kept', () => {
    const { run, read } = workplace({ 'tilewright-tiles-32.png': 'mine' });
    expect(run('maze --seed 1 -o a.tmx').stderr).toMatch(/Kept/);
    expect(read('tilewright-tiles-32.png')).toBe('mine');
  });

  test("a link and the file's permissions survive", () => {
    const { cwd, run, read } = workplace({ 'real.txt': 'old' });
    fs.chmodSync(path.join(cwd, 'real.txt'), 0o600);
    fs.symlinkSync('real.txt', path.join(cwd, 'link.txt'));
    run('maze --seed fox -o link.txt');
    expect(read('real.txt')).toBe(tw.format(maze, 'text'));
    expect(fs.statSync(path.join(cwd, 'real.txt')).mode & 0o777).toBe(0o600);
    fs.mkdirSync(path.join(cwd, 'folder'));
    expectRefusal(run('maze -o folder'), /Cannot write folder: it is a folder/);
  });

  test('a closed pipe ends it quietly', async () => {
    const child = spawn(process.execPath, [
      cliPath,
      'maze',
      '--seed=1',
      '--columns=900',
      '--rows=900',
    ]);
    let stderr = '';
    child.stderr.on('data', (text) => {
      stderr += text;
    });
    child.stdout.once('data', () => child.stdout.destroy());
    const [status] = await once(child, 'close');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});

describe('solve', () => {
  const answer = '#####\n#S#E#\n#***#\n#####\n\n4 steps from (1,1) to (3,1):\nSEEN\n';

  test('reads a file or standard input', () => {
    expect(workplace({ 'a.txt': typed }).run('solve a.txt').stdout).toBe(answer);
    expect(cli(['solve', '-'], { input: typed }).stdout).toBe(answer);
    expect(cli(['solve'], { input: tw.format(tw.parse(typed), 'json') }).stdout).toBe(answer);
  });

  test('follows a route through its crossing, with any algorithm', () => {
    const road = tw.generate('path', { seed: 1, requiredTile: 'loop' });
    const { run } = workplace({ 'a.json': tw.format(road, 'json') });
    const { points } = JSON.parse(run('solve a.json --algorithm bfs --format json').stdout);
    expect(points).toEqual(road.routes[0].points);
    expectRefusal(run('solve a.json --diagonals always'), /--diagonals must be never/);
  });

  test("gives a hex maze's way in its own cells", () => {
    const input = tw.format(maze, 'hex');
    const moves = input.trim().split('\n').at(-1);
    expect(cli(['solve'], { input }).stdout).toMatch(
      new RegExp(`\n${moves.length} steps from \\(0,0\\).*:\n${moves}\n$`),
    );
  });

  test('takes the ends and the diagonal rule for a Moving AI map', () => {
    const { run, read } = workplace({ 'a.map': 'type octile\nheight 2\nwidth 3\nmap\n..@\n...\n' });
    expectRefusal(run('solve a.map'), /a\.map has no start.*--from/);
    const line = 'solve a.map --from 0,0 --to 2,1 --diagonals noCutting';
    expect(run(line).stdout).toBe(
      'S.#\n.*E\n\n2 steps from (0,0) to (2,1), length 2.414214:\nSE E\n',
    );
    expect(JSON.parse(run(`${line} --format json`).stdout).cost).toBeCloseTo(1 + Math.SQRT2);
    run(`${line} -o way.csv`);
    expect(read('way.csv')).toBe('x,y\n0,0\n1,1\n2,1\n');
    expectRefusal(run('solve a.map --from 0,0 --to 2,0'), /\(2,0\)/);
  });

  test("follows the route in the path command's report", () => {
    const { routes } = tw.generate('path', { seed: 3, direction: 'rtl' });
    const input = cli(['path', '--seed', '3', '-rtl']).stdout;
    const { stdout } = cli(['solve', '--format', 'json'], { input });
    expect(JSON.parse(stdout).points).toEqual(routes[0].points);
  });

  test('says why there is no answer', () => {
    expectRefusal(cli(['solve'], { input: 'S#E' }), /no way from \(0,0\) to \(2,0\)/);
    expectRefusal(cli(['solve'], { input: '' }), /standard input: .*empty/);
    expectRefusal(cli(['solve'], { input: '###\n#?#\n' }), /standard input:2: "\?"/);
    expectRefusal(workplace().run('solve .'), /Cannot read \.: it is a folder/);
  });
});

describe('reading files', () => {
  const tile = tw.formatTile(tw.builtInTiles()[0]);
  const readers = [
    ['solve a.md', typed, '128 MiB'],
    ['cave --mask a.md', '....', '128 MiB'],
    ['maze --config a.md', config, '(262144 bytes|256 KiB)'],
    ['path --tiles .', tile, '256 KiB'],
  ];

  test.each(readers)('%s refuses a huge file without reading it', (line, text, limit) => {
    const { cwd } = workplace({ 'a.md': text });
    fs.truncateSync(path.join(cwd, 'a.md'), 2 ** 28);
    const countReads = `
      import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const { readSync } = fs;
      let total = 0;
      fs.readSync = (...args) => { const size = readSync(...args); total += size; return size; };
      syncBuiltinESMExports();
      process.on('exit', () => fs.writeFileSync('total', String(total)));`;
    const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(countReads)}`;
    const result = cli(line.split(' '), { cwd, env: { ...process.env, NODE_OPTIONS } });
    expectRefusal(result, new RegExp(`a\\.md.*past the limit of ${limit}`));
    expect(Number(fs.readFileSync(path.join(cwd, 'total'), 'utf8'))).toBeLessThan(2 ** 22);
  });

  test.each(readers)('%s names the encoding of UTF-16', (line, text) => {
    const { run } = workplace({ 'a.md': Buffer.from(`\uFEFF${text}`, 'utf16le') });
    expectRefusal(run(line), /a\.md.*UTF-8/i);
  });

  test('a long README does not spoil a folder of tiles', () => {
    const { run } = workplace({ 'a.md': tile, 'README.md': 'Words.\n'.repeat(300_000) });
    expect(run('tiles check .').stdout).toContain('1 valid, 0 broken.');
  });

  test('a fault is told with its file, whose name is left as it is', () => {
    const { run } = workplace({ 'lake.txt': '...\n..\n', 'startY.md': '---\n' });
    expectRefusal(run('maze --mask lake.txt'), /^error: lake\.txt:2: /);
    expectRefusal(run('path --tiles .'), /^error: startY\.md:/);
    expectRefusal(run('path --tiles lake.txt/a'), /^error: Cannot read lake\.txt\/a: not a dir/);
  });
});

describe('flags', () => {
  test.each([
    ['maze -o --solution', /-o needs a value/],
    ['path -seed -width=30', /-seed needs a value/],
    ['maze --start 1', /--start.*two whole numbers/],
    ['solve a.hex --to 1.5,1', /--to.*two whole numbers/],
    ['path --route ltr,ttb', /sets direction twice/],
    ['cave --pass connect:tunnel-width=99', /--pass connect: tunnelWidth must be/],
    ['cave --pass blur', /^error: --pass must be smooth/],
    ['solve a.hex --format json --print', /--print cannot go with json/],
    ['solve a.hex --format hex --algorithm dfs', /dfs cannot go with hex/],
    ['solve a.hex --diagonals always', /--diagonals must be never/],
    ['solve a.hex --from 2,1', /--from \(2,1\) is not a maze cell/],
    ['play --input-format hex', /needs a file/],
    ['play -', /name a file/],
  ])('%s is refused', (line, words) => {
    const { run, list } = workplace({ 'a.hex': tw.format(maze, 'hex') });
    expectRefusal(run(line), words);
    expect(list()).toEqual(['a.hex']);
  });

  const connected = (seed) =>
    tw.apply(tw.generate('cave', { seed: 1, connect: false }), 'connect', { seed });
  const routes = [{ direction: 'ltr', goal: { x: 19, y: 5 } }];
  test.each([
    ['maze --seed -5', tw.generate('maze', { seed: -5 })],
    ['maze --seed=--solution', tw.generate('maze', { seed: '--solution' })],
    ['maze --seed 1 --preset Arcade', tw.generate('maze', { seed: 1, preset: 'arcade' })],
    ['cave --seed 1 --no-connect --pass connect:seed=1e3', connected('1e3')],
    ['path --seed 1 --route LTR,goal=(19,\t5)', tw.generate('path', { seed: 1, routes })],
  ])('%s gives what the package gives', (line, level) => {
    const { run, read } = workplace();
    run(`${line} -o=a.json`);
    expect(read('a.json')).toBe(tw.format(level, 'json'));
  });

  test.each(['--length', '--max-length'])(
    'a fix drops %s, and no flag that was not typed',
    (flag) => {
      const line = `path ${flag} 9 --required-tile aztec --weight aztec=0`;
      const dropped = workplace()
        .run(line)
        .stderr.match(/(?<=without )--[a-z-]*length/g);
      expect(new Set(dropped)).toEqual(new Set([flag]));
    },
  );

  test('a refusal that hangs on a picked seed says the seed', () => {
    const { run } = workplace();
    const line = 'dungeon --locks 2 --pass expand:times=50';
    const [, seed, message] = run(line).stderr.match(/^Seed: (.+)\n(error: .+\n)$/);
    expect(run(`${line} --seed ${seed}`).stderr).toBe(message);
  });
});
