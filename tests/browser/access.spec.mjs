import { Cell } from 'tilewright';
import { colourAt, levelOf, openAt, tw } from './support/actions.mjs';
import {
  button,
  checkAxe,
  enter,
  expect,
  fingerprint,
  map,
  open,
  press,
  test,
} from './support/page.mjs';

const tabs = ['Path', 'Dungeon', 'Walk', 'Cave', 'Maze'];

for (const colorScheme of ['light', 'dark']) {
  test(`axe-core finds nothing serious in ${colorScheme} mode`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page);
    await page.getByText('More', { exact: true }).click();
    await checkAxe(page);
    await enter(page, 'Length', 3);
    await checkAxe(page);
    await press(page, 'Maze');
    await press(page, 'Heat');
    await page.getByText('Passes').click();
    await press(page, 'Connect');
    await button(page, 'Solve').click();
    await page.getByText(/^Step \d+ of/).waitFor();
    await checkAxe(page);
    for (const name of ['Variations', 'Keys', 'Export']) {
      await button(page, name).click();
      await page.getByRole('dialog').waitFor();
      await checkAxe(page);
      await page.keyboard.press('Escape');
      await expect(button(page, name)).toBeFocused();
    }
  });
}

test('the map follows a change to dark mode', async ({ page }) => {
  await open(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => colourAt(page, { x: 16, y: 9 })).toEqual([0x2c, 0x58, 0x70, 255]);
});

test('at 1280 by 800 nothing scrolls, even with boids', async ({ page }) => {
  await open(page);
  for (const tab of ['Boids', ...tabs]) {
    await press(page, tab);
    await expect(button(page, 'Pause boids')).toBeVisible();
    const overflow = await page
      .locator('html, .side, pre')
      .evaluateAll((all) => all.map((each) => each.scrollHeight - each.clientHeight));
    expect(overflow, tab).toEqual([0, 0, 0]);
  }
});

test('the code box never breaks a line inside a word of a name', async ({ page }) => {
  const tiles = tw.builtInTiles().map(({ title }) => title);
  await openAt(page, 'path', { seed: 'amber-fox', tiles });
  const broken = await page
    .locator('.code .text')
    .evaluateAll((all) =>
      all
        .filter((each) => !each.textContent.includes('-') && each.getClientRects().length > 1)
        .map((each) => each.textContent),
    );
  expect(broken).toEqual([]);
});

test('the keyboard alone switches, reseeds, moves the goal and paints', async ({ page }) => {
  await open(page);
  const { exit } = await levelOf(page);
  await page.getByRole('button', { name: /^Goal at/ }).press('ArrowUp');
  expect((await levelOf(page)).exit).toEqual({ x: exit.x, y: exit.y - 1 });

  await page.keyboard.press('4');
  const cave = await fingerprint(page);
  await page.keyboard.press('n');
  expect(await fingerprint(page)).not.toBe(cave);
  await page.keyboard.press('b');
  await page.getByRole('application').press('Space');
  expect((await levelOf(page)).cells).toContain(Cell.masked);

  await page.getByLabel('Seed').pressSequentially('2nsh');
  expect((await levelOf(page)).recipe.generator).toBe('cave');
});

test.describe('at 360 by 740', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('nothing scrolls sideways, targets are 44 px and the map stays on top', async ({ page }) => {
    await open(page);
    await page.getByText('More', { exact: true }).click();
    for (const tab of tabs) {
      await press(page, tab);
      await button(page, 'Solve').click();
      await page.getByText(/^Step \d+ of/).waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(360);
      const small = await page
        .locator('button:visible, select:visible, input:visible:not([type="checkbox"])')
        .evaluateAll((all) =>
          all
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML),
        );
      expect(small).toEqual([]);
    }
    await button(page, 'Copy').scrollIntoViewIfNeeded();
    expect((await map(page).boundingBox()).y).toBe(0);
    await checkAxe(page);
  });
});
