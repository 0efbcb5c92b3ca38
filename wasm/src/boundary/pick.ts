// Callers hang their own data on grids, levels and points: a sprite, a cycle, a megabyte. These
// pass on only what core reads. Anything that is no object goes as it is, for core to refuse.

import type { Grid, LevelLike, Point } from '../types/level.js';

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function pickPoint(point: Point): Point {
  return isObject(point) ? { x: point.x, y: point.y } : point;
}

export function pickGrid(grid: Grid): Grid {
  return isObject(grid) ? { width: grid.width, height: grid.height, cells: grid.cells } : grid;
}

export function pickLevel(level: LevelLike): LevelLike {
  if (!isObject(level)) return level;
  const { width, height, cells, start, exit, rooms, markers, routes } = level;
  const { roomGraph, crossings, art, stats, recipe } = level;
  const layout = { width, height, cells, start, exit, rooms, markers, routes };
  return { ...layout, roomGraph, crossings, art, stats, recipe };
}
