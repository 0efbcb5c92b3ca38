// Work that is not yet a tile. It is kept for this tab, so that a reload does not lose it.

import type { Point, StrokeFault } from 'tilewright';
import { createStore } from '../state/store';
import type { Entry } from './tile-set';

/** A tile, and where its box is on the pad. */
export type Placed = { entry: Entry; at: Point };

export type Drafts = {
  tab: 'draw' | 'reshape' | 'source';
  /** In the pad's cells. */
  line?: Point[];
  fault?: StrokeFault;
  /** The tile that `line` is to be the new shape of. */
  reshaping?: Placed;
  /** The source as typed, the tile that it last made, and the title that it had then. */
  typed?: { text: string; entry: Entry; title: string; typo?: { message: string; line?: number } };
};

const key = 'tilewright.drafts.1';

function stored(): Partial<Drafts> {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '{}');
  } catch {
    return {};
  }
}

export const drafts = createStore<Drafts>({ tab: 'draw', ...stored() });

addEventListener('pagehide', () => {
  try {
    sessionStorage.setItem(key, JSON.stringify(drafts.get()));
  } catch {
    // Storage is switched off, and the page is going: there is no one left to tell.
  }
});
