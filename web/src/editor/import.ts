import type { Tile, TileFile } from 'tilewright';
import { counted } from '../controls/words';
import { chooseGenerator } from '../state/actions';
import { createStore } from '../state/store';
import { notify, view } from '../state/view';
import { call } from '../worker/client';
import { including } from './actions';
import { newId } from './autosave';
import { change, freeName, select } from './changes';
import { contentOf, type Entry, openTileSet, withinLimit } from './tile-set';
import { unpackAll } from './unpack';

export type ImportReport = { added: number; known: number; faults: string[]; remarks: string[] };

export const lastImport = createStore<{ report?: ImportReport }>({});

/** An import that takes longer than this says that it is under way. */
const patienceMs = 500;

/** A tile never replaces one of the same title: it keeps that title, and gets another name here. */
function merge(entries: Entry[], tile: Tile, report: ImportReport): [Entry[], Entry] {
  const content = contentOf(tile);
  const twins = entries.filter(
    (entry) => entry.tile.title === tile.title && contentOf(entry.tile) === content,
  );
  const mine = twins.find(({ kind }) => kind === 'own');
  if (mine) {
    report.known++;
    return [mine.on ? entries : including(entries, { ...mine, on: true }), mine];
  }
  // A built-in tile steps aside for its exact copy, which "Only mine" will then keep.
  const [shipped] = twins;
  const rivals = entries.filter((entry) => entry !== shipped);
  const stem =
    tile.file
      ?.replace(/\.\w+$/, '')
      .replace(/\p{C}/gu, '')
      .trim() || tile.title;
  const taken = rivals.some(({ name }) => name === tile.title);
  const name = taken ? freeName(stem, rivals) : tile.title;
  if (taken)
    report.remarks.push(`There is a ${tile.title} already, so the new one shows as ${name}.`);
  report.added++;
  const entry: Entry = {
    id: newId(),
    kind: 'own',
    name,
    tile,
    on: tile.weight !== 0,
    required: false,
  };
  const aside = shipped ? [{ ...shipped, on: false, required: false }] : [];
  return [[...rivals, ...aside, entry], entry];
}

async function readTiles(files: TileFile[], report: ImportReport): Promise<Tile[]> {
  const tiles: Tile[] = [];
  for (const { name, text } of files) {
    try {
      if (await call('isTileFile', text)) {
        tiles.push({ ...(await call('parseTile', text, name)), file: name.split('/').pop() });
      } else {
        report.remarks.push(`${name} has no front matter, so it is not a tile.`);
      }
    } catch (error) {
      report.faults.push((error as Error).message);
    }
  }
  return tiles;
}

/** Adds the good tiles as one step of undo, and reports each broken file. */
export async function importTileFiles(files: File[]): Promise<void> {
  const { texts, faults } = await unpackAll(files);
  const report: ImportReport = { added: 0, known: 0, faults, remarks: [] };
  const reading = setTimeout(notify, patienceMs, `Reading ${counted(texts.length, 'file')}…`);
  const tiles = await readTiles(texts, report);
  clearTimeout(reading);
  chooseGenerator('path');
  await openTileSet();
  if (tiles.length > 0) {
    let last: Entry | undefined;
    change((entries) => {
      let merged = entries;
      for (const tile of tiles) [merged, last] = merge(merged, tile, report);
      const fitted = withinLimit(merged);
      if (fitted !== merged) report.remarks.unshift('The set is full, so some tiles are now off.');
      return fitted;
    });
    select(last);
  }
  lastImport.set({ report });
  view.set({ mode: 'editor' });
}

export async function importPasted(files: File[], text: string): Promise<void> {
  if (files.length > 0) return importTileFiles(files);
  if (await call('isTileFile', text)) return importTileFiles([new File([text], 'pasted.md')]);
  if (view.get().mode === 'editor') notify('That is not a tile. A tile’s text starts with ---.');
}
