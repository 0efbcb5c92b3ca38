import type { Bridge } from '../boundary/bridge.js';
import { pickGrid, pickLevel, pickPoint, pickPoints } from '../boundary/pick.js';
import type { FindPathOptions } from '../generated/options.js';
import type { Grid, LevelLike, Point } from '../types/level.js';
import type { Trace } from '../types/trace.js';

/** Every cell of a way, both ends included, and what it costs. */
export type FoundPath = { points: Point[]; cost: number };

export type SearchRecording = {
  path: FoundPath | null;
  /** Each cell once, in the order explored. */
  explored: Point[];
  /** A step for each of those, with the frontier and the next entries of the queue or stack. */
  trace: Trace;
};

/** A cell, its steps from the nearest source, and how many cells can be reached in all. */
export type Farthest = Point & { steps: number; reached: number };

export interface SearchApi {
  /** A way over floor and door, the cheapest by default, or null if there is none. */
  findPath(grid: Grid, from: Point, to: Point, options?: FindPathOptions): FoundPath | null;
  /** What `findPath` gives, with the steps that found it. */
  recordSearch(grid: Grid, from: Point, to: Point, options?: FindPathOptions): SearchRecording;
  /** For each cell, the steps in four directions from the nearest source; -1 if there is no way. */
  distances(grid: Grid, from: Point | readonly Point[]): Int32Array;
  /** The reachable cell that is the most steps away; of equals, the first in `cells`. */
  farthest(grid: Grid, from: Point | readonly Point[]): Farthest;
  /** A shortest way from start to exit that keeps clear of walls; on a path level, the route. */
  solve(level: LevelLike): FoundPath | null;
  /** For each cell, the steps from the start, along the routes on a path level; -1 if no way. */
  heat(level: LevelLike): Int32Array;
}

export function searchApi({ bind }: Bridge): SearchApi {
  const findPath = bind('findPath');
  const recordSearch = bind('recordSearch');
  const distances = bind('distances');
  const farthest = bind('farthest');
  const solve = bind('solve');
  const heat = bind('heat');
  return {
    findPath: (grid, from, to, options) =>
      findPath(pickGrid(grid), pickPoint(from), pickPoint(to), options),
    recordSearch: (grid, from, to, options) =>
      recordSearch(pickGrid(grid), pickPoint(from), pickPoint(to), options),
    // These take no options, so core is shown any that are given, to refuse them.
    distances: (grid, from, surplus?: unknown) =>
      distances(pickGrid(grid), pickPoints(from), surplus),
    farthest: (grid, from, surplus?: unknown) =>
      farthest(pickGrid(grid), pickPoints(from), surplus),
    solve: (level, surplus?: unknown) => solve(pickLevel(level), surplus),
    heat: (level, surplus?: unknown) => heat(pickLevel(level), surplus),
  };
}
