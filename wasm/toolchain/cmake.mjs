import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { nativeToolchain, wasmToolchain } from './compilers.mjs';
import { announce, root, run, runQuietly } from './shell.mjs';

/**
 * Configures build/NAME, from scratch if its flags have changed.
 * @param {string} name
 * @param {import('./compilers.mjs').Toolchain} toolchain
 * @param {string[]} command The configuring program and its own flags.
 */
function configure(name, { env, cmakeFlags }, command) {
  const folder = path.join(root, 'build', name);
  const common = ['-GNinja', '-DTILEWRIGHT_STRICT=ON', '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON'];
  const [program, ...args] = [...command, '-S.', `-B${folder}`, ...common, ...cmakeFlags];
  const marker = path.join(folder, '.flags');
  if (existsSync(marker) && readFileSync(marker, 'utf8') === args.join('\n')) return;
  rmSync(path.join(folder, 'CMakeCache.txt'), { force: true });
  runQuietly(program, args, { env });
  writeFileSync(marker, args.join('\n'));
}

/**
 * @param {string} name
 * @param {import('./compilers.mjs').Toolchain} toolchain
 * @param {string[]} command
 */
function build(name, toolchain, command) {
  configure(name, toolchain, command);
  const jobs = String(availableParallelism());
  const progress = process.stderr.isTTY ? [] : ['--', '--quiet'];
  run('cmake', ['--build', `build/${name}`, '-j', jobs, ...progress], {
    env: toolchain.env,
    stdio: ['ignore', 2, 2],
  });
}

/**
 * Builds core and its tests into build/NAME.
 * @param {string} [name]
 * @param {string[]} [flags]
 */
export function buildNative(name = 'native', flags = ['-DCMAKE_CXX_FLAGS_RELEASE=-O2']) {
  const toolchain = nativeToolchain();
  announce(`Building core (${name})`);
  build(name, toolchain, ['cmake', ...flags]);
}

/** Builds build/wasm. With TILEWRIGHT_QUICK set, the link skips its slow optimiser and keeps names. */
export function buildWasm() {
  const toolchain = wasmToolchain();
  announce('Building WebAssembly (a few minutes the first time)');
  build('wasm', toolchain, [
    'emcmake',
    'cmake',
    '-DCMAKE_CXX_FLAGS_RELEASE=-Oz -DNDEBUG',
    `-DTILEWRIGHT_QUICK=${process.env.TILEWRIGHT_QUICK ? 'ON' : 'OFF'}`,
  ]);
}
