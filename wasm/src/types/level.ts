/** x grows to the right and y downwards, from (0,0) at the top left. */
export type Point = { x: number; y: number };

/** What a cell holds. Floor and door can be walked on. */
export const Cell = { floor: 0, wall: 1, masked: 2, door: 3, ground: 4 } as const;

/** Cells row by row: (x, y) is `cells[y * width + x]`. */
export type Grid = { width: number; height: number; cells: Uint8Array };

/** A rectangle of floor cells, without its walls. */
export type Room = { x: number; y: number; width: number; height: number };

export type RoomGraph = {
  /** Corridors, between indices of `rooms`. */
  links: { from: number; to: number }[];
  /** For each room, the fewest links from the start's room. */
  depths: number[];
};

/** `kind` is 'door', 'lock', 'key' or a word of your own. A key and its lock share an id. */
export type Marker = { kind: string; x: number; y: number; id: number };

export type WaypointType =
  | 'ENTRY'
  | 'EXIT'
  | 'STRAIGHT_H'
  | 'STRAIGHT_V'
  | 'CORNER_NW'
  | 'CORNER_NE'
  | 'CORNER_SW'
  | 'CORNER_SE'
  | 'CROSS';

export type Route = {
  /** In travel order, one a step, so the route's length is `points.length - 1`. */
  points: Point[];
  /** A joint appears twice, once for each tile. */
  waypoints: { x: number; y: number; type: WaypointType; tile: string }[];
  /** Each tile at the top left of its box. */
  tiles: { name: string; x: number; y: number }[];
};

/** A cell that is passed twice at right angles. The routes are indices, and may be the same. */
export type Crossing = Point & {
  over: 'horizontal' | 'vertical';
  overRoute: number;
  underRoute: number;
};

/** Measured facts. Each generator adds its own. */
export type Stats = {
  /** Separate walkable areas. */
  regions?: number;
  /** Cells that can be walked on. */
  floor?: number;
  /** Steps from start to exit. */
  solutionLength?: number;
  /** Paths: tiles laid, bends and crossings. */
  tiles?: number;
  bends?: number;
  crossings?: number;
  /** Mazes. */
  deadEnds?: number;
  junctions?: number;
  /** Mazes and dungeons. */
  loops?: number;
  /** Dungeons. */
  rooms?: number;
  doors?: number;
  locks?: number;
  /** Walks, caves and the results of passes: the floor's share of all cells, and its box. */
  fill?: number;
  bounds?: Room;
  /** Walks: the steps taken. */
  steps?: number;
  [name: string]: unknown;
};

/** All that decides a level. It survives `JSON.stringify`, and `generate` takes it. */
export type Recipe = {
  version: number;
  /** Absent when the level began as your own grid, which `source` then holds. */
  generator?: string;
  options?: { seed?: string; [name: string]: unknown };
  source?: Record<string, unknown>;
  passes: { pass: string; options: Record<string, unknown> }[];
  /** Of the level that this made. */
  fingerprint?: string;
};

export type Level = Grid & {
  start: Point;
  exit: Point;
  rooms: Room[];
  markers: Marker[];
  routes: Route[];
  /** Dungeons only. */
  roomGraph?: RoomGraph;
  /** Path levels only. */
  crossings?: Crossing[];
  /** Path levels only: the tiles' art, a string a row and a glyph a cell. */
  art?: string[];
  stats: Stats;
  recipe: Recipe;
};

/** A level from a file or from your own grid, which may lack start, exit and recipe. */
export type ImportedLevel = Omit<Level, 'start' | 'exit' | 'recipe'> &
  Partial<Pick<Level, 'start' | 'exit' | 'recipe'>>;

/** A grid with as much of a level as you have. */
export type LevelLike = Grid & Partial<Level>;
