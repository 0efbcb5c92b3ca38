import { canvasImage, colourAt, levelOf, tw } from './support/actions.mjs';
import {
  cellsOf,
  drawTile,
  editor,
  exportedZip,
  hands,
  movesOf,
  openEditor,
  ownTiles,
  pad,
  savedText,
  slot,
  source,
  use,
} from './support/editor.mjs';
import {
  button,
  cellCentre,
  checkAxe,
  enter,
  expect,
  fingerprint,
  settled,
  test,
} from './support/page.mjs';

const selectedMoves = async (page) => movesOf(tw.parseTile(await savedText(page)));
const status = (page) => editor(page).getByRole('status');

for (const hand of Object.keys(hands)) {
  test.describe(hand, () => {
    if (hand === 'touch') test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

    test('an artist draws five tiles, which survive a reload and a link', async ({
      page,
      browser,
    }) => {
      const lines = ['EEEE', 'ENNEESSE', 'ESEEENE', 'EEENNWWSSSEEE', 'ENENEE'];
      await openEditor(page);
      for (const [i, line] of lines.entries()) {
        await drawTile(page, line, hand);
        const name = `my-tile-${i + 1}`;
        expect((await levelOf(page)).routes[0].tiles.map((tile) => tile.name)).toContain(name);
        await expect(slot(page, name)).toHaveAttribute('aria-pressed', 'true');
        await expect(status(page)).toContainText('On the map');
      }
      const files = await exportedZip(page);
      expect(lines.map((_, i) => movesOf(tw.parseTile(files[`my-tile-${i + 1}.md`])))).toEqual(
        lines,
      );

      const drawn = await fingerprint(page);
      await page.reload();
      await expect(ownTiles(page)).toHaveCount(5);
      expect(await fingerprint(page)).toBe(drawn);

      const friend = await browser.newPage();
      await friend.goto(page.url());
      await expect(friend.locator('[data-kind="linked"]')).toHaveCount(5);
      expect(await fingerprint(friend)).toBe(drawn);
      await friend.close();
    });
  });
}

test('a fast stroke has no gaps, a shaky one no stairs, and going back shortens', async ({
  page,
}) => {
  await openEditor(page);
  await drawTile(page, [
    { x: 0, y: 6 },
    { x: 5, y: 6 },
    { x: 5, y: 2 },
    { x: 8, y: 2 },
  ]);
  expect(await selectedMoves(page)).toBe('EEEEENNNNEEE');

  const shaky = Array.from({ length: 29 }, (_, i) => ({
    x: 1 + i / 4,
    y: 4.2 + 0.55 * Math.sin(i * 1.1),
  }));
  await drawTile(page, shaky);
  expect(await selectedMoves(page)).toBe('EEEEEEE');

  await drawTile(page, 'EEEENNSSWSE');
  expect(await selectedMoves(page)).toBe('EEESE');

  await hands.mouse(page, [{ x: 3, y: 3 }]);
  await expect(status(page)).toContainText('On the map');
  await expect(ownTiles(page)).toHaveCount(3);
});

test('a stroke that breaks a rule is named, and its repair waits through a reload', async ({
  page,
}) => {
  await openEditor(page);
  await hands.mouse(page, cellsOf('EEEENNNWWN'));
  await expect(status(page)).toContainText('rightmost column');
  await expect(pad(page).locator('.repair')).toBeVisible();
  await use(page, 'Undo');
  await expect(pad(page).locator('.repair')).toHaveCount(0);
  await use(page, 'Redo');
  await page.reload();
  await button(page, 'Draw').click();
  await use(page, 'Use dotted line');
  await expect(ownTiles(page)).toHaveCount(1);
  expect(await selectedMoves(page)).toBe('EEEENNNWWNEE');
});

test('a tile that cannot fit is kept, and the editor says why', async ({ page }) => {
  await openEditor(page);
  await drawTile(page, `E${'S'.repeat(20)}E`, 'keyboard');
  await expect(status(page)).toContainText(/my-tile-1.*22|my-tile-1.*21/);
  await page.getByLabel('Must use').uncheck();
  await expect(status(page)).toContainText('Not on this map');
});

test('a tile is reshaped, flipped, copied, renamed and deleted, and all of it undone', async ({
  page,
}) => {
  await openEditor(page);
  const opening = await fingerprint(page);
  await drawTile(page, 'EENE');
  await use(page, 'Reshape');
  await hands.mouse(page, cellsOf('EE', { x: 4, y: 3 }));
  await expect(status(page)).toContainText('6 steps.');
  await use(page, 'Mirror');
  await expect.poll(() => selectedMoves(page)).toBe('EEESEE');
  await use(page, 'Flip');
  await expect.poll(() => selectedMoves(page)).toBe('EEENEE');
  await use(page, 'Often');
  await use(page, 'Duplicate');
  await enter(page, 'Tile name', '<b>ridge</b>: ../1');
  await expect(ownTiles(page).last()).toHaveAccessibleName(/^<b>ridge<\/b>: \.\.\/1, used/);
  const files = await exportedZip(page);
  const name = Object.keys(files).find((each) => /^(\d+-)?b-ridge-b-1\.md$/.test(each));
  expect(tw.parseTile(files[name])).toMatchObject({
    title: '<b>ridge</b>: ../1',
    weight: 4,
  });
  await use(page, 'Delete');
  await expect(ownTiles(page)).toHaveCount(1);
  const last = await fingerprint(page);

  for (let step = 0; step < 8; step++) await page.keyboard.press('Control+z');
  await expect(button(editor(page), 'Undo')).toBeDisabled();
  await expect(ownTiles(page)).toHaveCount(0);
  expect(await fingerprint(page)).toBe(opening);
  for (let step = 0; step < 8; step++) await use(page, 'Redo');
  expect(await fingerprint(page)).toBe(last);
});

test('buttons pressed faster than the worker answers all act on the one tile', async ({ page }) => {
  await openEditor(page);
  await drawTile(page, 'EENE');
  await page.getByLabel('Tile name').fill('quick');
  await page.locator('.tile-actions').evaluate(({ children: [mirror, flip] }) => {
    document.activeElement.blur();
    mirror.click();
    flip.click();
  });
  expect(await selectedMoves(page)).toBe('ENEE');
  await expect(ownTiles(page)).toHaveAccessibleName(/^quick,/);
});

test('the tray counts uses, follows a tap on the road and switches tiles', async ({ page }) => {
  await openEditor(page);
  const [{ tiles, waypoints }] = (await levelOf(page)).routes;
  const { tile: name, ...cell } = waypoints.findLast(
    ({ type }, i) => type === 'ENTRY' && i < waypoints.length / 2,
  );
  const uses = tiles.filter((tile) => tile.name === name).length;
  const plain = await canvasImage(page, 1);
  const { x, y } = await cellCentre(page, { x: cell.x + 1, y: cell.y });
  await page.mouse.click(x, y);
  await expect(slot(page, name)).toHaveAttribute('aria-pressed', 'true');
  await expect(slot(page, name)).toHaveAccessibleName(new RegExp(`used ${uses} time`));
  expect(await canvasImage(page, 1)).not.toBe(plain);
  const [, , , coverOfRoad] = await colourAt(page, { x: cell.x + 1, y: cell.y }, 1);
  expect(coverOfRoad).toBe(51);

  await page.getByLabel('On', { exact: true }).uncheck();
  await expect(slot(page, name)).toHaveAccessibleName(`${name}, off`);
  expect((await levelOf(page)).routes[0].tiles.map((tile) => tile.name)).not.toContain(name);
});

test('the source edits a copy of a built-in tile, and points at a typo', async ({ page }) => {
  await openEditor(page);
  await slot(page, 'small-wave').click();
  await use(page, 'Source');
  await expect(source(page)).toHaveValue(/title: small-wave/);
  const text = await source(page).inputValue();
  await source(page).fill(text.replace('|.|', '|T|'));
  await expect(slot(page, 'small-wave-copy')).toHaveAccessibleName(/used [1-9]/);
  expect((await levelOf(page)).art.join('')).toContain('T');
  await source(page).press('Control+End');
  await source(page).pressSequentially('\nA note.');
  await expect.poll(() => savedText(page)).toMatch(/title: small-wave-copy.*A note\.\n$/s);
  await expect(ownTiles(page)).toHaveCount(1);

  const good = await fingerprint(page);
  await source(page).fill(text.replace('STRAIGHT_V', 'STRAIT_V'));
  await expect(status(page)).toContainText('line 15: "STRAIT_V"');
  await expect(page.locator('.gutter .typo')).toHaveText('15');
  await expect(page.locator('.source .decoration')).toHaveText('T');
  expect(await fingerprint(page)).toBe(good);

  await use(page, 'Revert');
  await use(page, 'Flip');
  await expect(source(page)).toHaveValue(/o-\+\.\+-o\n\.\.\|T\|/);
});

test('a reshaped tile keeps its decorations and notes', async ({ page }) => {
  await openEditor(page);
  await drawTile(page, 'ENEE');
  await use(page, 'Source');
  await expect(source(page)).toHaveValue(/^\.\+/m);
  await source(page).fill(`${(await source(page).inputValue()).replace(/^\.\+/m, 'T+')}A note.\n`);
  await expect(page.locator('.source .decoration')).toHaveText('T');
  await use(page, 'Reshape');
  await hands.mouse(page, cellsOf('ESE', { x: 4, y: 3 }));
  await expect.poll(() => selectedMoves(page)).toBe('ENEEESE');
  expect(await savedText(page)).toMatch(/^T\+.*A note\./ms);
});

test('a weight of 0 in the source switches a tile off, until it is given another', async ({
  page,
}) => {
  await openEditor(page);
  await drawTile(page, 'ENEE');
  await use(page, 'Source');
  await expect(source(page)).toHaveValue(/title: my-tile-1/);
  const text = await source(page).inputValue();
  const weigh = (weight) => source(page).fill(text.replace('title:', `weight: ${weight}\ntitle:`));
  for (const switchOn of [() => weigh(0.5), () => page.getByLabel('On', { exact: true }).check()]) {
    await weigh(0);
    await expect(ownTiles(page)).toHaveAccessibleName('my-tile-1, off');
    await settled(page);
    await expect(page.getByRole('alert')).toBeHidden();
    await switchOn();
    await expect(ownTiles(page)).toHaveAccessibleName(/^my-tile-1, used/);
  }
  expect(await savedText(page)).not.toContain('weight');
});

test('the editor is accessible, and fits a desktop and a phone', async ({ page }) => {
  await openEditor(page);
  await drawTile(page, 'ENEE');
  await checkAxe(page);
  expect(
    await page.locator('.side').evaluate((side) => side.scrollHeight - side.clientHeight),
  ).toBe(0);
  await page.setViewportSize({ width: 360, height: 740 });
  await use(page, 'Source');
  await settled(page);
  await checkAxe(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('on a phone held sideways, the map does not cover the pad', async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await openEditor(page);
  await pad(page).evaluate((element) => element.scrollIntoView({ block: 'end' }));
  await drawTile(page, 'ENNNEESE', 'touch');
  const [above, below] = [await page.locator('.map').boundingBox(), await pad(page).boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(below.y);
});
