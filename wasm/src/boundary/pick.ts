// Callers hang their own data on grids, levels and points: a sprite, a cycle, a megabyte. These
// pass on only what core reads. Anything that is no object goes as it is, for core to refuse.

import type { Grid, LevelLike, Point } from '../types/level.js';
import { packLists } from './pack-lists.js';
import { WholeGrid, WholePoint } from './shortcuts.js';

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function isInt32(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

export function pickPoint(point: Point): Point {
  if (!isObject(point)) return point;
  const { x, y } = point;
  return isInt32(x) && isInt32(y) ? new WholePoint(x, y) : { x, y };
}

/** A list of points, or a lone one. */
export function pickPoints(points: Point | readonly Point[]): Point | Point[] {
  return Array.isArray(points) ? points.map(pickPoint) : pickPoint(points as Point);
}

/** As a first argument, it must be read with `takeGrid` or `takeLevel`. */
export function pickGrid(grid: Grid): Grid {
  if (!isObject(grid)) return grid;
  const { width, height, cells } = grid;
  const isWhole = isInt32(width) && isInt32(height) && cells instanceof Uint8Array;
  return isWhole ? new WholeGrid(width, height, cells) : { width, height, cells };
}

/** It must be read with `takeLevel`. */
export function pickLevel(level: LevelLike): unknown {
  if (!isObject(level)) return level;
  const { width, height, cells, start, exit, crossings, art, stats, recipe } = level;
  const packed = packLists(level);
  const { rooms, markers, routes, roomGraph }: Partial<LevelLike> = packed ? {} : level;
  // biome-ignore format: one literal is several times quicker than a spread of two.
  return {
    width, height, cells, start, exit, crossings, art, stats, recipe,
    packed, rooms, markers, routes, roomGraph,
  };
}
