import type { Point } from 'tilewright';
import type { Outlines, Scene } from '../state/scene';
import { drawCave } from './cave';
import { drawMarkers } from './marks';
import { drawMaze } from './maze';
import { drawPixels } from './pixels';
import { cornerRadius, drawRoad } from './road';
import { drawRooms } from './rooms';
import { lineThrough, stroke } from './shapes';
import type { Sheet, Style } from './sheet';

const styles: Record<Scene['style'], Style> = {
  road: drawRoad,
  rooms: drawRooms,
  cave: drawCave,
  maze: drawMaze,
};

function drawSolution({ context, scene, palette, area, scale }: Sheet, points: Point[]): void {
  // Steps much smaller than a pixel cannot be seen, and a large maze has a million of them.
  const stride = Math.ceil(1.5 / scale);
  const kept = points.filter((_, i) => i % stride === 0 || i === points.length - 1);
  const isMaze = scene.style === 'maze';
  const line = lineThrough(kept, stride > 1 ? 0 : isMaze ? 0.5 : cornerRadius, area);
  const width = Math.max(isMaze ? 0.36 : 0.2, (scale < 3 ? 1.5 : 2.5) / scale);
  if (scale >= 3) stroke(context, line, palette.card, width * 1.9);
  stroke(context, line, palette.accent, width);
}

/** Draws all but the start and the exit: in the scene's style, or as pixels without `outlines`. */
export function drawScene(sheet: Sheet, outlines?: Outlines): void {
  const { context, scene } = sheet;
  context.save();
  context.lineCap = context.lineJoin = 'round';
  if (outlines) styles[scene.style](sheet, outlines);
  else drawPixels(sheet);
  if (scene.solution) drawSolution(sheet, scene.solution);
  if (outlines && sheet.scale >= 3) drawMarkers(sheet);
  context.restore();
}
