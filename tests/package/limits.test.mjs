// Each limit is refused before the memory for the job is taken: the child process that tries them
// has 256 MiB of WebAssembly memory, so running out would give another message.

import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { root } from './support/cli.mjs';

const pastLimits = {
  'cells of a level': "tw.generate('cave', { width: 4097, height: 4096 })",
  'cells of a maze': "tw.generate('maze', { columns: 2048, rows: 2048 })",
  'a side past 32 bits': "tw.generate('dungeon', { width: 2 ** 40 })",
  "a path's side": "tw.generate('path', { width: 1_000_001, height: 3 })",
  routes: "tw.generate('path', { routes: 65 })",
  'the table of lengths':
    "tw.generate('path', { width: 100_000, minLength: 150_001, maxLength: 150_001 })",
  'steps of routes': "tw.generate('path', { seed: 1, width: 600_000 })",
  'steps of many routes': "tw.generate('path', { width: 500_000, height: 30, routes: 9 })",
  'work on dead ends': `tw.generate('path', { width: 2000, height: 2000,
    mask: new Uint8Array(4e6).map((_, index) => index % 2000 === 1990) })`,
  'tiles in a set': "tw.generate('path', { tiles: Array(1001).fill('small-line') })",
  reachable: 'tw.reachable({ width: 2048, height: 2048 })',
  "Wilson's algorithm": "tw.generate('maze', { algorithm: 'wilson', columns: 3001, rows: 9 })",
  walkers: "tw.generate('walk', { walkers: 1_000_001 })",
  steps: "tw.generate('walk', { steps: 250_000_001 })",
  'rounds of smoothing': "tw.generate('cave', { smooth: 101 })",
  "a dungeon's rooms": "tw.generate('dungeon', { rooms: 1_000_001 })",
  'a seed': "tw.generate('maze', { seed: 'é'.repeat(513) })",
  'a logo': "tw.generate('maze', { logo: 'A'.repeat(33) })",
  'rows for a pass': "tw.apply(open(1, 2 ** 22 + 1), 'smooth')",
  'the area of rooms': `tw.apply({ ...open(1024, 1024),
    rooms: Array(65).fill({ x: 0, y: 0, width: 1024, height: 1024 }) }, 'smooth')`,
  'cells of a grid': 'tw.distances(open(4097, 4096), { x: 0, y: 0 })',
  'cells as a list':
    'tw.fingerprint({ width: 4097, height: 4096, cells: Array(4097 * 4096).fill(0) })',
  'a mask of bytes': "tw.generate('cave', { mask: new Uint8Array(2 ** 27) })",
  'a mask on one line': "tw.generate('cave', { mask: '.'.repeat(2 ** 26) })",
  'blank lines in a mask': "tw.generate('cave', { mask: '\\n'.repeat(2 ** 26) + '.' })",
  'a packed mask': "tw.generate('cave', { mask: { packed: 'a4000000000' } })",
  'passes in a recipe':
    "tw.generate({ version: 1, generator: 'cave', passes: Array(1001).fill({ pass: 'smooth' }) })",
  'nesting of JSON': "tw.parse('{\"a\":'.repeat(100_000), 'json')",
  'values of JSON': "tw.parse('{\"a\":[' + '0,'.repeat(2 ** 23 + 1) + '0]}', 'json')",
  'a text maze': "tw.parse(('#'.repeat(5000) + '\\n').repeat(5000), 'text')",
  'a text maze on one line': "tw.parse('█'.repeat(2 ** 25))",
  'a text maze of short lines': "tw.parse('#########\\n'.repeat(12e6))",
  'lines of a text': "tw.parse('\\n'.repeat(2 ** 25) + '#')",
  'bytes of a text': "tw.parse(' '.repeat(2 ** 27 + 1))",
  'keys and locks in a text': "tw.parse(('kK'.repeat(500) + '\\n').repeat(101))",
  'a CSV with tabs': "tw.parse('0\\t'.repeat(2 ** 25))",
  'cells of a JSON level': `tw.parse(JSON.stringify({ width: 9000, height: 9000,
    cells: Array(9000).fill('1'.repeat(9000)) }))`,
  'a title': "tw.format(open(2, 2), 'svg', { title: 'x'.repeat(1025) })",
  'pixels of a Tiled map': "tw.format(open(2 ** 23 + 1, 1), 'tmj', { cellSize: 128 })",
  'a Moving AI map': "tw.parse('type octile\\nheight 99999\\nwidth 99999\\nmap\\n')",
  'bytes of a tile': "tw.parseTile('---\\n' + '#'.repeat(2 ** 18))",
  'nesting of YAML': "tw.parseTile('---\\na: ' + '['.repeat(50_000) + '\\n---\\n')",
  'aliases of YAML': `tw.parseTile(['---', 'a0: &a0 x', ...Array.from({ length: 40 },
    (_, i) => 'aN: &aN [*aP, *aP]'.replaceAll('N', i + 1).replaceAll('P', i)), '---'].join('\\n'))`,
  'points of a stroke': 'tw.checkStroke(Array.from({ length: 100_001 }, (_, x) => ({ x, y: 0 })))',
  'a config': "tw.parseMazeConfig('#'.repeat(2 ** 18 + 1))",
  'a hex file': "tw.checkHex('F'.repeat(2 ** 24 + 1))",
  boids: 'tw.stepFlock(new Float32Array(4_000_004), { width: 9, height: 9 })',
  'pairs of boids': 'tw.stepFlock(new Float32Array(200_000), { width: 9, height: 9 })',
  "a game's keys": `tw.newGame({ level: { ...tw.generate('maze'),
    markers: Array(4097).fill({ kind: 'key', x: 1, y: 1, id: 1 }) } })`,
  'nesting of arguments':
    "tw.generate('maze', { seed: JSON.parse('['.repeat(40) + ']'.repeat(40)) })",
  'bytes of arguments': 'tw.fingerprint(open(2 ** 14 + 1, 2 ** 14))',
};

test.each(Object.entries(pastLimits))('%s is refused within a memory cap', (_what, call) => {
  const program = `import { load } from 'tilewright';
    const tw = await load();
    const open = (width, height) => ({ width, height, cells: new Uint8Array(width * height) });
    try { ${call} } catch (error) { console.log(error.code, error.message) }
    tw.generate('maze');`;
  const flags = ['--wasm-max-mem-pages=4096', '--input-type=module', '-e', program];
  const { status, stdout } = spawnSync(process.execPath, flags, { cwd: root, encoding: 'utf8' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^limit /);
  expect(stdout).not.toContain('2 GiB');
});
