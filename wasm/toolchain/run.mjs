// Every npm script comes here. Each task does its own set-up, and is quick when that is done.

import { buildNative, buildSanitized } from './cmake.mjs';
import { checkFormat, format, tidy } from './lint.mjs';
import { buildPackage } from './package.mjs';
import { installNpmPackages, requireChromium, requireProgram } from './packages.mjs';
import { announce, run, runTool, SetupError } from './shell.mjs';

function buildPage() {
  announce('Building the page');
  runTool('vite', ['build', 'web', '--logLevel=warn']);
}

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const tasks = {
  /** npm runs this itself, with the packages installed, to pack or to install from a git URL. */
  prepare: buildPackage,
  package: buildPackage,
  async build() {
    await buildPackage();
    buildPage();
  },
  async start(args) {
    await tasks.build([]);
    runTool('vite', ['preview', 'web', ...args]);
  },
  async test() {
    tasks['test-core']([]);
    await tasks.build([]);
    tasks['test-package']([]);
    tasks['test-page']([]);
  },
  'test-core'(args) {
    buildNative();
    run('build/native/tests/core/core_tests', args);
  },
  'test-package'(args) {
    requireChromium();
    runTool('vitest', ['run', '--project=package', ...args]);
  },
  'test-page'(args) {
    requireChromium();
    runTool('playwright', ['test', '--config=tests/browser', ...args]);
  },
  conformance(args) {
    process.env.TILED = requireProgram('TILED', ['tiled']);
    runTool('vitest', ['run', '--project=conformance', ...args]);
  },
  typecheck() {
    announce('Checking types');
    runTool('tsc', ['-p', '.']);
    runTool('tsc', ['-p', 'web']);
  },
  async catalogue() {
    await buildPackage();
    run(process.execPath, ['tests/catalogue/update.mjs']);
  },
  async docs() {
    await tasks.build([]);
    requireChromium();
    run(process.execPath, ['docs/scripts/options.mjs']);
    run(process.execPath, ['docs/scripts/pictures.mjs']);
  },
  sanitize(args) {
    buildSanitized('sanitize', 'address,undefined', 'core_tests');
    run('build/sanitize/tests/core/core_tests', args);
  },
  async fuzz(args) {
    await buildPackage();
    buildSanitized('fuzz', 'address,undefined,fuzzer-no-link', 'fuzz_readers');
    run(process.execPath, ['tests/fuzz/run.mjs', ...args]);
  },
  format,
  tidy,
  lint() {
    checkFormat();
    tidy([]);
  },
  async bench(args) {
    installNpmPackages('tests/bench');
    await buildPackage();
    run(process.execPath, ['tests/bench/main.mjs', ...args]);
  },
};

const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(tasks, name)) throw new SetupError(`Tasks: ${Object.keys(tasks).join(', ')}`);
  if (name !== 'prepare') installNpmPackages();
  await tasks[name](args);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
