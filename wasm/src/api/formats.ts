import type { Bridge } from '../boundary/bridge.js';
import { pickGrid, pickLevel } from '../boundary/pick.js';
import type { FormatOptions, OutlinesOptions, ParseOptions } from '../generated/options.js';
import type { Grid, ImportedLevel, LevelLike } from '../types/level.js';

export type WritableFormat = 'text' | 'json' | 'csv' | 'svg' | 'tmj' | 'tmx' | 'hex';
export type ReadableFormat = 'text' | 'json' | 'csv' | 'hex' | 'map';

/** Routes as lines on grass, thin walls, the floor's square outline, or its rounded outline. */
export type DrawingStyle = 'road' | 'maze' | 'rooms' | 'cave';

/**
 * Closed loops in cells, where (x, y) covers x to x + 1. Square loops are corners to join with
 * lines. Rounded ones are control points of quadratic curves, each between the middles of its sides.
 */
export type Outlines = {
  /** x and y by turns. */
  points: Float32Array;
  /** For each loop, the index in `points` just past its last number. */
  ends: Int32Array;
};

export interface FormatApi {
  /** The level as a file's text. */
  format(level: LevelLike, format: WritableFormat, options?: FormatOptions): string;
  /** Reads a level. With no format given, the content tells. */
  parse(text: string, format?: ReadableFormat, options?: ParseOptions): ImportedLevel;
  /** The format that `parse` would take the text for. */
  detectFormat(text: string): ReadableFormat;
  /** The style that shows the level's cells as they are now, whatever made it. */
  drawingStyle(level: LevelLike): DrawingStyle;
  /** The edges of the walkable cells, or of another kind. Holes wind the other way. */
  outlines(grid: Grid, options?: OutlinesOptions): Outlines;
  /** x1, y1, x2, y2 between cell centres for each run of wall. A lone wall cell has no length. */
  mazeWalls(grid: Grid): Float32Array;
}

export function formatApi({ bind }: Bridge): FormatApi {
  const format = bind('format');
  const drawingStyle = bind('drawingStyle');
  const outlines = bind('outlines');
  const mazeWalls = bind('mazeWalls');
  return {
    format: (level, name, options) => format(pickLevel(level), name, options),
    parse: bind('parse'),
    detectFormat: bind('detectFormat'),
    drawingStyle: (level) => drawingStyle(pickLevel(level)),
    outlines: (grid, options) => outlines(pickGrid(grid), options),
    mazeWalls: (grid) => mazeWalls(pickGrid(grid)),
  };
}
