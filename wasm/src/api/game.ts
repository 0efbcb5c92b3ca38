import type { Bridge } from '../boundary/bridge.js';
import { pickGrid, pickPoint } from '../boundary/pick.js';
import type { NewGameOptions, StepEnemiesOptions } from '../generated/options.js';
import type { Grid, Point } from '../types/level.js';
import { randomBits } from './generators.js';

export type EnemyState = 'patrol' | 'chase' | 'returning' | 'frozen';

export type Enemy = Point & {
  /** `stepEnemies` passes this and `health` through unchanged. */
  id: number;
  health: number;
  state: EnemyState;
  /** It spent the last tick next to the player. */
  attacking: boolean;
  /** Walked in a loop. With none, it guards where it stands. */
  waypoints: Point[];
  /** The index of the one that it is making for. */
  waypoint: number;
  /** The cells that it will walk, the next one first. */
  path: Point[];
  /** Ticks of a chase since it saw the player. */
  unseenFor: number;
  /** Ticks that it will stay frozen. */
  frozenFor: number;
  /** Ticks until it may search again. */
  searchIn: number;
  /** It was frozen while chasing or returning. */
  leftPatrol: boolean;
};

/** An enemy needs only a place to begin with. */
export type NewEnemy = Point & Partial<Enemy>;

export type Action = 'up' | 'right' | 'down' | 'left' | 'wait' | 'freeze';

export type ItemKind = 'lock' | 'key' | 'potion' | 'freeze' | 'shield' | 'strength';
/** A key and its locks share an id. */
export type Item = Point & { kind: ItemKind; id: number };

export type GameEvent = {
  kind:
    | 'arrive'
    | 'attack'
    | 'kill'
    | 'hurt'
    | 'pickUp'
    | 'unlock'
    | 'freeze'
    | 'blocked'
    | 'win'
    | 'lose';
  /** A sentence for the player. */
  text: string;
};

/** The whole state of a run. It survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Game = {
  version: number;
  rules: Required<Omit<NewGameOptions, 'level' | 'seed'>> & { seed: string };
  status: 'playing' | 'won' | 'lost';
  tick: number;
  /** The level, from 1 to `rules.levels`. */
  depth: number;
  player: Point & {
    health: number;
    freezes: number;
    /** The ids of the keys held. */
    keys: number[];
    /** The ticks that each has left. */
    effects: { shield: number; strength: number };
  };
  exit: Point;
  enemies: Enemy[];
  items: Item[];
  /** What happened in the latest tick. */
  events: GameEvent[];
  width: number;
  height: number;
  /** A digit a cell, row by row: its kind, as in a grid. A lock is a wall until it opens. */
  cells: string;
  /** A digit a cell: 0 unseen, 1 remembered, 2 in sight now. */
  seen: string;
};

export interface GameApi {
  /** A seeded run through harder and harder dungeons, or one that starts on your `level`. */
  newGame(options?: NewGameOptions): Game;
  /** The game one fixed tick later. Moving into an enemy attacks it. A finished game stays so. */
  stepGame(game: Game, action: Action): Game;
  /** The first move of a shortest way to `cell` over seen cells; null if none, or already there. */
  actionTowards(game: Game, cell: Point): Action | null;
  /** Enemies for a game of your own, one tick later and in the same order. */
  stepEnemies(
    grid: Grid,
    enemies: NewEnemy[],
    player: Point,
    options?: StepEnemiesOptions,
  ): Enemy[];
}

/** Leaves out what the game does not read, such as a path level's routes and art. */
function pickGameLevel(options?: NewGameOptions): NewGameOptions | undefined {
  const level = options?.level;
  if (typeof level !== 'object' || level === null) return options;
  const { start, exit, markers } = level;
  return { ...options, level: { ...pickGrid(level), start, exit, markers } };
}

export function gameApi({ bind }: Bridge): GameApi {
  const newGame = bind('newGame');
  const stepGame = bind('stepGame');
  const actionTowards = bind('actionTowards');
  const stepEnemies = bind('stepEnemies');
  return {
    newGame: (options) => newGame(pickGameLevel(options), randomBits()),
    stepGame: (game, action) => stepGame(game, action),
    actionTowards: (game, cell) => actionTowards(game, pickPoint(cell)),
    stepEnemies: (grid, enemies, player, options) =>
      stepEnemies(pickGrid(grid), enemies, pickPoint(player), options),
  };
}
