// npm clones the last commit and builds it whole, which makes this the slowest test.

import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cli, root } from './support/cli.mjs';
import { emptyProject, npm } from './support/packed.mjs';

const project = emptyProject();

test('npm installs it from a git URL, and the CLI then runs', { timeout: 1_800_000 }, () => {
  npm(['install', '--no-audit', '--no-fund', `git+${pathToFileURL(root)}`], project);
  const command = ['maze', '--seed', 'fox', '--columns', '6', '--rows', '4'];
  const printed = npm(['exec', '--offline', '--', 'tilewright', ...command], project);
  expect(printed).toMatch(/^#{13}\n/);
  expect(printed).toBe(cli(command).stdout);
});
