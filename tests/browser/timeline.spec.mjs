import { canvasImage, levelOf, tw } from './support/actions.mjs';
import { button, expect, open, press, test } from './support/page.mjs';

const caption = (page) => page.locator('.caption');

for (const tab of ['Path', 'Dungeon', 'Walk', 'Cave', 'Maze']) {
  test(`${tab}: building replays to the same picture from either side`, async ({ page }) => {
    await open(page, tab);
    const { steps } = tw.record((await levelOf(page)).recipe).trace;
    const middle = steps.length >> 1;
    const show = async (position) => {
      const before = await canvasImage(page);
      await page.getByLabel('Step', { exact: true }).fill(String(position));
      await expect(caption(page)).toHaveText(steps[position - 1].caption);
      await expect.poll(async () => (await canvasImage(page)) === before).toBe(false);
      return canvasImage(page);
    };
    await button(page, 'First step').click();
    await expect(caption(page)).toHaveText('Before the first step.');
    const finished = await show(steps.length);
    const fromAfter = await show(middle);
    await show(1);
    expect((await show(middle)) === fromAfter).toBe(true);
    expect((await show(steps.length)) === finished).toBe(true);
  });
}

test('playing runs to the end, and a new level closes the recording', async ({ page }) => {
  await open(page);
  const { steps } = tw.record((await levelOf(page)).recipe).trace;
  await page.getByLabel('Speed').selectOption('4');
  await button(page, 'Run the steps').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(page.getByText(`Step ${steps.length} of ${steps.length}`)).toBeVisible();
  await expect(button(page, 'Run the steps')).toBeVisible();
  await press(page, 'New');
  await expect(caption(page)).toHaveCount(0);
});
