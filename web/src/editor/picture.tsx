// Tiles as SVG, in cells: the cell (x, y) covers x to x + 1.

import type { Point, Tile } from 'tilewright';
import { cornerRadius } from '../draw/road';
import './picture.css';

function towards(from: Point, to: Point, distance: number): string {
  return `${from.x + 0.5 + (to.x - from.x) * distance} ${from.y + 0.5 + (to.y - from.y) * distance}`;
}

/** A path through the middles of cells, with round corners. */
export function outlineOf(points: Point[]): string {
  const parts = points.map((point, i) => {
    const [before, after] = [points[i - 1], points[i + 1]];
    const middle = towards(point, point, 0);
    if (!before) return `M${middle}h0`;
    if (!after) return `L${middle}`;
    if (before.x === after.x || before.y === after.y) return '';
    return `L${towards(point, before, cornerRadius)}Q${middle} ${towards(point, after, cornerRadius)}`;
  });
  return parts.join('');
}

const keyOf = ({ x, y }: Point) => `${x},${y}`;

/** The later strand of each crossing, drawn again on top. */
function bridgesOf(points: Point[]): string {
  const seen = new Set<string>();
  const spans = points.map((point, i) => {
    const [before, after] = [points[i - 1], points[i + 1]];
    const again = seen.has(keyOf(point));
    seen.add(keyOf(point));
    const straight = again && after && (before.x === after.x || before.y === after.y);
    return straight ? `M${towards(point, before, 0.5)}L${towards(point, after, 0.5)}` : '';
  });
  return spans.join('');
}

export function Road({ points }: { points: Point[] }) {
  const [road, bridges] = [outlineOf(points), bridgesOf(points)];
  return (
    <>
      <path class="road-edge" d={road} />
      <path class="road-surface" d={road} />
      <path class="road-line" d={road} />
      {bridges && <path class="road-edge bridge" d={bridges} />}
      {bridges && <path class="road-surface bridge" d={bridges} />}
    </>
  );
}

export function Decorations({ tile: { art, path } }: { tile: Tile }) {
  const onPath = new Set(path.map(keyOf));
  const marks = art.flatMap((row, y) =>
    [...(row.match(/\P{M}\p{M}*/gu) ?? [])].map(
      (glyph, x) =>
        glyph !== '.' &&
        !onPath.has(keyOf({ x, y })) && (
          <text key={keyOf({ x, y })} class="decoration" x={x + 0.5} y={y + 0.75}>
            {glyph}
          </text>
        ),
    ),
  );
  return <>{marks}</>;
}

export function Thumbnail({ tile: { width, height, path } }: { tile: Tile }) {
  const side = Math.max(width, height, 5);
  return (
    <svg
      viewBox={`${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`}
      aria-hidden="true"
    >
      <Road points={path} />
    </svg>
  );
}
