import { readFileSync } from 'node:fs';
import path from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { chooseFiles, downloaded, root } from './actions.mjs';
import { button, expect, open, settled } from './page.mjs';

export const editor = (page) => page.locator('.editor');
export const pad = (page) => page.getByRole('application', { name: 'Drawing pad' });
export const ownTiles = (page) => page.locator('.slots [data-kind="own"]');
export const source = (page) => page.getByLabel('Markdown source');

export const slot = (page, name) =>
  page.getByRole('group', { name: 'Tiles' }).getByRole('button', { name: new RegExp(`^${name},`) });

export const dataFile = (name) => path.join(root, 'tests/data/tiles', name);
export const dataText = (name) => readFileSync(dataFile(name), 'utf8');

const moveSteps = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** The cells of a line that starts at `from` and follows letters: N, E, S and W. */
export function cellsOf(moves, from = { x: 1, y: 4 }) {
  const cells = [from];
  for (const move of moves) {
    const [dx, dy] = moveSteps[move];
    cells.push({ x: cells.at(-1).x + dx, y: cells.at(-1).y + dy });
  }
  return cells;
}

export function movesOf({ path: cells }) {
  const letter = ({ x, y }, i) =>
    Object.keys(moveSteps).find(
      (move) => `${moveSteps[move]}` === `${x - cells[i].x},${y - cells[i].y}`,
    );
  return cells.slice(1).map(letter).join('');
}

export async function openEditor(page) {
  await open(page);
  await button(page, 'Draw').click();
  await expect(pad(page)).toBeFocused();
}

/** Presses one of the editor's buttons. */
export async function use(page, name) {
  await button(editor(page), name).click();
}

/** Where places on the pad are in the window. A whole number is the middle of a cell. */
async function onPad(page, places) {
  const box = await pad(page).boundingBox();
  const viewBox = await pad(page).locator('svg').getAttribute('viewBox');
  const [left, top, columns] = viewBox.split(' ').map(Number);
  const scale = box.width / columns;
  return places.map(({ x, y }) => ({
    x: box.x + (x - left + 0.5) * scale,
    y: box.y + (y - top + 0.5) * scale,
  }));
}

async function withMouse(page, places, pointerType = 'mouse') {
  const points = await onPad(page, places);
  const device = await page.context().newCDPSession(page);
  const send = (type, point, buttons) =>
    device.send('Input.dispatchMouseEvent', {
      type,
      ...point,
      button: 'left',
      buttons,
      pointerType,
    });
  await send('mousePressed', points[0], 1);
  await Promise.all(points.map((point) => send('mouseMoved', point, 1)));
  await send('mouseReleased', points.at(-1), 0);
}

/** Each draws through the places and lifts. The keys can only follow whole cells from (1,4). */
export const hands = {
  mouse: withMouse,
  pen: (page, places) => withMouse(page, places, 'pen'),
  async touch(page, places) {
    const [first, ...others] = await onPad(page, places);
    const device = await page.context().newCDPSession(page);
    const send = (type, touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', [first]);
    for (const point of others) await send('touchMove', [point]);
    await send('touchEnd', []);
  },
  async keyboard(page, places) {
    const keys = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' };
    for (const move of movesOf({ path: places })) await page.keyboard.press(keys[move]);
    await page.keyboard.press('Enter');
  },
};

/** Draws a line, or a list of places, that makes a tile, and waits for the map's answer. */
export async function drawTile(page, line, hand = 'mouse') {
  const before = await ownTiles(page).count();
  await hands[hand](page, typeof line === 'string' ? cellsOf(line) : line);
  await expect(ownTiles(page)).toHaveCount(before + 1);
  await settled(page);
}

/** The selected tile's file. */
export async function savedText(page) {
  return String(await downloaded(page, button(page, 'Save .md')));
}

/** The exported zip's texts by name. */
export async function exportedZip(page) {
  const files = unzipSync(await downloaded(page, button(page, 'Export zip')));
  return Object.fromEntries(
    Object.entries(files).map(([name, bytes]) => [name, String(Buffer.from(bytes))]),
  );
}

/** A zip to pick, from pairs of a name and a text. */
export const zipOf = (name, texts) => ({
  name,
  buffer: Buffer.from(
    zipSync(Object.fromEntries(texts.map(([file, text]) => [file, strToU8(text)]))),
  ),
});

/** Imports paths or `{ name, buffer }`s through the picker, and gives the report. */
export async function pick(page, files) {
  await chooseFiles(page, 'Import', files);
  return page.locator('.import-report');
}
