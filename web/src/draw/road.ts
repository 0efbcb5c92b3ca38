import { Cell, type Crossing, type Grid, type Point } from 'tilewright';
import { contains, wholeOf } from '../state/cells';
import { atCell, clipped, fill, lineThrough, stroke, write } from './shapes';
import type { Sheet, Style } from './sheet';
import { drawWash, washPattern } from './wash';
import { drawWater } from './water';

export const cornerRadius = 0.45;
export const edgeWidth = 0.76;
const surfaceWidth = 0.62;
const shadow = '#00000018';

/** A fixed scatter from 0 to 255, so that the grass stays still while the road changes. */
function scatter(x: number, y: number): number {
  const mixed = Math.imul(x + 7, 0x9e3779b1) ^ Math.imul(y + 3, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 24;
}

function drawGrass({ context, scene: { level }, palette, area, scale }: Sheet): void {
  if (scale < 8) return;
  const tufts = new Path2D();
  context.fillStyle = palette.tuft;
  for (let y = area.y; y < area.y + area.height; y++) {
    const art = [...(level.art?.[y] ?? '')];
    for (let x = area.x; x < area.x + area.width; x++) {
      if (level.cells[y * level.width + x] !== Cell.ground) continue;
      if (/[^.\s]/.test(art[x] ?? '')) {
        write(context, art[x], { x, y }, 0.8, palette.ink);
      } else if (scatter(x, y) < 22) {
        for (const lean of [-1, 0, 1]) {
          tufts.moveTo(x + 0.5 + 0.08 * lean, y + 0.62);
          tufts.lineTo(x + 0.5 + 0.17 * lean, y + 0.38 + 0.07 * lean * lean);
        }
      } else {
        context.fillRect(x + 0.47, y + 0.47, 0.06, 0.06);
      }
    }
  }
  stroke(context, tufts, palette.tuft, 0.06);
}

/** Adds a point past the edge of the level if the road begins on it, so that it comes from afar. */
function fromBeyond(points: Point[], level: Grid): Point[] {
  const [first, second] = points;
  if (!second) return points;
  const before = { x: 2 * first.x - second.x, y: 2 * first.y - second.y };
  return contains(wholeOf(level), before) ? points : [before, ...points];
}

function drawBridge({ context, palette }: Sheet, crossing: Crossing, line: string): void {
  atCell(context, crossing, 1, () => {
    if (crossing.over === 'vertical') context.rotate(Math.PI / 2);
    fill(context, new Path2D('M-.36-.56h.72v1.12h-.72z'), '#0003');
    fill(context, new Path2D('M-.5-.31h1v.62h-1z'), palette.road);
    stroke(context, new Path2D('M-.2 0h.4'), line, 0.06);
    const rails =
      'M-.58-.42q.04.06.12.06h.92q.08 0 .12-.06M-.58.42q.04-.06.12-.06h.92q.08 0 .12.06';
    stroke(context, new Path2D(rails), palette.roadEdge, 0.12);
  });
}

function drawRoads(sheet: Sheet): void {
  const { context, scene, palette, area } = sheet;
  const { routes, crossings = [] } = scene.level;
  const roads = routes.map(({ points }) =>
    lineThrough(fromBeyond(points, scene.level), cornerRadius, area),
  );
  const edge = Math.max(edgeWidth, surfaceWidth + 1.1 / sheet.scale);
  const lineOf = (route: number) =>
    routes.length > 1 ? palette.series[route % palette.series.length] : palette.roadLine;

  context.translate(0.04, 0.09);
  for (const road of roads) stroke(context, road, shadow, edgeWidth);
  context.translate(-0.04, -0.09);
  // Every edge goes under every surface, so that roads which meet flow together.
  for (const road of roads) stroke(context, road, palette.roadEdge, edge);
  for (const road of roads) stroke(context, road, palette.road, surfaceWidth);
  if (scene.wash?.onFloor) {
    const wash = washPattern(sheet);
    for (const road of roads) stroke(context, road, wash, surfaceWidth);
  }
  context.setLineDash([0.22, 0.28]);
  roads.forEach((road, route) => {
    stroke(context, road, lineOf(route), routes.length > 1 ? 0.08 : 0.05);
  });
  context.setLineDash([]);
  for (const crossing of crossings) {
    if (contains(area, crossing, 1)) drawBridge(sheet, crossing, lineOf(crossing.overRoute));
  }
}

export const drawRoad: Style = (sheet, { masked }) => {
  const { context, scene, palette } = sheet;
  const field = new Path2D();
  field.roundRect(0, 0, scene.level.width, scene.level.height, 0.4);
  fill(context, field, palette.grass);
  drawGrass(sheet);
  clipped(context, field, () => {
    drawWater(sheet, masked, palette.sand);
    if (scene.wash && !scene.wash.onFloor) drawWash(sheet);
    drawRoads(sheet);
  });
};
