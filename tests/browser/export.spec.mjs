import { strFromU8, unzipSync } from 'fflate';
import { expectWalksRoute, runPhaserFiles } from '../package/support/phaser.mjs';
import { downloaded, levelOf, openAt, tw } from './support/actions.mjs';
import { button, checkAxe, expect, open, test } from './support/page.mjs';

async function print(page) {
  await page.evaluate(() => {
    window.printed = false;
    window.print = () => {
      window.printed = true;
    };
  });
  await button(page, 'Print').click();
}

/** The SVG of each question or each answer. */
async function printedPictures(page, side) {
  await page.waitForFunction(() => window.printed);
  return page
    .locator(`.worksheets .${side} img`)
    .evaluateAll((images) =>
      images.map(({ src }) => decodeURIComponent(src.slice(src.indexOf(',') + 1))),
    );
}

test('each download is the level on screen', async ({ page }) => {
  await openAt(page, 'dungeon', { seed: '../<b>"é"', locks: 1 }, { solution: true });
  const level = await levelOf(page);
  await button(page, 'Export').click();
  const text = async (name) => String(await downloaded(page, button(page, name)));
  expect(await text('Text')).toBe(tw.format(level, 'text'));
  expect(await text('SVG')).toBe(tw.format(level, 'svg', { solution: true }));
  expect(tw.parse(await text('JSON'))).toEqual(level);
  const png = await downloaded(page, button(page, 'PNG'));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual([
    'PNG',
    (level.width + 1) * 32,
  ]);
  await expect(page.getByText('Saved dungeon-b-é.png.')).toBeVisible();
  await checkAxe(page);
});

test('the zip runs in Phaser as it is', async ({ page, context }) => {
  await open(page, 'Cave');
  const level = await levelOf(page);
  await button(page, 'Export').click();
  const files = unzipSync(await downloaded(page, page.getByRole('button', { name: /Phaser/ })));
  const game = await context.newPage();
  await runPhaserFiles(game, files);
  await expectWalksRoute(game, tw.solve(level).points);
});

test('all the variations are exported together', async ({ page }) => {
  await open(page, 'Maze');
  await button(page, 'Variations').click();
  await page.getByRole('button', { name: /Export all/ }).click();
  const files = unzipSync(await downloaded(page, button(page, 'JSON')));
  const levels = Object.values(files).map((bytes) => tw.parse(strFromU8(bytes)));
  expect(new Set(levels.map(tw.fingerprint)).size).toBe(20);
  expect(Object.keys(files)[0]).toBe('level-01.json');
});

test('worksheets hold 30 different mazes of like length, each with its key', async ({ page }) => {
  await openAt(page, 'maze', { seed: 'class' });
  await button(page, 'Export').click();
  await print(page);
  const questions = await printedPictures(page, 'question');
  const seeds = await page.locator('.worksheets .question small').allTextContents();
  const mazes = seeds.map((seed) => tw.generate('maze', { seed }));
  expect([seeds[0], new Set(mazes.map(tw.fingerprint)).size]).toEqual(['class', 30]);
  expect(questions).toEqual(mazes.map((maze) => tw.format(maze, 'svg', { print: true })));
  expect(await printedPictures(page, 'answer')).toEqual(
    mazes.map((maze) => tw.format(maze, 'svg', { print: true, solution: true })),
  );
  const lengths = mazes.map((maze) => maze.stats.solutionLength);
  expect(Math.max(...lengths) / Math.min(...lengths)).toBeLessThan(1.35);
});

for (const [paper, points] of [
  ['A4', 595],
  ['Letter', 612],
]) {
  test(`worksheets fill just their pages of ${paper}, as vectors`, async ({ page }) => {
    await open(page, 'Maze');
    await button(page, 'Export').click();
    await page.getByLabel('How many').fill('9');
    await page.getByLabel('Mazes a page').selectOption('4');
    await page.getByLabel('Paper').selectOption(paper);
    await print(page);
    await printedPictures(page, 'question');
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    const widths = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+)/g)].map(([, width]) =>
      Math.round(width),
    );
    expect(widths).toEqual(Array(3 + 2).fill(points));
    expect(pdf).not.toContain('/Subtype /Image');
  });
}

test('a count that cannot be met is said, and the dialog goes on', async ({ page }) => {
  await openAt(page, 'maze', { seed: 1, columns: 2, rows: 1 });
  await button(page, 'Export').click();
  await page.getByLabel('How many').fill('0');
  await print(page);
  await expect(page.getByText(/whole number from 1 to 200/)).toBeVisible();
  await page.getByLabel('How many').fill('30');
  await print(page);
  await expect(page.getByText(/gave only \d maze/)).toBeVisible();
});
