import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, open, test } from './support/page.mjs';

test('the first load is at most 70 KB gzipped beside the .wasm, all from one folder', async ({
  page,
  baseURL,
}) => {
  const addresses = new Set();
  page.context().on('request', (request) => addresses.add(request.url()));
  await open(page);
  await page.waitForLoadState('networkidle');

  expect([...addresses].filter((address) => !address.startsWith(baseURL))).toEqual([]);
  const files = [...addresses].map((address) => address.slice(baseURL.length) || 'index.html');
  expect(files.filter((file) => /\/worker-|\.wasm$/.test(file))).toHaveLength(2);
  expect(files.filter((file) => /\/(editor|play|boids|export|variations)-/.test(file))).toEqual([]);
  const bytes = files
    .filter((file) => !file.endsWith('.wasm'))
    .map(
      (file) => gzipSync(readFileSync(new URL(`../../web/dist/${file}`, import.meta.url))).length,
    )
    .reduce((sum, size) => sum + size);
  console.log(`First load: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(70_000);
});
