import type { Area } from '../map/camera';
import type { Outlines, Scene } from '../state/scene';
import type { Palette } from './palette';
import type { Context } from './shapes';

/** One drawing in progress. The context's unit is a cell. */
export type Sheet = {
  context: Context;
  scene: Scene;
  palette: Palette;
  /** The cells to draw. */
  area: Area;
  /** CSS pixels in a cell. */
  scale: number;
};

/** A drawing style. `outlines` cover the sheet's area. */
export type Style = (sheet: Sheet, outlines: Outlines) => void;
