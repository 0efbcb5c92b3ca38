import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../../..', import.meta.url));
export const cliPath = path.join(root, 'dist/cli.js');

/** Runs the built CLI and gives `{ status, stdout, stderr }`. */
export function cli(args, options = {}) {
  return spawnSync(process.execPath, [cliPath, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
}

/** An empty folder outside the checkout, removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'tilewright-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
