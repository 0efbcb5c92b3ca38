import { type ExportFile, save, zipOf } from '../export/files';

import { call } from '../worker/client';
import { type Entry, inFileOrder, inPresentOrder, tileSet, titled } from './tile-set';

export async function saveTile({ tile }: Entry): Promise<void> {
  const [{ name, text }] = await call('tileFiles', [tile]);
  save({ name, data: text });
}

/**
 * The tiles in use lie at the top, so that the unpacked folder gives the page's level. The
 * visitor's other tiles are in a folder of their own, which the command line does not look into.
 */
export async function saveZip(): Promise<void> {
  const { entries } = tileSet.get();
  const required = entries.find((entry) => entry.required)?.name;
  // A file keeps the title that it came with, unless `requiredTile` would then mean another tile.
  const tileOf = (entry: Entry) =>
    required === entry.name || required === entry.tile.title ? titled(entry) : entry.tile;
  const folders = {
    '': inPresentOrder(entries.filter(({ on }) => on)),
    'switched-off/': inFileOrder(entries.filter(({ kind, on }) => kind === 'own' && !on)),
  };
  const files: ExportFile[] = [];
  for (const [folder, members] of Object.entries(folders)) {
    for (const { name, text } of await call('tileFiles', members.map(tileOf))) {
      files.push({ name: folder + name, data: text });
    }
  }
  save({ name: 'tiles.zip', data: await zipOf(files) });
}
