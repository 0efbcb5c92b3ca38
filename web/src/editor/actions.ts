// What can be done to a tile.

import type { Tile } from 'tilewright';
import { notify } from '../state/view';
import { call } from '../worker/client';
import { newId, type Saved } from './autosave';
import { change, type Edit, freeName, sameTile, select } from './changes';
import type { Entry } from './tile-set';

/** The set with `entry` added or replaced. At most one tile is required. */
export function including(entries: Entry[], entry: Entry): Entry[] {
  const others = entries
    .filter(({ id }) => id !== entry.id)
    .map((other) => (entry.required && other.required ? { ...other, required: false } : other));
  return [...others, entry];
}

function newEntry(tile: Tile, wantedName: string, entries: Entry[]): Entry {
  const name = freeName(wantedName, entries);
  const named = { ...tile, title: name, file: undefined };
  const on = tile.weight !== 0;
  return { id: newId(), kind: 'own', name, tile: named, on, required: on };
}

/** Puts the entry that `make` gives in the set, and selects it. */
function put(make: (...context: Parameters<Edit>) => Entry, run?: string) {
  let made!: Entry;
  change((entries, find) => {
    made = make(entries, find);
    return including(entries, made);
  }, run);
  select(made);
  return made;
}

export function addTile(tile: Tile, wantedName = tile.title): Entry {
  return put((entries) => newEntry(tile, wantedName, entries));
}

export function duplicate({ tile, name }: Entry): void {
  addTile(tile, `${name}-copy`);
}

/**
 * Makes `tile` the new version of `base`. It becomes a copy if `base` is built in, or has been
 * changed or deleted in another tab meanwhile. A new shape is shown on the map at once.
 */
export function updateTile(base: Entry, tile: Tile, run?: string): Entry {
  const retitled = tile.title !== base.tile.title;
  const reshaped =
    JSON.stringify([tile.path, tile.art]) !== JSON.stringify([base.tile.path, base.tile.art]);
  return put((entries, find) => {
    const present = find(base);
    if (present?.kind !== 'own' || !sameTile({ ...present, name: base.name }, base)) {
      return newEntry(tile, retitled ? tile.title : `${base.name}-copy`, entries);
    }
    const others = entries.filter((entry) => entry !== present);
    const on = tile.weight !== 0 && (present.on || reshaped || present.tile.weight === 0);
    return {
      ...present,
      name: retitled ? freeName(tile.title, others) : present.name,
      tile: { ...tile, file: retitled ? undefined : present.tile.file },
      on,
      required: on && (present.required || reshaped),
    };
  }, run);
}

export async function rename(entry: Entry, title: string): Promise<void> {
  const tile = { ...entry.tile, title };
  await call('formatTile', tile); // It refuses a title that a file cannot hold.
  const { name } = updateTile(entry, tile);
  if (name !== title) notify(`Another tile is called ${title}, so this one shows as ${name}.`);
}

export async function flip(entry: Entry, way: 'horizontal' | 'vertical'): Promise<void> {
  updateTile(entry, await call('flipTile', entry.tile, way));
}

/** Changes how a tile is used. Built-in tiles take this too, without being copied. */
function adjust(entry: Entry, patch: (present: Entry) => Partial<Entry>): void {
  put((_, find) => {
    const present = find(entry) ?? entry;
    return { ...present, ...patch(present) };
  });
}

/** A weight of 0 in a tile's file means off, so switching it on gives it the normal weight. */
function switchedOn({ tile }: Entry): Partial<Entry> {
  return { on: true, tile: tile.weight === 0 ? { ...tile, weight: 1 } : tile };
}

export function setOn(entry: Entry, on: boolean): void {
  adjust(entry, (present) => ({ ...(on ? switchedOn(present) : { on }), required: false }));
}

export function setRequired(entry: Entry, required: boolean): void {
  adjust(entry, (present) => ({ ...(required && switchedOn(present)), required }));
}

export function setWeight(entry: Entry, weight: number): void {
  adjust(entry, ({ tile }) => ({ tile: { ...tile, weight }, on: true }));
}

export function deleteTile(entry: Entry): void {
  change((entries, find) => entries.filter((each) => each !== find(entry)));
  select(undefined);
}

export function restore(id: string, { name, tile }: Saved): void {
  put((entries) => ({
    id,
    kind: 'own',
    name: freeName(name, entries),
    tile,
    on: true,
    required: false,
  }));
}

/** Any change makes a link's tiles the visitor's own; this is that alone. */
export function keepLinked(): void {
  change((entries) => entries);
}

export function setOnlyMine(only: boolean): void {
  change((entries) => {
    const noneOfMine = !entries.some(({ kind, on }) => kind === 'own' && on);
    return entries.map((entry) => {
      const on = entry.kind === 'builtIn' ? !only : entry.on || (only && noneOfMine);
      return on === entry.on ? entry : { ...entry, on, required: false };
    });
  });
}
