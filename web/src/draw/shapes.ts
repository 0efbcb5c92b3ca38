import type { Point } from 'tilewright';
import type { Area } from '../map/camera';
import { contains } from '../state/cells';
import type { Loops } from '../state/scene';

export type Context = CanvasRenderingContext2D;

export function stroke(
  context: Context,
  path: Path2D,
  colour: string | CanvasPattern,
  width: number,
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

/** In cells. It widens in a small picture, where it would fade away. */
export function inkWidth(scale: number): number {
  return Math.max(0.18, 0.6 / scale);
}

export function fill(context: Context, path: Path2D, colour: string): void {
  context.fillStyle = colour;
  context.fill(path, 'evenodd');
}

export function clipped(context: Context, path: Path2D, draw: () => void): void {
  context.save();
  context.clip(path, 'evenodd');
  draw();
  context.restore();
}

/** Runs `draw` with the origin at the middle of a cell. */
export function atCell(context: Context, { x, y }: Point, size: number, draw: () => void): void {
  context.save();
  context.translate(x + 0.5, y + 0.5);
  context.scale(size, size);
  draw();
  context.restore();
}

/** Writes in the middle of a cell. Browsers mishandle a font under a pixel, so it is scaled. */
export function write(context: Context, text: string, at: Point, size: number, colour: string) {
  atCell(context, at, size / 16, () => {
    context.font = '600 16px system-ui';
    context.textAlign = 'center';
    context.fillStyle = colour;
    context.fillText(text, 0, 5.5);
  });
}

/** A line through the middles of cells, with round corners. What lies outside `area` is left out. */
export function lineThrough(points: Point[], radius: number, area?: Area): Path2D {
  const path = new Path2D();
  let drawing = false;
  points.forEach((point, i) => {
    const wasDrawing = drawing;
    drawing = !area || contains(area, point, 2);
    const [x, y] = [point.x + 0.5, point.y + 0.5];
    const next = points[i + 1];
    if (!wasDrawing) {
      if (drawing) path.moveTo(x, y);
    } else if (!drawing || !next) {
      path.lineTo(x, y);
    } else if (turns(points[i - 1], point, next)) {
      path.arcTo(x, y, next.x + 0.5, next.y + 0.5, radius);
    }
  });
  return path;
}

function turns(from: Point, at: Point, to: Point): boolean {
  return at.x - from.x !== to.x - at.x || at.y - from.y !== to.y - at.y;
}

/** Joins the corners of each loop with straight lines. */
export function squareLoops({ points, ends }: Loops): Path2D {
  const path = new Path2D();
  ends.forEach((end, loop) => {
    const first = ends[loop - 1] ?? 0;
    // Round caps hide the seam, and `closePath` is slow on a path of many loops.
    path.moveTo(points[end - 2], points[end - 1]);
    for (let i = first; i < end; i += 2) path.lineTo(points[i], points[i + 1]);
  });
  return path;
}

/** Curves between the midpoints of each loop's control points. */
export function roundLoops({ points, ends }: Loops): Path2D {
  const path = new Path2D();
  const middle = (a: number, b: number) => (points[a] + points[b]) / 2;
  ends.forEach((end, loop) => {
    const first = ends[loop - 1] ?? 0;
    path.moveTo(middle(end - 2, first), middle(end - 1, first + 1));
    for (let i = first; i < end; i += 2) {
      const next = i + 2 < end ? i + 2 : first;
      path.quadraticCurveTo(points[i], points[i + 1], middle(i, next), middle(i + 1, next + 1));
    }
  });
  return path;
}
