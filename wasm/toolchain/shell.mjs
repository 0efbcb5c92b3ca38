import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure that the user can act on, printed without a stack trace. */
export class SetupError extends Error {}

/** @param {string} message */
export function announce(message) {
  // Standard output belongs to npm when it packs with --json.
  console.error(`> ${message}`);
}

/**
 * Runs a program in the project's root and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (result.status === 0) return;
  const output = `${result.stdout ?? ''}${result.stderr ?? ''}`;
  throw new SetupError(`${output}${path.basename(program)} failed. ${result.error?.message ?? ''}`);
}

/**
 * Runs a program whose output matters only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runQuietly(program, args, options = {}) {
  run(program, args, { stdio: 'pipe', maxBuffer: 2 ** 28, ...options });
}

/**
 * What a program prints, or nothing if it fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: 'utf8' });
  return result.status === 0 ? result.stdout : '';
}

/**
 * The first of these programs that is on PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/**
 * Runs one of the project's development dependencies.
 * @param {string} name
 * @param {string[]} args
 */
export function runTool(name, args) {
  run(path.join(root, 'node_modules/.bin', name), args);
}
