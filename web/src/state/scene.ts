import type { DrawingStyle, ImportedLevel, Outlines as Loops, Point } from 'tilewright';
import type { Area } from '../map/camera';
import { background } from '../worker/client';
import { cropped } from './cells';

export type { Loops };

/** `walls` is for mazes, and holds x1, y1, x2, y2 for each line. */
export type Outlines = { floor: Loops; masked: Loops; walls: Float32Array };

/** A shade for each cell, 0 for none: a distance scaled to 255, or a trace's mark. */
export type Wash = {
  kind: 'heat' | 'marks';
  shades: Uint8Array;
  /** It covers only cells that can be walked on. */
  onFloor: boolean;
};

/** A level with all that is needed to draw it. */
export type Scene = {
  level: ImportedLevel;
  fingerprint: string;
  style: DrawingStyle;
  /** Left out for a large level, whose outlines are made for the part in view. */
  outlines?: Outlines;
  /** From the start to the exit, if there is a way. */
  steps?: number;
  solution?: Point[];
  wash?: Wash;
  /** The distance that the heat's last colour stands for. */
  farthest?: number;
};

export function sceneOf(level: ImportedLevel): Promise<Scene> {
  return background.call('sceneOf', level, {});
}

export function outlinesOf({ level, style }: Scene, area: Area): Promise<Outlines> {
  return background.call('outlinesAt', cropped(level, area), style, area);
}
