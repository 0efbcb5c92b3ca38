// The start, the exit and the markers. Each differs by shape as well as by colour.

import type { ImportedLevel, Marker, Point } from 'tilewright';
import { contains, isWalkable } from '../state/cells';
import type { Scene } from '../state/scene';
import type { Palette } from './palette';
import { atCell, type Context, fill, stroke, write } from './shapes';
import type { Sheet } from './sheet';

export type EndShape = 'start' | 'exit' | 'castle';
export type End = Point & { shape: EndShape };

const outlines: Record<EndShape, string> = {
  start: 'M-.4 0a.4.4 0 0 0 .8 0a.4.4 0 0 0-.8 0z',
  exit: 'M0-.52L.52 0L0 .52L-.52 0z',
  castle:
    'M-.7.55v-1.05h.16v.14h.12v-.14h.16v.42h.06v-.62h.18v-.5l.42.16l-.36.14v.2h.16v.62h.06v-.42h.16v.14h.12v-.14h.16v1.05z',
};

/** A route that was sent to a goal ends at a castle. */
export function hasGoal({ recipe }: ImportedLevel, route: number): boolean {
  const { goal, routes } = recipe?.options ?? {};
  return Boolean((Array.isArray(routes) && routes[route]?.goal) || (route === 0 && goal));
}

export function endsOf({ level }: Scene): End[] {
  const pairs = [
    [level.start, level.exit],
    ...level.routes.slice(1).map(({ points }) => [points[0], points.at(-1)]),
  ];
  return pairs.flatMap(([start, exit], route) => [
    ...(start ? [{ ...start, shape: 'start' } as const] : []),
    ...(exit ? [{ ...exit, shape: hasGoal(level, route) ? 'castle' : 'exit' } as const] : []),
  ]);
}

/** `size` is in cells. */
export function drawEnd(context: Context, palette: Palette, end: End, size: number): void {
  atCell(context, end, size, () => {
    const outline = new Path2D(outlines[end.shape]);
    stroke(context, outline, palette.card, 0.2);
    fill(context, outline, end.shape === 'start' ? palette.start : palette.accent);
    if (end.shape === 'castle') {
      fill(context, new Path2D('M-.15.56v-.26a.15.15 0 0 1 .3 0v.26z'), palette.card);
    }
  });
}

/** In cells: an end grows as cells shrink, so that it can still be found. */
export function endSize({ style }: Scene, scale: number, leastPixels = 17): number {
  return Math.max(style === 'maze' ? 1.4 : 1.05, leastPixels / scale);
}

function drawDoor({ context, scene: { level }, palette }: Sheet, door: Marker): void {
  const isOpen = (step: number) => isWalkable(level.cells[door.y * level.width + door.x + step]);
  atCell(context, door, 1, () => {
    if (!isOpen(-1) || !isOpen(1)) context.rotate(Math.PI / 2);
    const leaf = new Path2D('M-.19-.5h.38v1h-.38z');
    fill(context, leaf, palette.door);
    stroke(context, leaf, palette.ink, 0.09);
  });
}

const badges: Record<string, string> = {
  lock: 'M-.46-.2h.92v.76h-.92zM-.32-.2v-.14a.32.32 0 0 1 .64 0v.14h-.14v-.14a.18.18 0 0 0-.36 0v.14z',
  key: 'M.08.08a.38.38 0 1 1 0-.16h.72v.4h-.16v-.24h-.1v.18h-.16v-.18z',
};

/** A key and its lock share a colour and a number. Any other marker shows its initial. */
function drawBadge({ context, palette, scale }: Sheet, marker: Marker): void {
  const size = Math.min(Math.max(1.2, 19 / scale), 2.4);
  const known = Object.hasOwn(badges, marker.kind);
  const shape = new Path2D(known ? badges[marker.kind] : outlines.start);
  const colour = palette.series[Math.abs(marker.id + 1) % palette.series.length];
  atCell(context, marker, size, () => {
    stroke(context, shape, palette.card, 0.18);
    fill(context, shape, colour);
    const x = marker.kind === 'key' ? -0.79 : -0.5;
    const y = marker.kind === 'lock' ? -0.32 : -0.5;
    write(context, known ? `${marker.id}` : marker.kind[0], { x, y }, 0.6, palette.card);
  });
}

export function drawMarkers(sheet: Sheet): void {
  const inView = sheet.scene.level.markers.filter((marker) => contains(sheet.area, marker, 1));
  for (const marker of inView) if (marker.kind === 'door') drawDoor(sheet, marker);
  for (const marker of inView) if (marker.kind !== 'door') drawBadge(sheet, marker);
}
