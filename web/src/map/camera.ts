import type { Point } from 'tilewright';
import { createStore } from '../state/store';

export type Size = { width: number; height: number };
export type Area = Point & Size;

/** The map position (x, y), in cells, is drawn at (left + x · scale, top + y · scale) CSS pixels. */
type Camera = {
  left: number;
  top: number;
  scale: number;
  viewport: Size;
  level: Size;
  /** Shows the whole level, and goes on doing so when it or the window changes size. */
  fitted: boolean;
};

const largestScale = 96;
const widestMargin = 16;

export const camera = createStore<Camera>({
  left: 0,
  top: 0,
  scale: 1,
  viewport: { width: 0, height: 0 },
  level: { width: 1, height: 1 },
  fitted: true,
});

function fittingScale({ viewport, level }: Camera): number {
  const margin = Math.min(viewport.width / 36, widestMargin);
  const across = Math.max(viewport.width - 2 * margin, 1) / level.width;
  const down = Math.max(viewport.height - 2 * margin, 1) / level.height;
  return Math.min(across, down, largestScale);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Some of the level always stays under the middle of the viewport, so it cannot be lost. */
function moveTo(left: number, top: number, scale: number): void {
  const { viewport, level } = camera.get();
  camera.set({
    left: clamp(left, viewport.width / 2 - level.width * scale, viewport.width / 2),
    top: clamp(top, viewport.height / 2 - level.height * scale, viewport.height / 2),
    scale,
    fitted: false,
  });
}

export function fitCamera(sizes: Partial<Pick<Camera, 'viewport' | 'level'>> = {}): void {
  const next = { ...camera.get(), ...sizes };
  const scale = fittingScale(next);
  camera.set({
    ...sizes,
    left: (next.viewport.width - next.level.width * scale) / 2,
    top: (next.viewport.height - next.level.height * scale) / 2,
    scale,
    fitted: true,
  });
}

export function panBy(across: number, down: number): void {
  const { left, top, scale } = camera.get();
  moveTo(left + across, top + down, scale);
}

/** Zooms about a point of the viewport, by default its middle. Zooming right out fits the level. */
export function zoomBy(factor: number, about?: Point): void {
  const current = camera.get();
  const { x, y } = about ?? { x: current.viewport.width / 2, y: current.viewport.height / 2 };
  const scale = Math.min(current.scale * factor, largestScale);
  const ratio = scale / current.scale;
  if (scale <= fittingScale(current)) fitCamera();
  else moveTo(x - (x - current.left) * ratio, y - (y - current.top) * ratio, scale);
}

export function centreOn({ x, y }: Point, scale = camera.get().scale): void {
  const { width, height } = camera.get().viewport;
  moveTo(width / 2 - (x + 0.5) * scale, height / 2 - (y + 0.5) * scale, scale);
}

/** The cell under a point of the viewport. It may lie outside the level. */
export function cellAt({ x, y }: Point): Point {
  const { left, top, scale } = camera.get();
  return { x: Math.floor((x - left) / scale), y: Math.floor((y - top) / scale) };
}

/** The cells in view and `beyond` more on each side, as far as the level reaches. */
export function visibleCells(beyond = 0): Area {
  const { viewport, level } = camera.get();
  const first = cellAt({ x: 0, y: 0 });
  const last = cellAt({ x: viewport.width, y: viewport.height });
  const x = clamp(first.x - beyond, 0, level.width - 1);
  const y = clamp(first.y - beyond, 0, level.height - 1);
  return {
    x,
    y,
    width: clamp(last.x + beyond + 1, x + 1, level.width) - x,
    height: clamp(last.y + beyond + 1, y + 1, level.height) - y,
  };
}
