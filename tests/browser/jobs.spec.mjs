// Whole jobs, as three kinds of visitor would do them.

import { Cell } from 'tilewright';
import { canvasImage, copied, levelOf, runInNode, tw } from './support/actions.mjs';
import { expectTwentyLanes } from './support/lanes.mjs';
import { button, enter, expect, fingerprint, open, press, test } from './support/page.mjs';

test('a tower-defence developer gets 20 lanes of one length running in Phaser', async ({
  page,
}) => {
  await open(page);
  await enter(page, 'Length', 60);
  await expectTwentyLanes(page);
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
