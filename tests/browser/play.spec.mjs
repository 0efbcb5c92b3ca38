import { colourAt, openFile, tw } from './support/actions.mjs';
import {
  button,
  cellCentre,
  checkAxe,
  enter,
  expect,
  fingerprint,
  notice,
  open,
  test,
} from './support/page.mjs';

const bar = (page) => page.getByRole('region', { name: 'Game' });
const steps = { ArrowUp: [0, -1], d: [1, 0], s: [0, 1], ArrowLeft: [-1, 0] };

/** Plays a level from a file. With reduced motion the game moves only when the player does. */
async function play(page, rows, reducedMotion = 'reduce') {
  await page.emulateMedia({ reducedMotion });
  await open(page);
  const text = rows.join('\n');
  await openFile(page, 'level.txt', text);
  await expect.poll(() => fingerprint(page)).toBe(tw.fingerprint(tw.parse(text)));
  await button(page, 'Play').first().click();
}

test('keys move the player, the exit wins and Esc returns to the same level', async ({ page }) => {
  await play(page, ['######', '#S..E#', '#..###', '######']);
  const before = await fingerprint(page);
  let [x, y] = [1, 1];
  await expect(bar(page)).toHaveAttribute('data-player', '1,1');
  await checkAxe(page);
  for (const key of ['s', 'd', 'ArrowUp', 'ArrowLeft', 'd', 'd', 'd']) {
    await page.keyboard.press(key);
    [x, y] = [x + steps[key][0], y + steps[key][1]];
    await expect(bar(page)).toHaveAttribute('data-player', `${x},${y}`);
  }
  await expect(bar(page)).toContainText('win');
  await button(page, 'Play it harder').click();
  await expect(bar(page)).toHaveAttribute('data-player', '1,1');
  await page.keyboard.press('f');
  await expect(button(page, 'Freeze (1)')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(bar(page)).toBeHidden();
  expect(await fingerprint(page)).toBe(before);
});

test('a tap walks to a seen cell, and unseen, remembered and lit cells differ', async ({
  page,
}) => {
  await play(page, ['#######', '#S....#', '#####.#', '#E....#', '#######']);
  await expect(bar(page)).toHaveAttribute('data-player', '1,1');
  const tap = (cell) => cellCentre(page, cell).then(({ x, y }) => page.mouse.click(x, y));
  await tap({ x: 2, y: 3 });
  await expect(bar(page)).toContainText('You know no way there.');
  const opacityAt = async (cell) => (await colourAt(page, cell, 1))[3];
  // Fog blends between the middles of cells, and the wall above this one is lit.
  expect(await opacityAt({ x: 2, y: 3.25 })).toBe(255);
  for (const y of [1, 3]) {
    await tap({ x: 5, y });
    await expect(bar(page)).toHaveAttribute('data-player', `5,${y}`);
  }
  await expect.poll(() => opacityAt({ x: 3, y: 3 })).toBeLessThan(80);
  expect(await opacityAt({ x: 2, y: 1 })).toBeGreaterThan(120);
  expect(await opacityAt({ x: 2, y: 1 })).toBeLessThan(200);
});

test('a level that cannot be won says why', async ({ page }) => {
  await play(page, ['#####', '#S#E#', '#####']);
  await expect(bar(page)).toContainText('there is no way from the start (1,1) to the exit (3,1)');
  await button(page, 'Back to the map').click();
  await expect(bar(page)).toBeHidden();
});

for (const framesASecond of [20, 240]) {
  test(`the game ticks by the clock on a ${framesASecond} Hz display`, async ({ page }) => {
    await page.addInitScript((frameMs) => {
      const now = performance.now.bind(performance);
      window.requestAnimationFrame = (callback) => setTimeout(() => callback(now()), frameMs);
      window.cancelAnimationFrame = (frame) => clearTimeout(frame);
    }, 1000 / framesASecond);
    await play(page, ['#####', '#S.E#', '#####'], 'no-preference');
    await expect(bar(page)).toHaveAttribute('data-tick', '0');
    const began = Date.now();
    await page.keyboard.down('.');
    const tickNow = async () => Number(await bar(page).getAttribute('data-tick'));
    await expect.poll(tickNow).toBeGreaterThan(6);
    // A busy machine can only make it slower.
    expect(await tickNow()).toBeLessThanOrEqual((Date.now() - began) / 130 + 1);
  });
}

test('boids fly over the level, and rest under reduced motion until asked', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, 'Cave');
  const picture = () =>
    page
      .locator('.map canvas')
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  const bare = await picture();
  await button(page, 'Boids').click();
  await expect.poll(picture).not.toBe(bare);
  const resting = await picture();
  for (const rule of ['Cohesion', 'Alignment', 'Separation']) await enter(page, rule, 2);
  expect(await picture()).toBe(resting);
  await checkAxe(page);
  await enter(page, 'Cohesion', -1);
  await expect(notice(page)).toContainText('cohesion');
  await button(page, 'Fly boids').click();
  await expect.poll(picture).not.toBe(resting);
  await button(page, 'Boids').click();
  await expect.poll(picture).toBe(bare);
});
