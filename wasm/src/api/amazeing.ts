import type { Bridge } from '../boundary/bridge.js';
import type { GeneratorOptions } from '../generated/options.js';
import type { Point } from '../types/level.js';

export type MazeConfig = {
  /** For `generate('maze', options)`. There is no seed if the config asks for a random one. */
  options: GeneratorOptions['maze'];
  /** OUTPUT_FILE: relative, and never climbing out of its folder. */
  outputFile: string;
  /** What the user should be told, such as why there is no logo. */
  notes: string[];
};

/** The first place where one rule is broken. */
export type HexFault = {
  rule: 'walls' | 'border' | 'ends' | 'connected' | 'open-block' | 'path' | 'shortest';
  message: string;
  line: number;
  /** In maze cells, as the file counts them. */
  cell: Point;
  /** How many walls, cells or blocks break the rule. */
  count: number;
};

/** Lengths are in maze cells. Loops and dead ends are those that the entry reaches. */
export type HexReport = {
  faults: HexFault[];
  columns: number;
  rows: number;
  /** F cells, which are taken to be the logo. */
  closedCells: number;
  loops: number;
  deadEnds: number;
  statedLength?: number;
  shortestLength?: number;
};

export interface AmazeingApi {
  /** Turns an A-Maze-ing config into options whose maze keeps that exercise's rules. */
  parseMazeConfig(text: string, fileName?: string): MazeConfig;
  /** Holds an A-Maze-ing hex file against the rules. Throws only if it cannot be read. */
  checkHex(text: string, fileName?: string): HexReport;
}

export function amazeingApi({ bind }: Bridge): AmazeingApi {
  return { parseMazeConfig: bind('parseMazeConfig'), checkHex: bind('checkHex') };
}
