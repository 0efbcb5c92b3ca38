// What is drawn over the map, on a canvas of its own, and who hears taps on it.

import { type Inputs, useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from 'tilewright';
import type { Palette } from '../draw/palette';
import { createStore } from '../state/store';

/** Draws in cells: the cell (x, y) covers x to x + 1. `scale` is the CSS pixels in a cell. */
type Layer = (context: CanvasRenderingContext2D, look: { palette: Palette; scale: number }) => void;

export const layers = new Set<{ current: Layer }>();
export const tapListeners = new Set<{ current: (cell: Point) => void }>();
export const layerChanges = createStore({ count: 0 });

/** Repaints the layers, but not the map under them, on the next frame. */
export function redrawLayers(): void {
  layerChanges.set({ count: layerChanges.get().count + 1 });
}

function useMembership<Member>(members: Set<{ current: Member }>, member: Member): void {
  const latest = useRef(member);
  latest.current = member;
  useLayoutEffect(() => {
    members.add(latest);
    return () => members.delete(latest);
  }, [members]);
}

/** Draws while the component is mounted, over the layers mounted before it. */
export function useLayer(layer: Layer, inputs: Inputs = []): void {
  useMembership(layers, layer);
  useLayoutEffect(() => {
    redrawLayers();
    return redrawLayers;
  }, inputs);
}

/** Hears each click or tap on a cell of the level, but no drag. */
export function useTap(listener: (cell: Point) => void): void {
  useMembership(tapListeners, listener);
}
