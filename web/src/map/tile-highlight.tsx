import type { Point, Route } from 'tilewright';
import { cornerRadius, edgeWidth } from '../draw/road';
import { lineThrough, stroke } from '../draw/shapes';
import type { Scene } from '../state/scene';
import { useStore } from '../state/store';
import { view } from '../state/view';
import { visibleCells } from './camera';
import { standIn } from './canvases';
import { useLayer, useTap } from './layers';

type Stretch = { tile: string; points: Point[] };

/** A joint is listed twice, once for each tile, so a repeated cell begins the next stretch. */
function stretchesOf({ waypoints }: Route): Stretch[] {
  const stretches: Stretch[] = [];
  waypoints.forEach((waypoint, i) => {
    const before = waypoints[i - 1];
    if (!before || (before.x === waypoint.x && before.y === waypoint.y)) {
      stretches.push({ tile: waypoint.tile, points: [] });
    }
    stretches[stretches.length - 1].points.push(waypoint);
  });
  return stretches;
}

/** Lights up the chosen tile's stretches of road. A tap on the road chooses its tile. */
export function TileHighlight({ scene: { level } }: { scene: Scene }) {
  const { tile } = useStore(view);
  const replaying = useStore(standIn).scene !== undefined;
  useTap(({ x, y }) => {
    const waypoints = level.routes.flatMap((route) => route.waypoints);
    view.set({ tile: waypoints.find((each) => each.x === x && each.y === y)?.tile });
  });
  useLayer(
    (context, { palette, scale }) => {
      if (tile === undefined || replaying) return;
      const area = visibleCells();
      const lines = new Path2D();
      for (const stretch of level.routes.flatMap(stretchesOf)) {
        if (stretch.tile === tile) lines.addPath(lineThrough(stretch.points, cornerRadius, area));
      }
      // A rim round the road, with only a tint on it, so that its edges and bridges stay sharp.
      stroke(context, lines, palette.highlight, edgeWidth + Math.max(0.36, 4 / scale));
      context.globalCompositeOperation = 'destination-out';
      stroke(context, lines, '#000c', edgeWidth);
    },
    [tile, level, replaying],
  );
  return null;
}
