// Paints the map's canvas. A small level is drawn afresh for each frame. A large one is drawn when
// the camera comes to rest, and in between that picture slides over one of the whole level.

import { createContext } from '../draw/bitmap';
import { palette } from '../draw/palette';
import { drawScene } from '../draw/scene';
import type { Context } from '../draw/shapes';
import { wholeOf } from '../state/cells';
import { type Outlines, outlinesOf, type Scene } from '../state/scene';
import { type Area, camera, visibleCells } from './camera';

type Snapshot = { image: HTMLCanvasElement; area: Area };

const restMs = 90;
const leastDevicePixelsForOutlines = 2.5;
const leastScaleForLargeOutlines = 4;
/** The outline of a cropped grid is wrong near the cut, so the cut is kept out of view. */
const cropMargin = 4;
/** A road 100,000 cells long would otherwise be too thin to see. */
const thinnestPixels = 3;
const longestSnapshot = 4096;

/** Sizes and clears a canvas that covers the viewport, and makes its unit a cell. */
export function beginFrame(canvas: HTMLCanvasElement): Context {
  const { left, top, scale, viewport } = camera.get();
  const width = Math.round(viewport.width * devicePixelRatio);
  const height = Math.round(viewport.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as Context;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.transform(scale, 0, 0, scale, left, top);
  context.lineCap = context.lineJoin = 'round';
  return context;
}

function snapshotOf(scene: Scene, area: Area, wanted: number, outlines?: Outlines): Snapshot {
  const density = Math.min(
    wanted * devicePixelRatio,
    longestSnapshot / Math.max(area.width, area.height),
  );
  const context = createContext(Math.ceil(area.width * density), Math.ceil(area.height * density));
  const { width, height } = context.canvas;
  context.fillStyle = palette().page;
  context.fillRect(0, 0, width, height);
  context.scale(width / area.width, height / area.height);
  context.translate(-area.x, -area.y);
  const scale = density / devicePixelRatio;
  drawScene({ context, scene, palette: palette(), area, scale }, outlines);
  return { image: context.canvas, area };
}

type Painter = {
  /** The scene or the colours have changed. */
  show(scene: Scene): void;
  /** The camera has moved. */
  follow(): void;
};

export function createPainter(canvas: HTMLCanvasElement): Painter {
  let scene: Scene | undefined;
  let overview: Snapshot | undefined;
  let closeUp: Snapshot | undefined;
  let resting: number | undefined;

  function paint(): void {
    if (!scene) return;
    const context = beginFrame(canvas);
    const { scale, viewport } = camera.get();
    if (scene.outlines) {
      const isTiny = scale * devicePixelRatio < leastDevicePixelsForOutlines;
      const sheet = { context, scene, palette: palette(), area: visibleCells(1), scale };
      drawScene(sheet, isTiny ? undefined : scene.outlines);
      return;
    }
    const { level } = scene;
    const fitting = Math.min(viewport.width / level.width, viewport.height / level.height);
    overview ??= snapshotOf(scene, wholeOf(level), fitting || 1);
    for (const { image, area } of closeUp ? [overview, closeUp] : [overview]) {
      const least = thinnestPixels / scale;
      const [width, height] = [Math.max(area.width, least), Math.max(area.height, least)];
      context.drawImage(image, area.x, area.y, width, height);
    }
  }

  async function sharpen(): Promise<void> {
    const [subject, asked] = [scene, camera.get()];
    if (!subject || subject.outlines) return;
    const area = visibleCells(cropMargin);
    // Pixels are a true picture too, so they serve if the outlines fail.
    const outlines =
      asked.scale >= leastScaleForLargeOutlines
        ? await outlinesOf(subject, area).catch(() => undefined)
        : undefined;
    if (subject !== scene || asked !== camera.get()) return;
    closeUp =
      asked.fitted && !outlines ? undefined : snapshotOf(scene, area, asked.scale, outlines);
    paint();
  }

  return {
    show(next) {
      scene = next;
      overview = closeUp = undefined;
      paint();
      sharpen();
    },
    follow() {
      paint();
      clearTimeout(resting);
      resting = setTimeout(sharpen, restMs);
    },
  };
}
