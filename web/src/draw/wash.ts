// Colour laid over cells: distance heat, or the marks of a recording.

import { isWalkable } from '../state/cells';
import type { Scene, Wash } from '../state/scene';
import { bitmapOf, pixelsOf, rampOf } from './bitmap';
import type { Palette } from './palette';
import type { Sheet } from './sheet';

const colourTables = new WeakMap<Palette, Record<Wash['kind'], Uint32Array>>();

/** The pixel for each of a wash's shades. */
export function washColours(palette: Palette, kind: Wash['kind']): Uint32Array {
  const tables = colourTables.get(palette) ?? {
    heat: rampOf(palette.heat),
    marks: pixelsOf(['transparent', palette.frontier, palette.visited, palette.abandoned]),
  };
  colourTables.set(palette, tables);
  return tables[kind];
}

/**
 * The shade of a quarter of a cell. Thin and rounded walls leave part of their cells showing, so
 * those parts take the shade of the floor that they lie next to.
 */
function quarterShade({ level, style }: Scene, wash: Wash, halfX: number, halfY: number): number {
  const { width, height, cells } = level;
  const [x, y] = [halfX >> 1, halfY >> 1];
  const own = wash.shades[y * width + x];
  if (own) return own;
  const nearX = Math.min(Math.max(halfX & 1 ? x + 1 : x - 1, 0), width - 1);
  const nearY = Math.min(Math.max(halfY & 1 ? y + 1 : y - 1, 0), height - 1);
  if (style === 'maze') return wash.shades[(y & 1 ? y : nearY) * width + (x & 1 ? x : nearX)];
  if (!wash.onFloor || isWalkable(cells[y * width + x])) return 0;
  const { shades } = wash;
  return shades[y * width + nearX] || shades[nearY * width + x] || shades[nearY * width + nearX];
}

/** The scene's wash, as paint to fill or stroke with. */
export function washPattern({ context, scene, palette, area }: Sheet): CanvasPattern {
  const wash = scene.wash as Wash;
  const colours = washColours(palette, wash.kind);
  const bitmap = bitmapOf(
    2 * area.width,
    2 * area.height,
    (x, y) => colours[quarterShade(scene, wash, 2 * area.x + x, 2 * area.y + y)],
  );
  const pattern = context.createPattern(bitmap, 'no-repeat') as CanvasPattern;
  pattern.setTransform(new DOMMatrix([0.5, 0, 0, 0.5, area.x, area.y]));
  context.imageSmoothingEnabled = wash.kind === 'heat' && scene.style !== 'maze';
  return pattern;
}

/** Lays the scene's wash, if it has one, keeping it within `floor` if it belongs there. */
export function drawWash(sheet: Sheet, floor?: Path2D): void {
  const { context, scene, area } = sheet;
  if (!scene.wash) return;
  context.fillStyle = washPattern(sheet);
  if (floor && scene.wash.onFloor) context.fill(floor, 'evenodd');
  else context.fillRect(area.x, area.y, area.width, area.height);
}
