import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { cli } from '../package/support/cli.mjs';
import { levelOf, openAt, tw } from './support/actions.mjs';
import {
  dataFile,
  dataText,
  drawTile,
  exportedZip,
  openEditor,
  ownTiles,
  pick,
  savedText,
  slot,
  use,
  zipOf,
} from './support/editor.mjs';
import { expectTwentyLanes } from './support/lanes.mjs';
import { button, enter, expect, fingerprint, open, settled, test } from './support/page.mjs';

test('an exported zip gives the page’s fingerprint on the command line', async ({ page }, info) => {
  await openAt(page, 'path', { seed: 'zip', width: 60, height: 14 });
  await button(page, 'Draw').click();
  await drawTile(page, 'ESSEENE');
  await enter(page, 'Tile name', 'Zig: é');
  await drawTile(page, 'ENE');
  await page.getByLabel('On', { exact: true }).uncheck();
  await drawTile(page, 'ENNEESE');
  await slot(page, 'small-line').click();
  await use(page, 'Often');

  const folder = info.outputPath('tiles');
  mkdirSync(path.join(folder, 'switched-off'), { recursive: true });
  const files = await exportedZip(page);
  expect(Object.keys(files)).toContain('switched-off/my-tile-1.md');
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  const flags = '-seed zip -width 60 -height 14 --required-tile my-tile-2 --format json'.split(' ');
  const { stdout, stderr } = cli(['path', '-tiles', folder, ...flags]);
  expect(stdout, stderr).not.toBe('');
  expect(tw.fingerprint(tw.parse(stdout))).toBe(await fingerprint(page));
});

test('a tower-defence developer gets 20 lanes from drawn tiles alone', async ({ page }) => {
  await open(page);
  await enter(page, 'Length', 60);
  await button(page, 'Draw').click();
  for (const line of ['EE', 'EEE', 'ENNNNEESSSSE', 'ENNE', 'ESSE', 'ENE', 'ESE', 'ENNEESSE'])
    await drawTile(page, line);
  await page.getByLabel('Only mine').check();
  await expect(slot(page, 'small-line')).toHaveAccessibleName(/off/);
  const level = await levelOf(page);
  expect(level.routes[0].tiles.filter(({ name }) => !name.startsWith('my-tile-'))).toEqual([]);
  await expectTwentyLanes(page);
});

test('every way of typing a tile opens and saves with nothing lost', async ({ page }) => {
  const names = readdirSync(dataFile('as-typed'));
  await openEditor(page);
  for (const name of names) {
    const report = await pick(page, [dataFile(`as-typed/${name}`)]);
    await expect(report).toContainText(/Added/);
    expect(tw.parseTile(await savedText(page))).toEqual(tw.parseTile(dataText(`as-typed/${name}`)));
    await use(page, 'Dismiss report');
  }
  await slot(page, 'notes-and-extra-keys').click();
  expect(await savedText(page)).toBe(dataText('as-typed/notes-and-extra-keys.md'));
});

test('an import keeps the good files and reports each broken one', async ({ page }) => {
  const broken = readdirSync(dataFile('broken')).filter((name) => name.endsWith('.md'));
  await openEditor(page);
  const report = await pick(page, [
    zipOf('set.zip', [
      ...broken.map((name) => [`set/${name}`, dataText(`broken/${name}`)]),
      ['set/good.md', dataText('as-typed/decorated.md')],
      ['set/README.md', '# My tiles'],
      ['__MACOSX/set/._good.md', '---'],
    ]),
    zipOf(
      'many.zip',
      Array.from({ length: 1001 }, (_, i) => [`${i}.md`, '---']),
    ),
    zipOf('bomb.zip', [['big.md', ' '.repeat(17 * 2 ** 20)]]),
    { name: 'cut.zip', buffer: Buffer.from('PK') },
  ]);
  await expect(report).toContainText('Added 1 tile. 11 files could not be read');
  for (const name of broken) await expect(report).toContainText(new RegExp(`set/${name}:\\d+: `));
  await expect(report).toContainText('many.zip: it is past the limit of 1000');
  await expect(report).toContainText('bomb.zip: unpacked, it is past the limit');
  await expect(report).toContainText('cut.zip: it is damaged');
  await expect(ownTiles(page)).toHaveCount(1);
});

test('a tile saved as UTF-16 is read, alone or in a zip', async ({ page }) => {
  const text = dataText('as-typed/box-drawing.md');
  const little = Buffer.from(`\ufeff${text}`, 'utf16le');
  const zip = Buffer.from(zipSync({ 'little.md': little, 'big.md': Buffer.from(little).swap16() }));
  await openEditor(page);
  const report = await pick(page, [
    { name: 'a.md', buffer: little },
    { name: 'a.zip', buffer: zip },
  ]);
  await expect(report).toContainText('Added 1 tile. 2 you had already.');
  expect(tw.parseTile(await savedText(page))).toEqual(tw.parseTile(text));
});

test('tiles can be pasted and dropped', async ({ page }) => {
  await open(page);
  await slot(page, 'small-line').waitFor();
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    dataText('as-typed/decorated.md'),
  );
  await page.keyboard.press('Control+v');
  await expect(ownTiles(page)).toHaveCount(1);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'box.md'));
    return transfer;
  }, dataText('as-typed/box-drawing.md'));
  await page.locator('.pad').dispatchEvent('drop', { dataTransfer });
  await settled(page);
  await expect(slot(page, 'box')).toHaveAttribute('aria-pressed', 'true');
});
