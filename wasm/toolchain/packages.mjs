import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { announce, findProgram, root, runQuietly, SetupError } from './shell.mjs';

/**
 * Installs a folder's npm packages, unless they already match its lock file.
 * @param {string} [folder]
 */
export function installNpmPackages(folder = '.') {
  const cwd = path.join(root, folder);
  const lock = readFileSync(path.join(cwd, 'package-lock.json'));
  const wanted = createHash('sha256').update(lock).digest('hex');
  const marker = path.join(cwd, 'node_modules/.installed');
  if (existsSync(marker) && readFileSync(marker, 'utf8') === wanted) return;
  announce('Installing npm packages');
  runQuietly('npm', ['ci', '--ignore-scripts', '--include=dev'], { cwd });
  writeFileSync(marker, wanted);
}

/**
 * A program that the tests drive: the one that `setting` names, one on PATH, or Debian's package.
 * @param {string} setting An environment variable.
 * @param {string[]} names The first is also the package's.
 * @returns {string}
 */
export function requireProgram(setting, names) {
  const found = process.env[setting] || findProgram(...names);
  if (found) return found;
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) {
    throw new SetupError(`The tests need ${names[0]}. Install it, or set ${setting} to its path.`);
  }
  announce(`Installing ${names[0]}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runQuietly('apt-get', ['update'], { env });
  runQuietly('apt-get', ['install', '-y', names[0]], { env });
  return findProgram(...names) ?? names[0];
}

/** Sets CHROMIUM for the tests that open a page. */
export function requireChromium() {
  process.env.CHROMIUM = requireProgram('CHROMIUM', [
    'chromium',
    'chromium-browser',
    'google-chrome',
  ]);
}
