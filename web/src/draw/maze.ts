import { clipped, fill, squareLoops, stroke } from './shapes';
import type { Style } from './sheet';
import { drawWash } from './wash';

export const drawMaze: Style = (sheet, { floor, masked, walls }) => {
  const { context, scene, palette, scale } = sheet;
  // Walls are lines through the middles of their cells, so floors reach half a cell into them.
  const spread = (path: Path2D, colour: string) => {
    context.lineJoin = 'miter';
    context.lineCap = 'square';
    fill(context, path, colour);
    stroke(context, path, colour, 1);
  };
  const inside = new Path2D();
  inside.rect(0.5, 0.5, scene.level.width - 1, scene.level.height - 1);
  clipped(context, inside, () => {
    spread(squareLoops(masked), palette.edge);
    spread(squareLoops(floor), palette.floor);
    drawWash(sheet);
  });

  const lines = new Path2D();
  for (let i = 0; i < walls.length; i += 4) {
    lines.moveTo(walls[i], walls[i + 1]);
    lines.lineTo(walls[i + 2], walls[i + 3]);
  }
  stroke(context, lines, palette.ink, Math.max(0.24, Math.min(1 / scale, 0.5)));
};
