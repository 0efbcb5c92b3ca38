import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Tile, Tilewright } from 'tilewright';
import { explained } from './files/explained.js';
import { readSmallText } from './files/read.js';

export type TileFolder = {
  tiles: Tile[];
  /** A message for each broken file. */
  faults: string[];
  /** Markdown files that are not tiles. */
  skipped: string[];
};

/** In name order. Hidden files are editors' and archivers' leftovers. */
function markdownFilesIn(dir: string): string[] {
  const entry = explained(`read ${dir}`, () => statSync(dir, { throwIfNoEntry: false }));
  if (!entry)
    throw new Error(`There is no folder "${dir}". Give a folder that holds .md tile files.`);
  if (!entry.isDirectory()) {
    throw new Error(`"${dir}" is a file. Give the folder that holds it: "${path.dirname(dir)}".`);
  }
  return explained(`read ${dir}`, () => readdirSync(dir, { withFileTypes: true }))
    .filter((file) => file.isFile() || file.isSymbolicLink())
    .filter((file) => /^[^.].*\.(md|markdown)$/i.test(file.name))
    .map((file) => file.name)
    .sort();
}

/** Reads every file, whatever is wrong with the others. Throws if none is meant as a tile. */
export function inspectTileFolder(tw: Tilewright, dir: string): TileFolder {
  const folder: TileFolder = { tiles: [], faults: [], skipped: [] };
  for (const name of markdownFilesIn(dir)) {
    const file = path.join(dir, name);
    try {
      const text = readSmallText(file);
      if (tw.isTileFile(text)) folder.tiles.push({ ...tw.parseTile(text, file), file: name });
      else folder.skipped.push(file);
    } catch (error) {
      folder.faults.push((error as Error).message);
    }
  }
  if (folder.tiles.length + folder.faults.length === 0) {
    throw new Error(
      `"${dir}" holds no tiles. A tile is a .md file that starts with a line of ---, ` +
        'directly inside the folder.',
    );
  }
  return folder;
}

/** The folder's tiles in name order, or one error that lists every broken file. */
export function readTileFolder(tw: Tilewright, dir: string): Tile[] {
  const { tiles, faults } = inspectTileFolder(tw, dir);
  if (faults.length === 1) throw new Error(faults[0]);
  if (faults.length > 1)
    throw new Error([`${faults.length} tiles are broken:`, ...faults].join('\n'));
  return tiles;
}
