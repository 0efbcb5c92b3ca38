import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { servePage } from './server.mjs';

export { expect };

/** Playwright's `test`, with the built page as its base URL. An uncaught error fails the test. */
export const test = base.extend({
  served: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const { address, close } = await servePage();
      await use(address);
      await close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ served }, use) => use(served),
  async page({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const map = (page) => page.locator('.map');

export const notice = (page) => page.locator('.notice');

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Waits until the map, or a refusal, answers the latest request and the address holds it. */
export async function settled(page) {
  await page.locator('.map[aria-busy="false"][data-linked="true"]').waitFor();
}

/** Opens the page, on the tab called `generator` if one is given. */
export async function open(page, generator) {
  await page.goto('./');
  await settled(page);
  if (generator) await press(page, generator);
}

export async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

/** Types into the box called `label`. */
export async function enter(page, label, value) {
  const box = page.getByLabel(label, { exact: true });
  await box.fill(String(value));
  await box.press('Enter');
  await settled(page);
}

/** The fingerprint of the level on screen. */
export async function fingerprint(page) {
  await settled(page);
  return map(page).getAttribute('data-fingerprint');
}

/** Where the middle of a cell is in the window. */
export async function cellCentre(page, { x, y }) {
  const box = await map(page).boundingBox();
  const [left, top, scale] = (await map(page).getAttribute('data-camera')).split(' ').map(Number);
  return { x: box.x + left + (x + 0.5) * scale, y: box.y + top + (y + 0.5) * scale };
}

/** Fails on any serious or critical violation that axe-core finds. */
export async function checkAxe(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
