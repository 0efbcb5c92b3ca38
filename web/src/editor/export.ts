import { type ExportFile, save, zipOf } from '../export/files';
import { call } from '../worker/client';
import {
  type Entry,
  inFileOrder,
  inPresentOrder,
  mostTiles,
  tileSet,
  titled,
  withinLimit,
} from './tile-set';

export async function saveTile({ tile }: Entry): Promise<void> {
  const [{ name, text }] = await call('tileFiles', [tile]);
  save({ name, data: text });
}

/**
 * The tiles in use lie at the top, so that the unpacked folder gives the page's level. The
 * visitor's other tiles are in a folder of their own, which the command line does not look into.
 */
export async function saveZip(): Promise<void> {
  const entries = withinLimit(tileSet.get().entries);
  const required = entries.find((entry) => entry.required)?.name;
  // A file keeps the title that it came with, unless `requiredTile` would then mean another tile.
  const tileOf = (entry: Entry) =>
    required === entry.name || required === entry.tile.title ? titled(entry) : entry.tile;
  const folders = new Map([['', inPresentOrder(entries.filter(({ on }) => on))]]);
  const off = inFileOrder(entries.filter(({ kind, on }) => kind === 'own' && !on));
  // A folder is a set, so it holds no more than a set may.
  for (let part = 1; off.length > 0; part++) {
    folders.set(`switched-off${part > 1 ? `-${part}` : ''}/`, off.splice(0, mostTiles));
  }
  const files: ExportFile[] = [];
  for (const [folder, members] of folders) {
    for (const { name, text } of await call('tileFiles', members.map(tileOf))) {
      files.push({ name: folder + name, data: text });
    }
  }
  save({ name: 'tiles.zip', data: await zipOf(files) });
}
