import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { type Tile, type Tilewright, TilewrightError } from 'tilewright';
import { readText } from './files/read.js';

export type TileFolder = {
  tiles: Tile[];
  /** A message for each broken file. */
  faults: string[];
  /** Markdown files that are not tiles. */
  skipped: string[];
};

function refuse(message: string): never {
  throw new TilewrightError({ code: 'invalid-input', message, fixes: [] });
}

/** In name order. Hidden files are editors' and archivers' leftovers. */
function markdownFilesIn(dir: string): string[] {
  const entry = statSync(dir, { throwIfNoEntry: false });
  if (!entry) refuse(`There is no folder "${dir}". Give a folder that holds .md tile files.`);
  if (!entry.isDirectory()) {
    refuse(`"${dir}" is a file. Give the folder that holds it: "${path.dirname(dir)}".`);
  }
  return readdirSync(dir, { withFileTypes: true })
    .filter((file) => !file.isDirectory() && /^[^.].*\.(md|markdown)$/i.test(file.name))
    .map((file) => file.name)
    .sort();
}

/** Reads every file, whatever is wrong with the others. Throws if none is meant as a tile. */
export function inspectTileFolder(tw: Tilewright, dir: string): TileFolder {
  const folder: TileFolder = { tiles: [], faults: [], skipped: [] };
  for (const name of markdownFilesIn(dir)) {
    const file = path.join(dir, name);
    try {
      const text = readText(file);
      if (tw.isTileFile(text)) folder.tiles.push({ ...tw.parseTile(text, file), file: name });
      else folder.skipped.push(file);
    } catch (error) {
      folder.faults.push((error as Error).message);
    }
  }
  if (folder.tiles.length + folder.faults.length === 0) {
    refuse(
      `"${dir}" holds no tiles. A tile is a .md file that starts with a line of ---, ` +
        'directly inside the folder.',
    );
  }
  return folder;
}

/** The folder's tiles in name order, or one error that lists every broken file. */
export function readTileFolder(tw: Tilewright, dir: string): Tile[] {
  const { tiles, faults } = inspectTileFolder(tw, dir);
  if (faults.length === 1) refuse(faults[0]);
  if (faults.length > 1) refuse([`${faults.length} tiles are broken:`, ...faults].join('\n'));
  return tiles;
}
