import { fill, inkWidth, roundLoops, stroke } from './shapes';
import type { Style } from './sheet';
import { drawWash } from './wash';
import { drawWater } from './water';

export const drawCave: Style = (sheet, outlines) => {
  const { context, palette, scale } = sheet;
  const floor = roundLoops(outlines.floor);
  stroke(context, floor, palette.halo, 1.5);
  drawWater(sheet, outlines.masked);
  fill(context, floor, palette.floor);
  drawWash(sheet, floor);
  stroke(context, floor, palette.ink, inkWidth(scale));
};
