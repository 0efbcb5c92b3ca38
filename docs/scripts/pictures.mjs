// Draws docs/images: levels through the package's SVG, and the page as Chromium shows it.

import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { load } from 'tilewright';
import { preview } from 'vite';

const tw = await load();
const seed = 'amber-fox';
const levels = {
  path: tw.generate('path', { seed, preset: 'lake' }),
  routes: tw.generate('path', { seed, preset: 'braid' }),
  maze: tw.generate('maze', { seed }),
  dungeon: tw.generate('dungeon', { seed, preset: 'keep' }),
  walk: tw.generate('walk', { seed }),
  cave: tw.generate('cave', { seed }),
};

/** @param {string} name */
const fileOf = (name) => fileURLToPath(new URL(`../images/${name}.png`, import.meta.url));

/** @param {import('tilewright').Level} level */
const svgOf = (level) => tw.format(level, 'svg', { solution: level.routes.length === 0 });

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });

/**
 * @param {string} name
 * @param {import('tilewright').Level[]} shown
 * @param {string} layout
 */
async function drawLevels(name, shown, layout) {
  const style = `main { display: grid; gap: 12px; padding: 12px; background: #F6F1E7; ${layout} } svg { width: 100%; height: auto; align-self: center }`;
  await page.setContent(`<style>${style}</style><main>${shown.map(svgOf).join('')}</main>`);
  await page.locator('main').screenshot({ path: fileOf(name) });
}

for (const [name, level] of Object.entries(levels)) await drawLevels(name, [level], 'width: 640px');
const { path, dungeon, maze, cave } = levels;
await drawLevels(
  'levels',
  [path, dungeon, maze, cave],
  'width: 880px; grid-template-columns: 1fr 1fr',
);

const root = fileURLToPath(new URL('../../web', import.meta.url));
const server = await preview({ root, preview: { host: '127.0.0.1', port: 0 } });
const settled = () => page.locator('.map[aria-busy="false"]').waitFor();
await page.goto(server.resolvedUrls?.local[0] ?? '', { waitUntil: 'networkidle' });
await settled();
await page.screenshot({ path: fileOf('playground') });

await page.getByRole('button', { name: 'Draw' }).first().click();
await page.getByRole('application', { name: 'Drawing pad' }).focus();
for (const key of 'Right Up Up Right Right Down Down Down Right Right'.split(' '))
  await page.keyboard.press(`Arrow${key}`);
await page.keyboard.press('Enter');
await page.locator('.slots [data-kind="own"]').waitFor();
await settled();
await page.screenshot({ path: fileOf('editor') });

await browser.close();
await server.close();
