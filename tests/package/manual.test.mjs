// Runs the manual: each `js` block as a module, and each `sh` block that calls the CLI. A block
// marked `fragment` is part of something larger, which its own test runs.

import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { load } from 'tilewright';
import { describe, expect, test } from 'vitest';
import { optionReference } from '../../docs/scripts/option-reference.mjs';
import { cliPath, root, scratchFolder } from './support/cli.mjs';

const docs = readdirSync(path.join(root, 'docs')).filter((file) => file.endsWith('.md'));
const pages = ['README.md', ...docs.map((file) => `docs/${file}`)];
const textOf = (page) => readFileSync(path.join(root, page), 'utf8');

function projectFolder() {
  const folder = scratchFolder();
  mkdirSync(path.join(folder, 'node_modules'));
  symlinkSync(root, path.join(folder, 'node_modules/tilewright'));
  cpSync(path.join(root, 'tiles'), path.join(folder, 'tiles'), { recursive: true });
  return folder;
}

function runBlock(language, code, cwd) {
  if (language === 'sh') {
    const script = code.replaceAll('npx tilewright', '"$NODE" "$CLI"');
    const env = { ...process.env, NODE: process.execPath, CLI: cliPath };
    return spawnSync('bash', ['-eo', 'pipefail', '-c', script], { cwd, env, encoding: 'utf8' });
  }
  writeFileSync(path.join(cwd, 'example.mjs'), code);
  return spawnSync(process.execPath, ['example.mjs'], { cwd, encoding: 'utf8' });
}

describe.each(pages)('%s', (page) => {
  const blocks = [...textOf(page).matchAll(/^```(js|sh)\n(.*?)^```/gms)].filter(
    ([, language, code]) => language === 'js' || code.includes('npx tilewright'),
  );
  for (const [index, [, language, code]] of blocks.entries()) {
    test(`example ${index + 1} runs`, () => {
      const { status, stderr } = runBlock(language, code, projectFolder());
      expect(status, `${code}\n${stderr}`).toBe(0);
    });
  }

  test('links only to files that exist', () => {
    const targets = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(
      ([, target]) => target,
    );
    expect(
      targets.filter((target) => !existsSync(path.join(root, path.dirname(page), target))),
    ).toEqual([]);
  });
});

test('the option reference is current, and the README lists every page', async () => {
  expect(textOf('docs/options.md')).toBe(optionReference((await load()).describe()));
  for (const file of docs) expect(textOf('README.md')).toContain(`(docs/${file})`);
});
