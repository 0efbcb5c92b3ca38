import { clipped, fill, inkWidth, squareLoops, stroke } from './shapes';
import type { Sheet, Style } from './sheet';
import { drawWash } from './wash';
import { drawWater } from './water';

function drawGrid({ context, palette, area, scale }: Sheet): void {
  context.fillStyle = palette.grid;
  const width = Math.max(0.04, 1 / scale);
  for (let x = area.x; x < area.x + area.width; x++) {
    context.fillRect(x - width / 2, area.y, width, area.height);
  }
  for (let y = area.y; y < area.y + area.height; y++) {
    context.fillRect(area.x, y - width / 2, area.width, width);
  }
}

export const drawRooms: Style = (sheet, outlines) => {
  const { context, palette, scale } = sheet;
  const floor = squareLoops(outlines.floor);
  drawWater(sheet, outlines.masked);
  stroke(context, floor, palette.halo, 1.5);
  fill(context, floor, palette.floor);
  drawWash(sheet, floor);
  if (scale >= 5) clipped(context, floor, () => drawGrid(sheet));
  stroke(context, floor, palette.ink, inkWidth(scale));
};
