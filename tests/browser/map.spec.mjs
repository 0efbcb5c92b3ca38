import { Cell } from 'tilewright';
import {
  canvasImage,
  colourAt,
  drag,
  dragThrough,
  levelOf,
  linkOf,
  openAt,
  tw,
} from './support/actions.mjs';
import {
  button,
  enter,
  expect,
  fingerprint,
  map,
  open,
  press,
  settled,
  test,
} from './support/page.mjs';

const cellOf = (level, { x, y }) => level.cells[y * level.width + x];
const scaleOf = async (page) => Number((await map(page).getAttribute('data-camera')).split(' ')[2]);

test('the page opens on a road round a lake to a castle, with one hint', async ({ page }) => {
  await open(page);
  const level = await levelOf(page);
  const steps = level.routes[0].points.length - 1;
  await expect(page.locator('.facts')).toHaveText(
    new RegExp(`^${steps} steps.*reaches the castle`),
  );
  await expect(page.locator('.hint')).toHaveCount(1);
  expect(await colourAt(page, { x: 16, y: 9 })).toEqual([0x8f, 0xc1, 0xd4, 255]);
});

test('every option of every generator has a control', async ({ page }) => {
  await open(page);
  await page.getByText('More', { exact: true }).click();
  const elsewhere = ['mask', 'tiles', 'weights', 'requiredTile'];
  for (const { name, options } of tw.describe().generators) {
    await page.getByRole('navigation').getByRole('button', { name }).click();
    for (const option of options.filter((each) => !elsewhere.includes(each.name))) {
      const label = new RegExp(`^${option.name.replace(/[A-Z]/g, ' $&')}( x)?$`, 'i');
      await expect(page.getByRole('complementary').getByLabel(label)).toHaveCount(1);
    }
  }
});

test('each preset gives its level with the same seed', async ({ page }) => {
  await open(page);
  for (const { name, presets } of tw.describe().generators) {
    await page.getByRole('navigation').getByRole('button', { name }).click();
    for (const preset of presets) {
      await page.getByTitle(preset.help, { exact: true }).click();
      const { width, height, columns, rows } = (await linkOf(page)).chosen.options;
      const kept = { seed: 'amber-fox', width, height, columns, rows };
      const level = tw.generate(name, { ...kept, preset: preset.name });
      await expect(map(page)).toHaveAttribute('data-fingerprint', tw.fingerprint(level));
    }
  }
});

test('dragging moves the goal and the start, and dots the goals in reach', async ({ page }) => {
  await open(page);
  const { start, exit, recipe } = await levelOf(page);
  const { goals } = tw.reachable(recipe.options);
  const [to, other] = [goals.at(-40), goals.find(({ x, y }) => x > 20 && y < 4)];
  await dragThrough(page, [exit, to]);
  await expect.poll(async () => (await colourAt(page, other, 1))[3]).toBeGreaterThan(0);
  expect((await colourAt(page, { x: 16, y: 9 }, 1))[3]).toBe(0);
  await page.mouse.up();
  await drag(page, [start, { x: 0, y: 3 }]);
  expect(await levelOf(page)).toMatchObject({ start: { x: 0, y: 3 }, exit: to });
});

test("a maze's exit is dragged from cell to cell", async ({ page }) => {
  await open(page, 'Maze');
  await drag(page, [(await levelOf(page)).exit, { x: 20, y: 11 }]);
  expect((await levelOf(page)).exit).toEqual({ x: 21, y: 11 });
});

for (const tab of ['Path', 'Cave', 'Maze']) {
  test(`${tab}: Block paints a stroke without gaps, and Erase undoes it`, async ({ page }) => {
    await open(page, tab);
    const before = await fingerprint(page);
    const stroke = [5, 7, 9, 11, 13].map((y) => ({ x: 5, y }));
    await button(page, 'Block').click();
    await drag(page, [stroke[0], stroke.at(-1)]);
    const level = await levelOf(page);
    expect(stroke.map((cell) => cellOf(level, cell))).toEqual(stroke.map(() => Cell.masked));
    await button(page, 'Erase').click();
    await drag(page, [stroke[0], stroke.at(-1)]);
    expect(await fingerprint(page)).toBe(before);
  });
}

test('painted cells and the goal survive a change of size and its undoing', async ({ page }) => {
  await open(page);
  const before = await fingerprint(page);
  await enter(page, 'Width', 16);
  await enter(page, 'Width', 48);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await enter(page, 'Width', 32);
  expect(await fingerprint(page)).toBe(before);
});

test('an impossible length is refused with fixes, and the ticks show which exist', async ({
  page,
}) => {
  await open(page);
  const { lengths } = tw.reachable({
    ...(await linkOf(page)).recipe.options,
    minLength: undefined,
    maxLength: undefined,
  });
  const missing = lengths[5] + 1;
  await expect(page.locator('.ticks path')).toHaveAttribute(
    'd',
    new RegExp(`M${lengths[5]} 0v1M${lengths[6]} `),
  );
  await enter(page, 'Length', missing);
  await expect(page.getByRole('alert')).toContainText(`${missing}`);
  await page.getByRole('alert').getByRole('button').first().click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(Math.abs((await levelOf(page)).stats.solutionLength - missing)).toBe(1);
});

test('several routes each have ends to drag, and their bridges are counted', async ({ page }) => {
  await open(page);
  await press(page, 'Crossroads');
  const { routes, crossings } = await levelOf(page);
  await expect(page.locator('.facts')).toContainText(`${crossings.length} bridge`);
  await expect(page.locator('.handle')).toHaveCount(2 * routes.length);
});

test('solution and heat change the picture, but not the level', async ({ page }) => {
  await open(page);
  for (const tab of ['Path', 'Dungeon', 'Walk', 'Cave', 'Maze']) {
    await press(page, tab);
    const [level, plain] = [await levelOf(page), await canvasImage(page)];
    await press(page, 'Solution');
    const solved = await canvasImage(page);
    await press(page, 'Heat');
    expect(new Set([plain, solved, await canvasImage(page)]).size).toBe(3);
    await expect(page.locator('.heat-legend')).toContainText(
      `${Math.max(...tw.heat(level))} steps`,
    );
    expect(await fingerprint(page)).toBe(tw.fingerprint(level));
    await press(page, 'Solution');
    await press(page, 'Heat');
  }
});

test('a maze of 2,001 by 2,001 zooms in to its true walls, and fits again', async ({ page }) => {
  await openAt(page, 'maze', { seed: 'large', columns: 1000, rows: 1000 });
  const fitted = await scaleOf(page);
  for (let i = 0; i < 10; i++) await page.keyboard.press('+');
  const level = await levelOf(page);
  const row = Array.from({ length: 10 }, (_, i) => ({ x: 995 + i, y: 1001 }));
  const looksLikeWall = async (cell) => (await colourAt(page, cell))[0] < 60;
  await expect
    .poll(() => Promise.all(row.map(looksLikeWall)))
    .toEqual(row.map((cell) => cellOf(level, cell) === Cell.wall));
  await page.keyboard.press('f');
  expect(await scaleOf(page)).toBe(fitted);
});

test('nothing is drawn while nothing moves', async ({ page }) => {
  await open(page, 'Dungeon');
  await page.waitForLoadState('networkidle');
  const frames = await page.evaluate(async () => {
    let count = 0;
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) => ++count && request(callback);
    await new Promise((done) => setTimeout(done, 500));
    return count;
  });
  expect(frames).toBe(0);
});

test('a variation is adopted with its seed', async ({ page }) => {
  await open(page, 'Cave');
  await button(page, 'Variations').click();
  await expect(page.getByRole('dialog')).toContainText('20 different levels');
  await press(page, 'amber-fox-7');
  expect((await linkOf(page)).recipe.options.seed).toBe('amber-fox-7');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('two fingers zoom without painting, and one paints', async ({ page }) => {
    await open(page);
    const [before, fitted] = [await fingerprint(page), await scaleOf(page)];
    await button(page, 'Block').tap();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: xs.map((x) => ({ x, y: 170 })),
      });
    await touch('touchStart', 150, 210);
    await touch('touchMove', 120, 240);
    await touch('touchMove', 90, 270);
    await touch('touchEnd');
    await expect.poll(() => scaleOf(page)).toBeGreaterThan(2 * fitted);
    expect(await fingerprint(page)).toBe(before);
    await page.touchscreen.tap(60, 160);
    await settled(page);
    expect(await fingerprint(page)).not.toBe(before);
  });
});
