// The largest inputs work, and the next larger are refused. Links are in faults.spec.mjs.

import { downloaded, levelOf, openAt, openFile, tw } from './support/actions.mjs';
import {
  cellsOf,
  exportedZip,
  openEditor,
  ownTiles,
  pick,
  slot,
  zipOf,
} from './support/editor.mjs';
import { button, expect, fingerprint, map, notice, open, press, test } from './support/page.mjs';

const mebibyte = 2 ** 20;
const tileText = (moves, title) => tw.formatTile(tw.tileFromStroke(cellsOf(moves), title));

test('a level of 4096 by 4096 is saved and opened, but not varied or printed', async ({ page }) => {
  await openAt(page, 'cave', { seed: 1, width: 4096, height: 4096 });
  const largest = await fingerprint(page);
  await button(page, 'Variations').click();
  await expect(page.getByRole('dialog')).toContainText('past the limit of 67,108,864 cells');
  await page.keyboard.press('Escape');
  await button(page, 'Export').click();
  await button(page, 'Print').click();
  await expect(page.getByRole('dialog')).toContainText('too fine to print');
  const json = await downloaded(page, button(page, 'JSON'));
  await page.keyboard.press('Escape');
  await press(page, 'Maze');
  await openFile(page, 'largest.json', json);
  await expect(map(page)).toHaveAttribute('data-fingerprint', largest);
});

test('a file past 64 MiB is refused', async ({ page }) => {
  await open(page);
  await page.evaluate(
    (size) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(size)], 'vast.txt'));
      dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    },
    64 * mebibyte + 1,
  );
  await expect(notice(page)).toContainText('vast.txt is past the limit of 64 MiB');
});

test('too many large worksheets are refused with the count that works', async ({ page }) => {
  await openAt(page, 'maze', { seed: 1, columns: 249, rows: 249 });
  await button(page, 'Export').click();
  await button(page, 'Print').click();
  await expect(page.getByRole('dialog')).toContainText('At most 16 levels of this size');
});

test('1,000 tiles make a level, and are kept and exported', async ({ page }) => {
  const texts = Array.from({ length: 1000 }, (_, i) => [`${i}.md`, tileText('EE', `t${i}`)]);
  await openAt(page, 'path', { seed: 1, width: 21 });
  await button(page, 'Draw').click();
  await expect(await pick(page, [zipOf('all.zip', texts)])).toContainText('Added 1,000 tiles');
  expect((await levelOf(page)).recipe.options.tiles).toHaveLength(1000);
  await open(page);
  await expect(ownTiles(page)).toHaveCount(1000);
  await expect(slot(page, 'small-line')).toHaveAccessibleName(/off/);

  await page.getByLabel('Only mine').click();
  await button(page, 'Draw').click();
  expect(Object.keys(await exportedZip(page))).toHaveLength(1000);
});

test('a tile of 64 by 64 is imported and used', async ({ page }) => {
  const comb = Array.from({ length: 31 }, (_, i) => `E${'NS'[i % 2].repeat(63)}E`).join('');
  await openAt(page, 'path', { seed: 1, width: 100, height: 140 });
  await button(page, 'Draw').click();
  await pick(page, [{ name: 'comb.md', buffer: Buffer.from(tileText(`${comb}E`, 'comb')) }]);
  await page.getByLabel('Must use').check();
  await expect(page.locator('.pad-status')).toContainText(/64 × 64.*On the map once/);
});

test('the files of one import are limited together', async ({ page }) => {
  const sizes = [4 * mebibyte + 1, ...Array(5).fill(4 * mebibyte)];
  await openEditor(page);
  const files = sizes.map((size, i) => ({ name: `${i}.md`, buffer: Buffer.alloc(size, 'x') }));
  const report = await pick(page, files);
  await expect(report).toContainText('2 files could not be read');
  await expect(report).toContainText('0.md: it is past the limit of 4 MiB');
  await expect(report).toContainText('5.md: one import is limited to 1000 tiles and 16 MiB');
});
