import { Cell, type Grid, type Point } from 'tilewright';
import type { Area, Size } from '../map/camera';

export function isWalkable(cell: number): boolean {
  return cell === Cell.floor || cell === Cell.door;
}

export function wholeOf({ width, height }: Size): Area {
  return { x: 0, y: 0, width, height };
}

export function contains(area: Area, { x, y }: Point, margin = 0): boolean {
  const across = x - area.x + margin;
  const down = y - area.y + margin;
  return (
    across >= 0 && down >= 0 && across < area.width + 2 * margin && down < area.height + 2 * margin
  );
}

export function cropped(grid: Grid, { x, y, width, height }: Area): Grid {
  const cells = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const first = (y + row) * grid.width + x;
    cells.set(grid.cells.subarray(first, first + width), row * width);
  }
  return { width, height, cells };
}
