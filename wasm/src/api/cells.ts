import type { Bridge } from '../boundary/bridge.js';
import { pickGrid } from '../boundary/pick.js';
import type { Cell, Grid, Point } from '../types/level.js';

/** A kind of cell by name or by number: `'wall'` or `Cell.wall`. */
export type CellKind = keyof typeof Cell | (typeof Cell)[keyof typeof Cell];

export interface CellsApi {
  /** The cells of one kind in reading order; without a kind, those that can be walked on. */
  cellsOf(grid: Grid, kind?: CellKind): Point[];
}

export function cellsApi({ bind }: Bridge): CellsApi {
  const cellsOf = bind('cellsOf');
  return { cellsOf: (grid, kind) => cellsOf(pickGrid(grid), kind) };
}
