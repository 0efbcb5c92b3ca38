import type { Bridge } from '../boundary/bridge.js';
import { pickGrid } from '../boundary/pick.js';
import type { NewFlockOptions, StepFlockOptions } from '../generated/options.js';
import { randomBits } from './generators.js';

export interface FlockApi {
  /** Boids at random open places: x, y, vx and vy for each. It takes `stepFlock`'s options too. */
  newFlock(options: NewFlockOptions): Float32Array;
  /** The flock one fixed tick later, in the same order. */
  stepFlock(boids: Float32Array, options: StepFlockOptions): Float32Array;
}

function pickWalls(options: StepFlockOptions): StepFlockOptions {
  return options?.walls ? { ...options, walls: pickGrid(options.walls) } : options;
}

export function flockApi({ bind }: Bridge): FlockApi {
  const newFlock = bind('newFlock');
  const stepFlock = bind('stepFlock');
  return {
    newFlock: (options) => newFlock(pickWalls(options), randomBits()),
    stepFlock: (boids, options) => stepFlock(boids, pickWalls(options)),
  };
}
