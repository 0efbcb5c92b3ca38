import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { root } from './cli.mjs';

/** Runs npm as a user would, without the settings that `npm run` hands to its scripts. */
export function npm(args, cwd) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package_|lifecycle_|config_(local_prefix|loglevel)$)/.test(name),
  );
  const env = Object.fromEntries(inherited);
  return execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** An npm project with nothing in it, outside the checkout. Call it at the top of a test file. */
export function emptyProject() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'tilewright-')));
  writeFileSync(path.join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An `emptyProject` into which the packed dist/ is installed before the file's tests run. */
export function packedProject() {
  const folder = emptyProject();
  beforeAll(() => {
    npm(['pack', '--ignore-scripts', '--pack-destination', folder], root);
    const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
    npm(['install', '--offline', '--no-audit', '--no-fund', `./${tarball}`], folder);
  });
  return folder;
}

/** Writes `{ 'relative/name': text }` into a folder. */
export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
}
