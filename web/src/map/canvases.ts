// Repaints the map and the layers over it when, and only when, something that they show changes.

import type { ImportedLevel } from 'tilewright';
import { palette, scheme } from '../draw/palette';
import type { Scene } from '../state/scene';
import { shown } from '../state/shown';
import { createStore } from '../state/store';
import { camera, centreOn, fitCamera } from './camera';
import { layerChanges, layers } from './layers';
import { beginFrame, createPainter } from './painter';

const sliverPixels = 12;
const sliverScale = 16;

/** A scene that stands in for the level: a moment in its recording, or the level without extras. */
export const standIn = createStore<{ scene?: Scene }>({});

function paintLayers(canvas: HTMLCanvasElement): void {
  const context = beginFrame(canvas);
  for (const layer of layers) {
    context.save();
    layer.current(context, { palette: palette(), scale: camera.get().scale });
    context.restore();
  }
}

/** Fitted whole, a very long level would be a sliver, so it opens on its start. */
function frameLevel({ width, height, start }: ImportedLevel): void {
  fitCamera({ level: { width, height } });
  const isSliver = Math.min(width, height) * camera.get().scale < sliverPixels;
  if (isSliver && start && camera.get().viewport.width > 0) centreOn(start, sliverScale);
}

export function connectCanvases(map: HTMLElement): void {
  const [base, over] = map.querySelectorAll('canvas');
  const painter = createPainter(base);
  let frame: number | undefined;
  let painted = camera.get();

  function paintFrame(): void {
    frame = undefined;
    if (painted !== camera.get()) painter.follow();
    painted = camera.get();
    paintLayers(over);
  }

  function requestFrame(): void {
    if (frame === undefined) frame = requestAnimationFrame(paintFrame);
  }

  // A new scene is painted at once, so that it never waits a frame for its turn.
  function showScene(): void {
    const scene = standIn.get().scene ?? shown.get().scene;
    if (!scene) return;
    const { width, height } = scene.level;
    const { level } = camera.get();
    if (width !== level.width || height !== level.height) frameLevel(scene.level);
    painted = camera.get();
    painter.show(scene);
    map.dataset.fingerprint = shown.get().scene?.fingerprint;
    requestFrame();
  }

  shown.subscribe(({ scene }, before) => {
    if (scene === before.scene) return;
    if (standIn.get().scene) standIn.set({ scene: undefined });
    else showScene();
  });
  standIn.subscribe(showScene);
  scheme.subscribe(showScene);
  layerChanges.subscribe(requestFrame);
  camera.subscribe(({ left, top, scale }) => {
    map.dataset.camera = `${left} ${top} ${scale}`;
    requestFrame();
  });
  new ResizeObserver(([{ contentRect }]) => {
    const viewport = { width: contentRect.width, height: contentRect.height };
    if (camera.get().fitted) fitCamera({ viewport });
    else camera.set({ viewport });
    paintFrame();
  }).observe(map);
}
