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
  // From afar a maze's walls would only darken its wash.
  const pastWalls = style === 'maze' && scale < 1 ? 1 : 0;
  const bitmap = bitmapOf(
    Math.ceil(area.width / stride),
    Math.ceil(area.height / stride),
    (across, down) => {
      const x = area.x + across * stride;
      const y = area.y + down * stride;
      const shade = wash?.shades[(y | pastWalls) * level.width + (x | pastWalls)];
      return shade ? shades[shade] : kinds[level.cells[y * level.width + x]];
    },
  );
  context.imageSmoothingEnabled = scale < 2;
  context.imageSmoothingQuality = 'medium';
  context.drawImage(bitmap, area.x, area.y, area.width, area.height);
}
