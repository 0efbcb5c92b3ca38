// Whole jobs, as three kinds of visitor would do them.

import { unzipSync } from 'fflate';
import { Cell } from 'tilewright';
import { canvasImage, copied, downloaded, levelOf, runInNode, tw } from './support/actions.mjs';
import { button, enter, expect, fingerprint, open, press, test } from './support/page.mjs';

test('a tower-defence developer gets 20 lanes of one length running in Phaser', async ({
  page,
  baseURL,
}) => {
  await open(page);
  await enter(page, 'Length', 60);
  const level = await levelOf(page);
  await button(page, 'Variations').click();
  await expect(page.getByRole('dialog')).toContainText('20 different levels');
  await button(page, 'Export all').click();
  const files = unzipSync(await downloaded(page, page.getByRole('button', { name: 'Phaser' })));

  const maps = Object.keys(files).filter((name) => name.endsWith('.tmj'));
  const lanes = maps.map((name) => {
    const { layers, tilewidth } = JSON.parse(Buffer.from(files[name]));
    const line = layers.flatMap(({ objects = [] }) => objects).find(({ polyline }) => polyline);
    const cell = (pixels) => Math.floor(pixels / tilewidth);
    return line.polyline.map(({ x, y }) => ({ x: cell(line.x + x), y: cell(line.y + y) }));
  });
  expect(new Set(lanes.map((lane) => JSON.stringify(lane))).size).toBe(20);
  expect(level.cells).toContain(Cell.masked);
  for (const lane of lanes) {
    expect([lane.length - 1, lane[0].x, lane.at(-1)]).toEqual([60, 0, level.exit]);
    expect(lane.map(({ x, y }) => level.cells[y * level.width + x])).not.toContain(Cell.masked);
  }

  const folder = `${baseURL}unzipped/`;
  await page.route(`${folder}**`, (route) => {
    const name = route.request().url().slice(folder.length);
    const contentType = name.endsWith('.html') ? 'text/html' : undefined;
    return route.fulfill({ body: Buffer.from(files[name]), contentType });
  });
  await page.goto(`${folder}index.html`);
  await expect(page.locator('output')).toContainText('60 steps');
  await expect(page.getByRole('option')).toHaveCount(20);
  await page.waitForFunction(() => window.game.scene.scenes[0].walkers[0].x > 64);
});

test("a roguelike developer's copied code gives the page's dungeon in Node", async ({ page }) => {
  await open(page, 'Dungeon');
  await enter(page, 'Width', 60);
  await enter(page, 'Height', 40);
  expect(runInNode(await copied(page, 'Copy'))).toBe(await fingerprint(page));

  const level = await levelOf(page);
  const steps = tw.distances(level, level.start);
  const walkable = level.cells.filter((cell) => cell === Cell.floor || cell === Cell.door);
  const toExit = steps[level.exit.y * level.width + level.exit.x];
  expect([level.width, level.height]).toEqual([60, 40]);
  expect(steps.filter((count) => count >= 0)).toHaveLength(walkable.length);
  expect(toExit).toBeGreaterThan(0.75 * Math.max(...steps));
  await expect(page.locator('.facts')).toHaveText(
    new RegExp(`^One connected area, ${level.rooms.length} rooms, .*exit ${toExit} steps away`),
  );
});

test('a teacher steps DFS and BFS forward and back', async ({ page }) => {
  await open(page, 'Maze');
  const level = await levelOf(page);
  await button(page, 'Solve').click();
  for (const [algorithm, waiting] of [
    ['dfs', 'Stack'],
    ['bfs', 'Queue'],
  ]) {
    const { trace, explored } = tw.recordSearch(level, level.start, level.exit, { algorithm });
    const choice = page.getByRole('button', { name: new RegExp(`^${algorithm} `, 'i') });
    await expect(choice).toContainText(`${explored.length.toLocaleString('en')} cells tried`);
    await choice.click();
    await button(page, 'First step').click();
    const pictures = [];
    const stepTo = async (name, step) => {
      await button(page, name).click();
      await expect(page.locator('.caption')).toHaveText(trace.steps[step].caption);
      const { x, y } = trace.steps[step].next[0];
      await expect(page.locator('.upcoming')).toContainText(`${waiting}: (${x},${y})`);
      return canvasImage(page);
    };
    for (const step of [0, 1, 2, 3]) pictures.push(await stepTo('Step forward', step));
    expect(new Set(pictures).size).toBe(4);
    for (const step of [2, 1, 0])
      expect(pictures.indexOf(await stepTo('Step back', step))).toBe(step);
  }
});

test('a teacher prints 30 different mazes with keys in three clicks', async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    window.printed = new Promise((done) => {
      const pictures = (side) =>
        Array.from(document.querySelectorAll(`.worksheets .${side} img`), ({ src }) => src);
      window.print = () => done([pictures('question'), pictures('answer')]);
    });
  });
  await press(page, 'Maze');
  await button(page, 'Export').click();
  await button(page, 'Print').click();
  const [questions, answers] = await page.evaluate(() => window.printed);
  expect([questions.length, new Set([...questions, ...answers]).size]).toEqual([30, 60]);
});
