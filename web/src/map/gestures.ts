// One pointer taps, pans or paints. Two pinch. The wheel zooms.

import type { Point } from 'tilewright';
import { contains, wholeOf } from '../state/cells';
import { view } from '../state/view';
import { paintLine } from './brush';
import { camera, cellAt, panBy, zoomBy } from './camera';
import { tapListeners } from './layers';

const tapSlop = 6;

export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function isPainting(): boolean {
  const { mode, tool } = view.get();
  return mode !== 'play' && tool !== 'move';
}

function tap(cell: Point): void {
  if (!contains(wholeOf(camera.get().level), cell)) return;
  for (const listener of [...tapListeners]) listener.current(cell);
}

export function connectGestures(surface: HTMLElement): void {
  const pointers = new Map<number, Point>();
  let gesture: 'tap' | 'pan' | 'paint' | 'pinch' = 'tap';
  let paints = false;

  surface.addEventListener('pointerdown', (event) => {
    if (event.button > 1) return;
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointIn(surface, event));
    // Nothing is painted yet, as this may be the first finger of a pinch.
    gesture = pointers.size > 1 ? 'pinch' : event.button === 1 ? 'pan' : 'tap';
    paints = isPainting();
  });

  surface.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    const to = pointIn(surface, event);
    if (!from || (gesture === 'tap' && distance(from, to) < tapSlop)) return;
    if (gesture === 'tap') gesture = paints ? 'paint' : 'pan';
    const other = [...pointers.values()].find((pointer) => pointer !== from);
    pointers.set(event.pointerId, to);
    if (gesture === 'paint') paintLine(cellAt(from), cellAt(to));
    else panBy((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    if (other) {
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      zoomBy(distance(to, other) / Math.max(distance(from, other), 1), middle);
    }
  });

  surface.addEventListener('pointerup', (event) => {
    const at = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (!at || gesture !== 'tap') return;
    if (paints) paintLine(cellAt(at), cellAt(at));
    else tap(cellAt(at));
  });

  surface.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));

  surface.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
      const rate = event.ctrlKey ? 0.01 : 0.002;
      zoomBy(Math.exp(-event.deltaY * pixels * rate), pointIn(surface, event));
    },
    { passive: false },
  );
}
