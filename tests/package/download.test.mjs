import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { root } from './support/cli.mjs';

test('the .wasm is at most 250 KB gzipped', () => {
  expect(
    gzipSync(readFileSync(path.join(root, 'dist/tilewright.wasm'))).length,
  ).toBeLessThanOrEqual(250_000);
});
