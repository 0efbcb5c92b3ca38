import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { nativeToolchain, wasmToolchain } from './compilers.mjs';
import { announce, outputOf, root, run, runQuietly, runTool } from './shell.mjs';

/** @param {string[]} paths */
function cppFiles(paths) {
  const listed = outputOf('git', [
    'ls-files',
    '--cached',
    '--others',
    '--exclude-standard',
    ...paths,
  ]);
  return listed
    .split('\n')
    .filter((file) => /\.[ch]pp$/.test(file) && existsSync(path.join(root, file)));
}

/**
 * Formats the files under `paths`, or all of them.
 * @param {string[]} paths
 */
export function format(paths) {
  const files = cppFiles(paths);
  if (files.length > 0) run('clang-format', ['-i', ...files], { env: nativeToolchain().env });
  runTool('biome', ['check', '--write', '--no-errors-on-unmatched', ...paths]);
}

export function checkFormat() {
  announce('Checking format and style');
  run('clang-format', ['--dry-run', '--Werror', ...cppFiles([])], { env: nativeToolchain().env });
  runTool('biome', ['ci', '--error-on-warnings']);
}

/**
 * Runs clang-tidy on the sources under `paths`, or on all. Both builds must have been configured.
 * @param {string[]} paths
 */
export function tidy(paths) {
  announce('Running clang-tidy');
  const sources = cppFiles(paths).filter((file) => file.endsWith('.cpp'));
  const bindings = sources.filter((file) => file.startsWith('wasm/'));
  const native = sources.filter((file) => !bindings.includes(file));
  const { env } = wasmToolchain();
  /** @type {(files: string[], args: string[]) => void} */
  const check = (files, args) => {
    if (files.length === 0) return;
    const each = ['-P', String(availableParallelism()), '-I{}', 'clang-tidy', '--quiet', '{}'];
    runQuietly('xargs', [...each, ...args], { env, input: files.join('\n') });
  };
  const common = ['-std=c++20', '-Icore'];
  check(native, ['-p', 'build/native', '--extra-arg=-w']);
  const emscripten = outputOf('env', [`PATH=${env.PATH}`, 'em++', '--cflags', '-fwasm-exceptions']);
  check(bindings, ['--', ...common, ...emscripten.trim().split(/\s+/)]);
}
