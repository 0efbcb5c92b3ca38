import type { Bridge } from '../boundary/bridge.js';
import { pickLevel } from '../boundary/pick.js';
import type { GeneratorOptions, PassOptions } from '../generated/options.js';
import type { Description } from '../types/description.js';
import type { ImportedLevel, Level, LevelLike, Recipe } from '../types/level.js';
import type { Trace } from '../types/trace.js';

export type GeneratorName = keyof GeneratorOptions;
export type PassName = keyof PassOptions;
export type Recording = { level: Level; trace: Trace };

export interface GeneratorApi {
  /** A level that meets the request, or a `TilewrightError` that says why there is none. */
  generate<Name extends GeneratorName>(generator: Name, options?: GeneratorOptions[Name]): Level;
  /** The same level again, passes included. */
  generate(recipe: Recipe): Level;
  /** What `generate` gives, with the steps that built it. */
  record<Name extends GeneratorName>(generator: Name, options?: GeneratorOptions[Name]): Recording;
  record(recipe: Recipe): Recording;
  /** A changed copy of a level or of your own grid, with a recipe that replays the pass. */
  apply<Name extends PassName>(level: Level, pass: Name, options?: PassOptions[Name]): Level;
  apply<Name extends PassName>(
    grid: LevelLike,
    pass: Name,
    options?: PassOptions[Name],
  ): ImportedLevel & { recipe: Recipe };
  /** Sixteen hex digits for the size, cells, start, exit, rooms, markers and route points. */
  fingerprint(level: LevelLike): string;
  /** A level's own recipe if it has not been edited since, or else one that holds it whole. */
  recipeOf(level: LevelLike): Recipe;
  /** A random readable seed, such as "amber-fox-417". */
  newSeed(): string;
  /** Every generator, pass, query, option, cell kind and format. */
  describe(): Description;
}

/** Core has no randomness of its own, and makes a missing seed from these. */
export function randomBits(): number {
  return (Math.random() * 2 ** 32) | 0;
}

export function generatorApi({ bind }: Bridge): GeneratorApi {
  const generate = bind('generate');
  const record = bind('record');
  const apply = bind('apply');
  const fingerprint = bind('fingerprint');
  const recipeOf = bind('recipeOf');
  const newSeed = bind('newSeed');
  return {
    generate: (request: unknown, options?: unknown) =>
      generate<Level>(request, options, randomBits()),
    record: (request: unknown, options?: unknown) =>
      record<Recording>(request, options, randomBits()),
    apply: (grid: LevelLike, pass: string, options?: unknown) =>
      apply<Level>(pickLevel(grid), pass, options),
    fingerprint: (level) => fingerprint(pickLevel(level)),
    recipeOf: (level) => recipeOf(pickLevel(level)),
    newSeed: () => newSeed(randomBits()),
    describe: bind('describe'),
  };
}
