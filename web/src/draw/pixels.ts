import { bitmapOf, pixelsOf } from './bitmap';
import type { Sheet } from './sheet';
import { washColours } from './wash';

const longestSide = 2048;

/** A pixel a cell, for when cells are too small for outlines to show. */
export function drawPixels({ context, scene, palette, area, scale }: Sheet): void {
  const { level, style, wash } = scene;
  const { floor, ink, muted, water, door, grass, roadEdge } = palette;
  const wall = style === 'maze' ? ink : muted;
  const kinds = pixelsOf([style === 'road' ? roadEdge : floor, wall, water, door, grass]);
  const shades = washColours(palette, wash?.kind ?? 'heat');
  // An even stride would see nothing of a maze but its pillars.
  const stride = Math.ceil(Math.max(area.width, area.height) / longestSide) | 1;
  const bitmap = bitmapOf(
    Math.ceil(area.width / stride),
    Math.ceil(area.height / stride),
    (x, y) => {
      const cell = (area.y + y * stride) * level.width + area.x + x * stride;
      return (wash && shades[wash.shades[cell]]) || kinds[level.cells[cell]];
    },
  );
  context.imageSmoothingEnabled = scale < 2;
  context.imageSmoothingQuality = 'medium';
  context.drawImage(bitmap, area.x, area.y, area.width, area.height);
}
