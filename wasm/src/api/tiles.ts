import type { Bridge } from '../boundary/bridge.js';
import { pickPoints } from '../boundary/pick.js';
import type { Point, WaypointType } from '../types/level.js';

/** One cell of a tile's path, counted from the top left of the tile's box. */
export type TileCell = Point & {
  type: WaypointType;
  /** Its comments and unknown keys, as lines of YAML. */
  extra?: string;
};

/** A piece of path from the left column of its box to the right one. It survives JSON. */
export type Tile = {
  title: string;
  /** The file that it came from, if that was named. */
  file?: string;
  width: number;
  height: number;
  /** In travel order. A crossing's cell is listed twice. */
  path: TileCell[];
  /** A string a row, a glyph a cell, and "." for empty. An empty list is derived from the path. */
  art: string[];
  /** How often it is picked, against the others: 0.001 to 1,000. */
  weight: number;
  /** Comments and unknown keys above the title, as YAML. */
  preamble?: string;
  /** Comments and unknown keys below it. */
  extra?: string;
  /** Comments and unknown keys inside `size`. */
  sizeExtra?: string;
  /** The Markdown beside the art. */
  notes?: string;
};

/** The first rule that a stroke breaks. */
export type StrokeFault = {
  rule: 'length' | 'gap' | 'size' | 'overlap' | 'entry' | 'exit';
  message: string;
  /** Where the rule is broken. */
  at: Point;
  /** A near stroke, at the same offset, that makes a tile. */
  repair: Point[];
};

export type TileFile = { name: string; text: string };

export interface TileApi {
  /** Reads a tile's Markdown. An error gives the file, the line and the cause. */
  parseTile(text: string, fileName?: string): Tile;
  /** Whether Markdown is meant as a tile, sound or broken. A README is not. */
  isTileFile(text: string): boolean;
  /** The tile's Markdown, with its comments, unknown keys and notes. */
  formatTile(tile: Tile): string;
  /** The tiles that `path` uses by default, in name order. */
  builtInTiles(): Tile[];
  /** A file for each tile, with safe and distinct names whose order is the list's. */
  tileFiles(tiles: readonly Tile[]): TileFile[];
  /**
   * The tile for neighbouring cells in drawing order, at any offset and from either end. A refusal
   * has one fix, whose `options.points` make a tile.
   */
  tileFromStroke(points: readonly Point[], title?: string): Tile;
  /** Why `tileFromStroke` would refuse a stroke; undefined if it would not. */
  checkStroke(points: readonly Point[]): StrokeFault | undefined;
  /** The tile with a new line, given in its own cells. Decorations and notes stay. */
  redrawTile(tile: Tile, points: readonly Point[]): Tile;
  /** The tile's mirror image. `horizontal` swaps left and right. */
  flipTile(tile: Tile, flip: 'horizontal' | 'vertical'): Tile;
}

export function tileApi({ bind }: Bridge): TileApi {
  const tileFromStroke = bind('tileFromStroke');
  const checkStroke = bind('checkStroke');
  const redrawTile = bind('redrawTile');
  return {
    parseTile: bind('parseTile'),
    isTileFile: bind('isTileFile'),
    formatTile: bind('formatTile'),
    builtInTiles: bind('builtInTiles'),
    tileFiles: bind('tileFiles'),
    tileFromStroke: (points, title) => tileFromStroke(pickPoints(points), title),
    checkStroke: (points) => checkStroke(pickPoints(points)),
    redrawTile: (tile, points) => redrawTile(tile, pickPoints(points)),
    flipTile: bind('flipTile'),
  };
}
