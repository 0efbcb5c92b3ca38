import { useState } from 'preact/hooks';
import type { Point } from 'tilewright';
import { stroke } from '../draw/shapes';
import { pitchOf } from '../state/generator';
import { shown } from '../state/shown';
import { paintLine } from './brush';
import { camera, cellAt, clamp, panBy } from './camera';
import { isPainting } from './gestures';
import { useLayer } from './layers';

const arrows: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const panPixels = 60;

/** The cell that an arrow key leads to, within the level. Undefined for any other key. */
export function stepFrom(from: Point, event: KeyboardEvent): Point | undefined {
  const arrow = arrows[event.key];
  const { scene } = shown.get();
  if (!arrow || !scene) return undefined;
  event.preventDefault();
  const pitch = pitchOf(scene);
  return {
    x: clamp(from.x + arrow.x * pitch, 0, scene.level.width - 1),
    y: clamp(from.y + arrow.y * pitch, 0, scene.level.height - 1),
  };
}

/** Arrows pan. With Block or Erase they move a brush, which paints on Space or with Shift held. */
export function useMapKeys() {
  const [brush, setBrush] = useState<Point>();
  useLayer(
    (context, { palette, scale }) => {
      if (!brush) return;
      const box = new Path2D();
      box.roundRect(brush.x, brush.y, 1, 1, 0.2);
      stroke(context, box, palette.ink, 2 / scale);
    },
    [brush],
  );

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrows[event.key];
    const paints = event.key === ' ' || event.key === 'Enter';
    if (isPainting() && (arrow || paints)) {
      const { width, height } = camera.get().viewport;
      const from = brush ?? cellAt({ x: width / 2, y: height / 2 });
      const to = stepFrom(from, event) ?? from;
      event.preventDefault();
      setBrush(to);
      if (paints || event.shiftKey) paintLine(from, to);
    } else if (arrow) {
      event.preventDefault();
      panBy(-arrow.x * panPixels, -arrow.y * panPixels);
    }
  }

  return { onKeyDown, onBlur: () => setBrush(undefined) };
}
