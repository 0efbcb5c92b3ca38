import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildWasm } from './cmake.mjs';
import { optionTypes } from './option-types.mjs';
import { announce, root, runTool } from './shell.mjs';

const dist = path.join(root, 'dist');

/**
 * @param {string} input
 * @param {string} output
 * @param {import('rolldown').InputOptions} [options]
 */
async function bundle(input, output, options = {}) {
  const { build } = await import('rolldown');
  await build({
    cwd: root,
    input,
    platform: 'node',
    resolve: { alias: { 'tilewright-glue': path.join(root, 'build/wasm/wasm/tilewright.js') } },
    ...options,
    output: { file: path.join(dist, output), format: 'esm', codeSplitting: false },
  });
}

/** Builds the npm package into dist/. */
export async function buildPackage() {
  buildWasm();
  announce('Bundling the package');
  mkdirSync(dist, { recursive: true });
  copyFileSync(
    path.join(root, 'build/wasm/wasm/tilewright.wasm'),
    path.join(dist, 'tilewright.wasm'),
  );
  await bundle('wasm/src/browser.ts', 'browser.js', { platform: 'browser' });
  await bundle('wasm/src/node.ts', 'node.js');
  await bundle('wasm/cli/main.ts', 'cli.js', { external: ['tilewright'] });
  chmodSync(path.join(dist, 'cli.js'), 0o755);

  const { load } = await import(pathToFileURL(path.join(dist, 'node.js')).href);
  const generated = path.join(root, 'wasm/src/generated');
  mkdirSync(generated, { recursive: true });
  writeFileSync(path.join(generated, 'options.ts'), optionTypes((await load()).describe()));
  runTool('tsc', ['-p', 'wasm/tsconfig.types.json']);
}
