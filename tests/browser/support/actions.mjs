import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { deflateSync, inflateSync } from 'node:zlib';
import { load } from 'tilewright';
import { button, cellCentre, settled } from './page.mjs';

export const tw = await load();

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** What the address holds, read without the page's help. */
export async function linkOf(page) {
  await settled(page);
  const payload = new URL(page.url()).hash.replace('#v1.', '');
  return JSON.parse(inflateSync(Buffer.from(payload, 'base64url')));
}

export function hashOf(link) {
  return `#v1.${deflateSync(JSON.stringify(link)).toString('base64url')}`;
}

/** The level on screen, made again in Node from the address. */
export async function levelOf(page) {
  return tw.generate((await linkOf(page)).recipe);
}

/** Opens the page on a link to a request. */
export async function openAt(page, generator, options, extras = {}) {
  const { recipe } = tw.generate(generator, options);
  await page.goto(`./${hashOf({ recipe, chosen: { options, passes: [], ...extras } })}`);
  await settled(page);
}

/** Presses on the first cell and moves through the others, without letting go. */
export async function dragThrough(page, [first, ...others]) {
  const start = await cellCentre(page, first);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const cell of others) {
    const { x, y } = await cellCentre(page, cell);
    await page.mouse.move(x, y, { steps: 3 });
  }
}

export async function drag(page, cells) {
  await dragThrough(page, cells);
  await page.mouse.up();
  await settled(page);
}

export async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, name).click();
  await page.getByText(/copied\./).waitFor();
  let text = '';
  while (text === '') text = await page.evaluate(() => navigator.clipboard.readText());
  return text;
}

/** What a program prints when Node runs it beside the package. */
export function runInNode(code) {
  const options = { cwd: root, input: code, encoding: 'utf8' };
  return execFileSync(process.execPath, ['--input-type=module'], options).trim();
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFile(await download.path());
}

/** A canvas of the map as it is now: 0 for the level, 1 for what is drawn over it. */
export function canvasImage(page, which = 0) {
  return page
    .locator('.map > canvas')
    .nth(which)
    .evaluate(async (canvas) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return canvas.toDataURL();
    });
}

/** Red, green, blue and alpha at the middle of a cell. */
export async function colourAt(page, cell, which = 0) {
  const point = await cellCentre(page, cell);
  return page
    .locator('.map > canvas')
    .nth(which)
    .evaluate((canvas, { x, y }) => {
      const { left, top } = canvas.getBoundingClientRect();
      return [...canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data];
    }, point);
}

/** Presses the button called `name` and picks paths or `{ name, buffer }`s in the file chooser. */
export async function chooseFiles(page, name, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, name).click(),
  ]);
  await chooser.setFiles(
    files.map((file) => (file.buffer ? { mimeType: 'text/plain', ...file } : file)),
  );
}

export function openFile(page, name, content) {
  return chooseFiles(page, 'Open', [{ name, buffer: Buffer.from(content) }]);
}

/** Makes each worker run `code` before its own. */
export function prefixWorkers(page, code) {
  return page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${code};${await response.text()}` });
  });
}
