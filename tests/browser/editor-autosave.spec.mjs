// Each way of losing work.

import { openAt, tw } from './support/actions.mjs';
import {
  cellsOf,
  dataText,
  drawTile,
  editor,
  exportedZip,
  movesOf,
  openEditor,
  ownTiles,
  pick,
  savedText,
  slot,
  source,
  use,
} from './support/editor.mjs';
import { button, expect, fingerprint, open, test } from './support/page.mjs';

const namesake = tw.tileFromStroke(cellsOf('ESSE'), 'my-tile-1');

/** The lines of the visitor's tiles, on a fresh visit. */
async function linesKept(page) {
  const visit = await page.context().newPage();
  await openEditor(visit);
  await ownTiles(visit).first().waitFor();
  const files = Object.entries(await exportedZip(visit)).filter(([name]) =>
    name.includes('my-tile'),
  );
  await visit.close();
  return files.map(([, text]) => movesOf(tw.parseTile(text))).sort();
}

test('an autosave of version 1 opens, and one of a later version is left alone', async ({
  page,
}) => {
  const stored = JSON.parse(dataText('../stored/autosave-v1.json'));
  const later = { 'tilewright.tile.later': '{"version":2}', 'tilewright.tile.cut': '{"vers' };
  await open(page);
  await page.evaluate(
    ([records, texts]) => {
      for (const [key, record] of Object.entries(records))
        localStorage[key] = JSON.stringify(record);
      Object.assign(localStorage, texts);
    },
    [stored, later],
  );
  await openEditor(page);
  await expect(slot(page, 'step')).toHaveAccessibleName(/used/);
  await expect(slot(page, 'step-2')).toHaveAccessibleName(/off/);
  await expect(page.getByText('Recently deleted (1)')).toBeVisible();
  await expect(page.getByText('It was left as it is.')).toBeVisible();
  await slot(page, 'step').click();
  expect(tw.parseTile(await savedText(page))).toMatchObject({ weight: 4, notes: 'One step up.' });
  await drawTile(page, 'EE');
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(later);
});

test('a link shows its own level, and takes nothing from the visitor', async ({ page }) => {
  await openEditor(page);
  await drawTile(page, 'ENE');
  const options = {
    seed: 1,
    tiles: ['small-line', 'medium-line', namesake],
    requiredTile: 'my-tile-1',
  };
  await openAt(page, 'path', options);
  await expect(page.locator('[data-kind="linked"]')).toHaveCount(1);
  const linked = tw.fingerprint(tw.generate('path', options));
  expect(await fingerprint(page)).toBe(linked);
  expect(await linesKept(page)).toEqual(['ENE']);

  await page.locator('[data-kind="linked"]').click();
  await use(page, 'Keep');
  await expect(ownTiles(page)).toHaveCount(2);
  expect(await fingerprint(page)).toBe(linked);
  expect(await linesKept(page)).toEqual(['ENE', 'ESSE']);
});

test('two tabs add to one set, and an undo in one spares the other’s edit', async ({
  page,
  context,
}) => {
  await openEditor(page);
  const other = await context.newPage();
  await openEditor(other);
  await drawTile(page, 'ENE');
  await expect(ownTiles(other)).toHaveCount(1);
  await drawTile(other, 'EEEE');
  await expect(ownTiles(page)).toHaveCount(2);

  await slot(other, 'my-tile-1').click();
  await use(other, 'Flip');
  await expect.poll(async () => movesOf(tw.parseTile(await savedText(page)))).toBe('ESE');
  await use(page, 'Undo');
  expect(await linesKept(page)).toEqual(['EEEE', 'ESE']);
});

test('an edit that this tab has not heard of is not written over', async ({ page }) => {
  await openEditor(page);
  await drawTile(page, 'ENE');
  // A page hears nothing of its own writes, as one that is frozen hears nothing of others'.
  await page.evaluate((tile) => {
    localStorage[localStorage.key(0)] = JSON.stringify({ version: 1, name: tile.title, tile });
  }, namesake);
  await use(page, 'Flip');
  await expect(ownTiles(page)).toHaveCount(2);
  expect(await linesKept(page)).toEqual(['ESE', 'ESSE']);
});

test('an import of the same name replaces nothing', async ({ page }) => {
  await openEditor(page);
  await drawTile(page, 'ENE');
  const file = { name: 'my-tile-1.md', buffer: Buffer.from(tw.formatTile(namesake)) };
  await expect(await pick(page, [file])).toContainText('shows as my-tile-2');
  await expect(await pick(page, [file])).toContainText('1 you had already');
  expect(await linesKept(page)).toEqual(['ENE', 'ESSE']);
});

test('a delete can be undone, even after a reload', async ({ page }) => {
  await openEditor(page);
  await drawTile(page, 'ENE');
  await use(page, 'Delete');
  await use(page, 'Undo');
  await expect(ownTiles(page)).toHaveCount(1);
  await use(page, 'Delete');
  await openEditor(page);
  await page.getByText('Recently deleted').click();
  await use(page, 'Restore my-tile-1');
  expect(await linesKept(page)).toEqual(['ENE']);
});

test('source with a typo in it is still there after a reload', async ({ page }) => {
  await openEditor(page);
  await drawTile(page, 'ENE');
  await use(page, 'Source');
  await source(page).fill('---\nhalf typed');
  await expect(button(page, 'Revert')).toBeVisible();
  await page.reload();
  await slot(page, 'my-tile-1').click();
  await expect(source(page)).toHaveValue('---\nhalf typed');
});

test('full storage is said aloud, and the tile is saved once there is room', async ({ page }) => {
  await openEditor(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage[`filler ${count++}`] = 'x'.repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await drawTile(page, 'ENE');
  await expect(page.locator('.notice')).toContainText('storage is full');
  await expect(editor(page)).toContainText('not saved');
  expect(Object.keys(await exportedZip(page))).toContain('my-tile-1.md');

  await page.evaluate(() => localStorage.clear());
  await drawTile(page, 'ESE');
  await expect(editor(page)).not.toContainText('not saved');
  expect(await linesKept(page)).toEqual(['ENE', 'ESE']);
});
