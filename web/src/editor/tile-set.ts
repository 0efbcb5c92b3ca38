// The set as the tray shows it. Which tiles are in use is held by the level's options, as a link or
// Back may replace those at any time; the tiles themselves are built in, saved, or only in a link.

import type { Tile } from 'tilewright';
import { openedFromLink } from '../state/address';
import { setOptions, state } from '../state/state';
import { createStore } from '../state/store';
import { call } from '../worker/client';
import { autosave, openAutosave, type Saved } from './autosave';

export type Entry = {
  id: string;
  kind: 'own' | 'linked' | 'builtIn';
  name: string;
  tile: Tile;
  on: boolean;
  /** The road must use it. */
  required: boolean;
  /** Where it stands in the level's list of tiles, whose order a link may have chosen. */
  place?: number;
};

type TileOptions = {
  tiles?: (Tile | string)[];
  weights?: Record<string, number>;
  requiredTile?: string;
};

/** `chosen` tells apart tiles of one name; `view.tile` holds the name. */
export const tileSet = createStore<{ entries: Entry[]; chosen?: string }>({ entries: [] });

/** The package's limit on a set. */
export const mostTiles = 1000;

let builtIn: Tile[] = [];

/** A tile is never changed in place, and a large set is compared often. */
const contents = new WeakMap<Tile, string>();

export function titled({ name, tile }: Saved): Tile {
  return { ...tile, title: name };
}

/** Equal for tiles that differ at most in the file that they came from. */
export function contentOf(tile: Tile): string {
  const content = contents.get(tile) ?? JSON.stringify({ ...tile, file: undefined });
  contents.set(tile, content);
  return content;
}

function listEntries(): Entry[] {
  const { generator, options } = state.get();
  const { tiles, weights = {}, requiredTile }: TileOptions = generator === 'path' ? options : {};
  const inUse = tiles ?? builtIn.map(({ title }) => title);
  const given = new Map(
    inUse.flatMap((tile, place) =>
      typeof tile === 'string' ? [] : [[contentOf(tile), { tile, place }]],
    ),
  );

  function entry(id: string, kind: Entry['kind'], { name, tile }: Saved, place = -1): Entry {
    const weight = Object.hasOwn(weights, name) ? weights[name] : tile.weight;
    const on = place >= 0 && weight !== 0;
    const weighed = on && weight !== tile.weight ? { ...tile, weight } : tile;
    return { id, kind, name, tile: weighed, on, required: on && name === requiredTile, place };
  }
  const own = [...autosave.get().saved]
    .filter(([, { deleted }]) => !deleted)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, saved]) => {
      const content = contentOf(titled(saved));
      const place = given.get(content)?.place;
      given.delete(content);
      return entry(id, 'own', saved, place);
    });
  const linked = [...given.values()].map(({ tile, place }) =>
    entry(`linked ${place}`, 'linked', { name: tile.title, tile }, place),
  );
  const offered = builtIn
    .map((tile) => {
      const { title: name } = tile;
      return entry(`builtIn ${name}`, 'builtIn', { name, tile }, inUse.indexOf(name));
    })
    .filter(({ on, name }) => on || !own.some((mine) => mine.name === name));
  return [...own, ...linked, ...offered];
}

/** In the order that a folder of their files is read in. */
export function inFileOrder(entries: Entry[]): Entry[] {
  const fileOf = ({ tile }: Entry) => tile.file ?? `${tile.title}.md`;
  return [...entries].sort((a, b) => Number(fileOf(a) > fileOf(b)) - Number(fileOf(a) < fileOf(b)));
}

export function inPresentOrder(entries: Entry[]): Entry[] {
  return [...entries].sort((a, b) => Number(a.place) - Number(b.place));
}

/** Switches off as many tiles as a set has no room for: built-in ones first, then the oldest. */
export function withinLimit(entries: Entry[]): Entry[] {
  const on = entries.filter((entry) => entry.on);
  if (on.length <= mostTiles) return entries;
  on.sort((a, b) => Number(b.kind === 'builtIn') - Number(a.kind === 'builtIn'));
  const extra = new Set(on.slice(0, -mostTiles));
  return entries.map((entry) =>
    extra.has(entry) ? { ...entry, on: false, required: false } : entry,
  );
}

/** Asks for a level from these tiles. The built-in set, unchanged, needs no option at all. */
export function putInUse(entries: Entry[], order = inFileOrder): void {
  const on = order(entries.filter((entry) => entry.on));
  const shipped = on.filter(({ kind }) => kind === 'builtIn');
  const weights = shipped
    .filter(({ tile }) => builtIn.find(({ title }) => title === tile.title)?.weight !== tile.weight)
    .map(({ name, tile }) => [name, tile.weight]);
  const isDefault = shipped.length === builtIn.length && on.length === builtIn.length;
  setOptions({
    tiles: isDefault
      ? undefined
      : on.map((entry) => (entry.kind === 'builtIn' ? entry.name : titled(entry))),
    weights: weights.length > 0 ? Object.fromEntries(weights) : undefined,
    requiredTile: on.find(({ required }) => required)?.name,
  });
}

export function selectedOf({ entries, chosen }: ReturnType<typeof tileSet.get>, name?: string) {
  const named = entries.filter((entry) => entry.name === name);
  return named.find(({ id }) => id === chosen) ?? named.find(({ on }) => on) ?? named.at(0);
}

/** A tile in use here follows its edits in another tab, rather than staying as a stale twin. */
function followOtherTab(before: Saved, after?: Saved): void {
  const old = contentOf(titled(before));
  const { entries } = tileSet.get();
  const twin = entries.find(({ kind, tile }) => kind === 'linked' && contentOf(tile) === old);
  if (!twin || before.deleted) return;
  const kept = after && !after.deleted ? [{ ...twin, name: after.name, tile: after.tile }] : [];
  putInUse([...entries.filter((entry) => entry !== twin), ...kept]);
}

async function open(): Promise<void> {
  builtIn = await call('builtInTiles');
  const refresh = () => tileSet.set({ entries: listEntries() });
  autosave.subscribe(refresh);
  state.subscribe(({ options }, { options: before }) => {
    if (['tiles', 'weights', 'requiredTile'].some((key) => options[key] !== before[key])) refresh();
  });
  openAutosave(followOtherTab);

  const { entries } = tileSet.get();
  const wanted = ({ id }: Entry) =>
    autosave.get().saved.has(id) && !autosave.get().saved.get(id)?.off;
  if (openedFromLink || state.get().generator !== 'path' || !entries.some(wanted)) return;
  putInUse(withinLimit(entries.map((entry) => (wanted(entry) ? { ...entry, on: true } : entry))));
}

let opening: Promise<void> | undefined;

/** Fills `tileSet`, once. */
export function openTileSet(): Promise<void> {
  opening ??= open().catch((problem) => {
    opening = undefined;
    throw problem;
  });
  return opening;
}
