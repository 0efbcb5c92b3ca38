import type { ImportedLevel } from 'tilewright';
import { background } from '../worker/client';

/** A level with all that is needed to draw it. */
export type Scene = { level: ImportedLevel };

export function sceneOf(level: ImportedLevel): Promise<Scene> {
  return background.call('sceneOf', level);
}
