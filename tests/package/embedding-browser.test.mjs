import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { load } from 'tilewright';
import * as vite from 'vite';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { packedProject, writeFiles } from './support/packed.mjs';

const project = packedProject();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
afterAll(() => browser.close());

const tw = await load();
const expected = tw.fingerprint(tw.generate('cave', { seed: 'fox' }));

const unbundled = '/node_modules/tilewright/dist/browser.js';
const pageWith = (script) => `<!doctype html><script type="module" src="${script}"></script>`;

/** A module that hands the level's fingerprint, or the error, to `report`. */
const program = ({ from = 'tilewright', source = '', report }) => `
  import { load } from '${from}';
  load(${source})
    .then((tw) => tw.fingerprint(tw.generate('cave', { seed: 'fox' })))
    .catch((error) => error.name + ': ' + error.message)
    .then((result) => ${report}(result));`;
const inPage = (options) => program({ report: 'document.body.append', ...options });
const inWorker = (options) => program({ report: 'postMessage', ...options });
const startWorker = `
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = (event) => document.body.append(event.data);`;

const types = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };

/** Serves the project until the test ends, and gives its address. */
async function serve(headers = {}) {
  const server = createServer(async (request, response) => {
    const file = path.join(project, new URL(request.url, 'http://localhost').pathname);
    const body = await readFile(file).catch(() => undefined);
    const type = types[path.extname(file)] ?? 'text/plain';
    response.writeHead(body ? 200 : 404, { 'content-type': type, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

async function resultAt(address) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const crash = new Promise((_, reject) => page.on('pageerror', reject));
  const result = page.goto(address).then(() => page.locator('body', { hasText: /./ }).innerText());
  return Promise.race([crash, result]);
}

/** Writes a page that runs `main.js` into a folder of the project, and gives that folder. */
function app(name, files) {
  const folder = path.join(project, name);
  writeFiles(folder, { 'index.html': pageWith('./main.js'), ...files });
  return folder;
}

async function runUnbundled(files, headers) {
  app('plain', files);
  return resultAt(`${await serve(headers)}/plain/index.html`);
}

test('a plain module script runs it', async () => {
  expect(await runUnbundled({ 'main.js': inPage({ from: unbundled }) })).toBe(expected);
});

test('a Web Worker runs it', async () => {
  const files = { 'main.js': startWorker, 'worker.js': inWorker({ from: unbundled }) };
  expect(await runUnbundled(files)).toBe(expected);
});

test("it needs only 'self' and 'wasm-unsafe-eval' of a Content-Security-Policy", async () => {
  const files = { 'main.js': inPage({ from: unbundled }) };
  const under = (policy) => runUnbundled(files, { 'content-security-policy': policy });
  expect(await under("default-src 'self' 'wasm-unsafe-eval'")).toBe(expected);
  expect(await under("default-src 'self'")).toMatch(/^TilewrightError: .*Content Security/i);
});

const wasm = "'/node_modules/tilewright/dist/tilewright.wasm'";

test.each([
  ['text', wasm],
  ['a URL', `new URL(${wasm}, location.href)`],
  ['bytes', `await (await fetch(${wasm})).arrayBuffer()`],
  ['a compiled module', `await WebAssembly.compileStreaming(fetch(${wasm}))`],
])('load takes %s', async (_, source) => {
  expect(await runUnbundled({ 'main.js': inPage({ from: unbundled, source }) })).toBe(expected);
});

test.each([
  ['/gone.wasm', 'the server answered 404'],
  ['/plain/index.html', 'the server answered with a web page'],
])('load(%j) rejects with the cause', async (address, cause) => {
  const files = { 'main.js': inPage({ from: unbundled, source: `'${address}'` }) };
  expect(await runUnbundled(files)).toContain(
    `TilewrightError: Could not load tilewright.wasm from ${address}: ${cause}`,
  );
});

const bundled = [
  { where: 'page', files: { 'main.js': inPage() } },
  { where: 'worker', files: { 'main.js': startWorker, 'worker.js': inWorker() } },
];

test.each(bundled)('Vite in dev runs it in a $where, unconfigured', async ({ where, files }) => {
  const root = app(`vite-dev-${where}`, files);
  const server = await vite.createServer({
    root,
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  expect(await resultAt(server.resolvedUrls.local[0])).toBe(expected);
});

test.each(bundled)('a Vite build runs it in a $where', async ({ where, files }) => {
  const base = `/vite-${where}/dist/`;
  await vite.build({ root: app(`vite-${where}`, files), base, logLevel: 'error' });
  expect(await resultAt(`${await serve()}${base}index.html`)).toBe(expected);
});

test.each(bundled)('a webpack 5 build runs it in a $where', async ({ where, files }) => {
  const context = app(`webpack-${where}`, {
    ...files,
    'index.html': '<!doctype html><script defer src="dist/main.js"></script>',
  });
  const stats = await promisify(webpack)({
    context,
    mode: 'production',
    entry: './main.js',
    output: { path: path.join(context, 'dist') },
    performance: false,
  });
  expect([...stats.compilation.errors, ...stats.compilation.warnings]).toEqual([]);
  expect(await resultAt(`${await serve()}/webpack-${where}/index.html`)).toBe(expected);
});
