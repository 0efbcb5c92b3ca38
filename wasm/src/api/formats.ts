import type { Bridge } from '../boundary/bridge.js';
import { pickGrid, pickLevel } from '../boundary/pick.js';
import type {
  AutotileOptions,
  FormatOptions,
  OutlinesOptions,
  ParseOptions,
  TilesetOptions,
} from '../generated/options.js';
import { encodePng, type OwnBytes, type Pixels } from '../png.js';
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

/** One entry a cell. A cell of another kind has the mask 0 and the index -1. */
export type Autotiles = {
  /** Neighbours of the same kind: N 1, NE 2, E 4, SE 8, S 16, SW 32, W 64, NW 128. */
  masks: Uint8Array;
  /** The mask's place among the 47 in rising order, or its entry in your `table`. */
  indices: Int32Array;
};

/** Save `png` as `fileName` beside a Tiled map. */
export type Tileset = { fileName: string; width: number; height: number; png: OwnBytes };

export interface FormatApi {
  /** The level as a file's text. */
  format(level: LevelLike, format: WritableFormat, options?: FormatOptions): string;
  /** Reads a level. With no format given, the content tells. */
  parse(text: string, format?: ReadableFormat, options?: ParseOptions): ImportedLevel;
  /** The format that `parse` would take the text for. */
  detectFormat(text: string): ReadableFormat;
  /** The picture that 'tmj' and 'tmx' maps refer to. */
  tileset(options?: TilesetOptions): Tileset;
  /** 47-tile "blob" autotiling of the walls, or of another kind of cell. */
  autotile(grid: Grid, options?: AutotileOptions): Autotiles;
  /** The style that shows the level's cells as they are now, whatever made it. */
  drawingStyle(level: LevelLike): DrawingStyle;
  /** The edges of the walkable cells, or of another kind. Holes wind the other way. */
  outlines(grid: Grid, options?: OutlinesOptions): Outlines;
  /** x1, y1, x2, y2 between cell centres for each run of wall. A lone wall cell has no length. */
  mazeWalls(grid: Grid): Float32Array;
}

export function formatApi({ bind }: Bridge): FormatApi {
  const format = bind('format');
  const tileset = bind('tileset');
  const autotile = bind('autotile');
  const drawingStyle = bind('drawingStyle');
  const outlines = bind('outlines');
  const mazeWalls = bind('mazeWalls');
  return {
    format: (level, name, options) => format(pickLevel(level), name, options),
    parse: bind('parse'),
    detectFormat: bind('detectFormat'),
    tileset(options) {
      const { fileName, ...image } = tileset<Pixels & { fileName: string }>(options);
      return { fileName, width: image.width, height: image.height, png: encodePng(image) };
    },
    autotile: (grid, options) => autotile(pickGrid(grid), options),
    drawingStyle: (level) => drawingStyle(pickLevel(level)),
    outlines: (grid, options) => outlines(pickGrid(grid), options),
    mazeWalls: (grid) => mazeWalls(pickGrid(grid)),
  };
}
