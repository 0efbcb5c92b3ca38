import { unzipSync } from 'fflate';
import { Cell } from 'tilewright';
import { expectWalksRoute, runPhaserFiles } from '../../package/support/phaser.mjs';
import { downloaded, levelOf } from './actions.mjs';
import { button, expect } from './page.mjs';

/** Exports the variations of the 60-step road on screen, checks each lane and runs one in Phaser. */
export async function expectTwentyLanes(page) {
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

  await runPhaserFiles(page, files);
  await expect(page.getByRole('option')).toHaveCount(20);
  await expectWalksRoute(page, lanes[0]);
}
