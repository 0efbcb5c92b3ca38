import type { Loops } from '../state/scene';
import { clipped, fill, roundLoops, stroke } from './shapes';
import type { Sheet } from './sheet';

/** Masked cells, as lakes with a pale rim and, if it has a colour, a shore. */
export function drawWater({ context, palette }: Sheet, loops: Loops, shore?: string): void {
  const lakes = roundLoops(loops);
  if (shore) stroke(context, lakes, shore, 0.6);
  fill(context, lakes, palette.water);
  clipped(context, lakes, () => stroke(context, lakes, palette.waterRim, 0.6));
  stroke(context, lakes, palette.waterEdge, 0.06);
}
