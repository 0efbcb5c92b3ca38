// The visitor's tiles, in localStorage. Each has a key of its own, so a tab never writes back a
// stale list over what another tab has added.

import type { Tile } from 'tilewright';
import { createStore } from '../state/store';
import { notify } from '../state/view';

export type Saved = {
  /** What the tray and the map call it: its title, unless another tile had that already. */
  name: string;
  tile: Tile;
  /** Left out when the page opens without a link. */
  off?: boolean;
  /** When it went to the bin. */
  deleted?: number;
};

const version = 1;
const prefix = 'tilewright.tile.';

/** By id. `unsaved` lists those that the browser would not store. */
export const autosave = createStore({
  saved: new Map<string, Saved>(),
  unsaved: [] as string[],
});

/** What each key held when this tab last looked. */
const lastSeen = new Map<string, string | null>();
let lastStamp = 0;

/** Ids sort in the order that they were made. */
export function newId(): string {
  lastStamp = Math.max(lastStamp + 1, Date.now());
  return `${lastStamp.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

/** Whatever cannot be read is left in storage as it is. The package judges the tile itself. */
function readInto(saved: Map<string, Saved>, id: string): void {
  const text = localStorage.getItem(prefix + id);
  lastSeen.set(id, text);
  if (text === null) return void saved.delete(id);
  try {
    const { version: written, ...record } = JSON.parse(text);
    const { path, art } = record.tile;
    const drawable = path.length > 0 && path.every(Boolean) && Array.isArray(art);
    if (written !== version || typeof record.name !== 'string' || !drawable) throw new Error();
    saved.set(id, record);
  } catch {
    notify('A saved tile is damaged or from a newer Tilewright. It was left as it is.', {
      lasting: true,
    });
  }
}

/** If another tab has changed the tile unseen, its version is kept as a tile of its own. */
function write(saved: Map<string, Saved>, id: string): void {
  const theirs = localStorage.getItem(prefix + id);
  if (theirs !== null && theirs !== lastSeen.get(id)) {
    const copy = newId();
    localStorage.setItem(prefix + copy, theirs);
    lastSeen.set(id, theirs);
    readInto(saved, copy);
  }
  const text = saved.has(id) ? JSON.stringify({ version, ...saved.get(id) }) : null;
  if (text === null) localStorage.removeItem(prefix + id);
  else localStorage.setItem(prefix + id, text);
  lastSeen.set(id, text);
}

export const unsavedWarning =
  'This browser’s storage is full or switched off, so your latest tiles are not saved. ' +
  'Export them as a zip before you leave.';

/** Stores the records, removes those that are undefined, and tries again any that failed before. */
export function save(changes: Map<string, Saved | undefined>): void {
  const saved = new Map(autosave.get().saved);
  for (const [id, record] of changes) {
    if (record) saved.set(id, record);
    else saved.delete(id);
  }
  const unsaved: string[] = [];
  for (const id of new Set([...changes.keys(), ...autosave.get().unsaved])) {
    try {
      write(saved, id);
    } catch {
      if (saved.has(id)) unsaved.push(id);
    }
  }
  autosave.set({ saved, unsaved });
  if (changes.size > 0 && unsaved.length > 0) notify(unsavedWarning, { lasting: true });
}

function storedIds(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return []; // Storage is switched off, which is said when there is something to save.
  }
}

/** Reads what is stored, and from then on tells `onOtherTab` of each tile that changes elsewhere. */
export function openAutosave(onOtherTab: (before: Saved, after?: Saved) => void): void {
  const saved = new Map<string, Saved>();
  for (const id of storedIds()) readInto(saved, id);
  autosave.set({ saved });

  addEventListener('storage', ({ key }) => {
    const id = key?.startsWith(prefix) && key.slice(prefix.length);
    if (!id || autosave.get().unsaved.includes(id)) return;
    const saved = new Map(autosave.get().saved);
    const before = saved.get(id);
    readInto(saved, id);
    autosave.set({ saved });
    if (before) onOtherTab(before, saved.get(id));
  });
  addEventListener('beforeunload', (event) => {
    if (autosave.get().unsaved.length > 0) event.preventDefault();
  });
}
