import type { Size } from '../map/camera';
import { wholeOf } from '../state/cells';
import { outlinesOf, type Scene } from '../state/scene';
import { createContext } from './bitmap';
import { drawEnd, endSize, endsOf } from './marks';
import { palette } from './palette';
import { drawScene } from './scene';
import type { Context } from './shapes';

/** Mazes look alike from afar, so a thumbnail shows the middle of one at this scale. */
const leastMazeScale = 3;
const widestThumbnail = 120;

/** Draws a scene in the middle of a canvas of `size` CSS pixels, `density` times as fine. */
export function drawFitted(context: Context, scene: Scene, size: Size, density: number): void {
  const { width, height } = scene.level;
  const fitting = Math.min(size.width / (width + 1), size.height / (height + 1));
  const isCropped = scene.style === 'maze' && size.width <= widestThumbnail;
  const scale = isCropped ? Math.max(fitting, leastMazeScale) : fitting;
  context.scale(density, density);
  context.translate((size.width - width * scale) / 2, (size.height - height * scale) / 2);
  context.scale(scale, scale);
  context.lineJoin = 'round';
  const sheet = { context, scene, palette: palette(), area: wholeOf(scene.level), scale };
  drawScene(sheet, scene.outlines);
  const markSize = endSize(scene, scale, Math.min(size.width / 20, 17));
  for (const end of endsOf(scene)) drawEnd(context, sheet.palette, end, markSize);
}

const pixelsACell = 32;
const longestSide = 4096;
const leastForOutlines = 6;

/** A PNG of the scene, as the page draws it. */
export async function pictureOf(scene: Scene): Promise<Blob> {
  const { level } = scene;
  const scale = Math.min(pixelsACell, longestSide / (Math.max(level.width, level.height) + 1));
  const width = Math.ceil((level.width + 1) * scale);
  const height = Math.ceil((level.height + 1) * scale);
  const outlines =
    scene.outlines ??
    (scale < leastForOutlines ? undefined : await outlinesOf(scene, wholeOf(level)));
  const context = createContext(width, height);
  context.fillStyle = palette().page;
  context.fillRect(0, 0, width, height);
  drawFitted(context, { ...scene, outlines }, { width, height }, 1);
  return new Promise((resolve, reject) => {
    const failure = new Error('The browser could not make the picture.');
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(failure)));
  });
}
