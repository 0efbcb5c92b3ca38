import type { Bridge, CoreFunction } from '../boundary/bridge.js';
import { isInt32 } from '../boundary/pick.js';
import { Lent } from '../boundary/shortcuts.js';
import type { CanSeeOptions, FieldOfViewOptions } from '../generated/options.js';
import type { Grid, Point } from '../types/level.js';

/**
 * A window on the grid that holds all that is seen. A cell (x, y) inside it is
 * `visible[(y - view.y) * view.width + x - view.x]`.
 */
export type FieldOfView = {
  x: number;
  y: number;
  width: number;
  height: number;
  /** 1 or 0 for each cell of the window, row by row. */
  visible: Uint8Array;
};

export interface SightApi {
  /** What can be seen from a cell. Only walls block sight, and those that face the viewer are lit. */
  fieldOfView(grid: Grid, from: Point, options?: FieldOfViewOptions): FieldOfView;
  /** Whether `to` is in the field of view from `from`. It is mutual unless `to` is a wall. */
  canSee(grid: Grid, from: Point, to: Point, options?: CanSeeOptions): boolean;
}

/** Lends the cells, so that core copies only its window. What is missing is core's to refuse. */
function look<Result>(
  query: CoreFunction,
  grid: Grid | undefined,
  options: unknown,
  from: Point | undefined,
  to?: Point,
): Result {
  const cells = grid?.cells;
  const lent = cells instanceof Uint8Array ? new Lent(cells) : undefined;
  const sent = lent ? undefined : cells;
  return query(grid?.width, grid?.height, sent, lent, options, from?.x, from?.y, to?.x, to?.y);
}

const noRadius = -1;

/** The one word that says all that `options` do, if there is one. */
function radiusWord(options: FieldOfViewOptions | undefined): number | undefined {
  if (options === undefined) return noRadius;
  if (options?.constructor !== Object) return undefined;
  let word: number | undefined;
  for (const key in options) {
    const value: unknown = options[key as 'radius'];
    if (key !== 'radius' || !isInt32(value) || value < 0) return undefined;
    word = value;
  }
  return word;
}

export function sightApi({ bind, bindWords }: Bridge): SightApi {
  const fieldOfView = bind('fieldOfView');
  const fromWords = bindWords('fieldOfViewFromWords');
  const canSee = bind('canSee');
  return {
    fieldOfView(grid, from, options) {
      const cells = grid?.cells;
      if (cells instanceof Uint8Array) {
        const words = [
          grid.width,
          grid.height,
          cells.length,
          from?.x,
          from?.y,
          radiusWord(options),
        ];
        if (words.every(isInt32)) return fromWords(cells, words);
      }
      return look(fieldOfView, grid, options, from);
    },
    canSee: (grid, from, to, options) => look(canSee, grid, options, from, to),
  };
}
