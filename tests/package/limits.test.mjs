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
  'tiles in a set': "tw.generate('path', { tiles: Array(1001).fill('small-line') })",
  reachable: 'tw.reachable({ width: 2048, height: 2048 })',
  "Wilson's algorithm": "tw.generate('maze', { algorithm: 'wilson', columns: 3001, rows: 9 })",
  walkers: "tw.generate('walk', { walkers: 1_000_001 })",
  steps: "tw.generate('walk', { steps: 250_000_001 })",
  'a packed mask': "tw.generate('cave', { mask: { packed: 'a4000000000' } })",
  'passes in a recipe':
    "tw.generate({ version: 1, generator: 'cave', passes: Array(1001).fill({ pass: 'smooth' }) })",
  'nesting of JSON': "tw.parse('{\"a\":'.repeat(100_000), 'json')",
  'values of JSON': "tw.parse('{\"a\":[' + '0,'.repeat(2 ** 23 + 1) + '0]}', 'json')",
  'a text maze': "tw.parse(('#'.repeat(5000) + '\\n').repeat(5000), 'text')",
  'a Moving AI map': "tw.parse('type octile\\nheight 99999\\nwidth 99999\\nmap\\n')",
  'bytes of a tile': "tw.parseTile('---\\n' + '#'.repeat(2 ** 18))",
  'nesting of YAML': "tw.parseTile('---\\na: ' + '['.repeat(50_000) + '\\n---\\n')",
  'a config': "tw.parseMazeConfig('#'.repeat(2 ** 18 + 1))",
  'a hex file': "tw.checkHex('F'.repeat(2 ** 24 + 1))",
  boids: 'tw.stepFlock(new Float32Array(4_000_004), { width: 9, height: 9 })',
};

test.each(Object.entries(pastLimits))('%s is refused within a memory cap', (_what, call) => {
  const program = `import { load } from 'tilewright';
    const tw = await load();
    try { ${call} } catch (error) { console.log(error.code, error.message) }
    tw.generate('maze');`;
  const flags = ['--wasm-max-mem-pages=4096', '--input-type=module', '-e', program];
  const { status, stdout } = spawnSync(process.execPath, flags, { cwd: root, encoding: 'utf8' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^limit /);
  expect(stdout).not.toContain('2 GiB');
});
