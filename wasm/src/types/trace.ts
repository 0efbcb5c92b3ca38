import type { Grid, Point } from './level.js';

export type TraceStep = {
  caption: string;
  /** The current cell. */
  at?: Point;
  /** The first few entries of the queue or stack. */
  next?: Point[];
  /** A stretch of route laid on top of the earlier ones. */
  place?: Point[];
  /** How many of the latest stretches are removed, before `place`. */
  takeBack?: number;
  /** This step's changes run from the previous step's `changesEnd` up to this. */
  changesEnd: number;
};

/**
 * A recording that plays both ways. The grid is the state before the first step, and change `i`
 * turns cell `changed[i]` from state `before[i]` to `after[i]`. A state is the cell's kind plus 16
 * times its mark, which is an index into `describe().marks`.
 */
export type Trace = Grid & {
  steps: TraceStep[];
  changed: Int32Array;
  before: Uint8Array;
  after: Uint8Array;
  /** The cap was reached, and the last step jumps to the result. */
  truncated: boolean;
};
