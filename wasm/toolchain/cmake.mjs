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
 * @param {string} [target]
 */
function build(name, toolchain, command, target = 'all') {
  configure(name, toolchain, command);
  const jobs = String(availableParallelism());
  const progress = process.stderr.isTTY ? [] : ['--', '--quiet'];
  run('cmake', ['--build', `build/${name}`, '-j', jobs, '-t', target, ...progress], {
    env: toolchain.env,
    stdio: ['ignore', 2, 2],
  });
}

/** Builds core and its tests into build/native. */
export function buildNative() {
  const toolchain = nativeToolchain();
  announce('Building core and its tests');
  build('native', toolchain, ['cmake', '-DCMAKE_CXX_FLAGS_RELEASE=-O2']);
}

/**
 * Builds `target` into build/NAME. It uses Clang and a debug build, so that the seed catalogue is
 * held to a second compiler and build type.
 * @param {string} name
 * @param {string} sanitizers
 * @param {string} target
 */
export function buildSanitized(name, sanitizers, target) {
  const toolchain = nativeToolchain();
  announce(`Building core with ${sanitizers}`);
  const flags = `-O1 -fsanitize=${sanitizers} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS`;
  const command = ['cmake', '-DCMAKE_CXX_COMPILER=clang++', '-DCMAKE_BUILD_TYPE=Debug'];
  build(name, toolchain, [...command, `-DCMAKE_CXX_FLAGS_DEBUG=${flags}`], target);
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
