// The page's own jobs. Each joins a few package calls, to save trips to the worker.

import type { ImportedLevel, Recipe, Tilewright } from 'tilewright';
import type { Scene } from '../state/scene';

export type Jobs = ReturnType<typeof withPageJobs>;

export function withPageJobs(tw: Tilewright) {
  const sceneOf = (level: ImportedLevel): Scene => ({ level });
  return {
    ...tw,
    sceneOf,
    scene: (recipe: Recipe): Scene => sceneOf(tw.generate(recipe)),
  };
}
