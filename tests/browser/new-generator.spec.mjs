// The workers pass off two generators under names that the page has never heard of.

import { Cell } from 'tilewright';
import { colourAt, drag, linkOf, prefixWorkers, tw } from './support/actions.mjs';
import { button, enter, expect, fingerprint, open, press, test } from './support/page.mjs';

/** Runs in a worker. `warren` is `maze`; `grotto` is `cave` with no size, mask or preset. */
function addGenerators() {
  const originals = { warren: 'maze', grotto: 'cave' };
  let alias;
  addEventListener('message', ({ data: { args } }) => {
    alias = originals[args[0]?.generator] && args[0].generator;
    if (alias) args[0].generator = originals[alias];
  });
  const send = postMessage;
  self.postMessage = (reply) => {
    const { generators, level } = reply.value ?? {};
    if (alias && level) level.recipe.generator = alias;
    if (generators) {
      const [maze, cave] = ['maze', 'cave'].map((name) => generators.find((g) => g.name === name));
      const options = cave.options.filter(({ name }) => name === 'seed' || name === 'fill');
      options.push({ name: 'weights', kind: 'number', help: 'A name that a path has too.' });
      generators.push(
        { ...maze, name: 'warren' },
        { ...cave, name: 'grotto', options, presets: [] },
      );
    }
    send(reply);
  };
}

test.beforeEach(({ page }) => prefixWorkers(page, `(${addGenerators})()`));

test('a new generator gets its tab, controls, link and code', async ({ page }) => {
  await open(page, 'Grotto');
  await expect(page.getByRole('complementary').getByRole('spinbutton')).toHaveCount(2);
  await expect(page.getByLabel('Weights', { exact: true })).toBeVisible();
  await enter(page, 'Fill', 0.6);
  const expected = tw.fingerprint(tw.generate('cave', { seed: 'amber-fox', fill: 0.6 }));
  await page.reload();
  expect(await fingerprint(page)).toBe(expected);
  await expect(page.locator('pre')).toContainText('tw.generate("grotto"');
  await button(page, 'CLI').click();
  await expect(page.locator('pre')).toContainText('tilewright grotto --seed amber-fox --fill 0.6');
});

test('a new kind of maze is drawn, and painted where the pointer is', async ({ page }) => {
  await open(page, 'Warren');
  const cell = { x: 9, y: 7 };
  const before = await colourAt(page, cell);
  await press(page, 'Block');
  await drag(page, [cell]);
  const { width, cells } = tw.generate({ ...(await linkOf(page)).recipe, generator: 'maze' });
  expect(cells[cell.y * width + cell.x]).toBe(Cell.masked);
  expect(await colourAt(page, cell)).not.toEqual(before);
});

test('more tabs do not make a phone scroll sideways', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, 'Grotto');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect(button(page, 'Path')).toBeInViewport({ ratio: 1 });
});
