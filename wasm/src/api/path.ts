import type { Bridge } from '../boundary/bridge.js';
import type { PathOptions } from '../generated/options.js';
import type { Point } from '../types/level.js';

/** What one of several routes asks for. Whatever it leaves out comes from the path's options. */
export type RouteRequest = Pick<
  PathOptions,
  'direction' | 'startY' | 'startX' | 'goal' | 'minLength' | 'maxLength'
>;

export type Reachable = {
  /** Every goal that works with the request's lengths, row by row. */
  goals: Point[];
  /** Every length that works with the request's goal, from the shortest. */
  lengths: number[];
};

export interface PathApi {
  /** What a path's route could be asked for. Of several routes, it is the first, taken alone. */
  reachable(options?: PathOptions): Reachable;
}

export function pathApi({ bind }: Bridge): PathApi {
  return { reachable: bind('reachable') };
}
