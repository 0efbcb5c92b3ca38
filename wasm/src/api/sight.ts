import type { Bridge, CoreFunction } from '../boundary/bridge.js';
import { Lent } from '../boundary/encode.js';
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

export function sightApi({ bind }: Bridge): SightApi {
  const fieldOfView = bind('fieldOfView');
  const canSee = bind('canSee');
  return {
    fieldOfView: (grid, from, options) => look(fieldOfView, grid, options, from),
    canSee: (grid, from, to, options) => look(canSee, grid, options, from, to),
  };
}
