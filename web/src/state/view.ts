import type { Level } from 'tilewright';
import { createStore } from './store';

export type Tool = 'move' | 'block' | 'erase';

/** How the page is being used. None of it decides the level, so none of it is in the link. */
type View = {
  mode: 'map' | 'editor' | 'play';
  dialog?: 'export' | 'variations' | 'keys';
  /** The variations that the export dialog is to export, in place of the level on screen. */
  exporting?: Level[];
  tool: Tool;
  boids: boolean;
  /** The name of the tile whose stretches of road are highlighted. */
  tile?: string;
};

export const view = createStore<View>({ mode: 'map', tool: 'move', boids: false });

/** `lasting` is for bad news, which stays until it is dismissed. */
export const notice = createStore<{ current?: { text: string; lasting: boolean } }>({});

export function dismissNotice(): void {
  notice.set({ current: undefined });
}

/** Shows a short message, which screen readers also speak. */
export function notify(text: string, { lasting = false } = {}): void {
  notice.set({ current: { text, lasting } });
}
