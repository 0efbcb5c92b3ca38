import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { expect, test } from 'vitest';
import { buildNative } from '../../wasm/toolchain/cmake.mjs';
import { nativeToolchain } from '../../wasm/toolchain/compilers.mjs';
import { runQuietly } from '../../wasm/toolchain/shell.mjs';
import { root, scratchFolder } from './support/cli.mjs';

const tw = await load();
const { env, cmakeFlags } = nativeToolchain();
const cmake = (...args) => runQuietly('cmake', args, { env });
const example = path.join(root, 'examples/cpp');
const slow = { timeout: 1_800_000 };

/** Builds a copy of the example outside the checkout. It must print what the package gives. */
function expectExampleToWork(flag) {
  const folder = scratchFolder();
  const build = path.join(folder, 'build');
  cpSync(example, folder, { recursive: true });
  cmake('-S', folder, '-B', build, '-GNinja', ...cmakeFlags, flag);
  cmake('--build', build);

  const maze = tw.generate('maze', { seed: 'fox', columns: 12, rows: 5 });
  const road = tw.generate('path', { seed: 'fox', width: 30 });
  const printed = execFileSync(path.join(build, 'example'), { encoding: 'utf8' });
  expect(printed).toContain(
    `${tw.format(maze, 'text')}${maze.stats.solutionLength} steps\n${tw.fingerprint(road)}\n`,
  );
  expect(printed).toContain('Try: 9 x 7');
}

test('a C++ program uses core through add_subdirectory', slow, () => {
  expectExampleToWork(`-DTILEWRIGHT_CHECKOUT=${root}`);
});

test('a C++ program uses core through find_package, after an install that was moved', slow, () => {
  const folder = scratchFolder();
  buildNative();
  cmake('--install', 'build/native', '--prefix', path.join(folder, 'installed'));
  renameSync(path.join(folder, 'installed'), path.join(folder, 'moved'));
  expectExampleToWork(`-Dtilewright_ROOT=${path.join(folder, 'moved')}`);
});

test('the manual shows that very program', () => {
  const manual = readFileSync(path.join(root, 'docs/cpp.md'), 'utf8');
  expect(manual).toContain(readFileSync(path.join(example, 'main.cpp'), 'utf8'));
});
