// The zip is the manual's Phaser example with the visitor's maps in it.

import type { ImportedLevel } from 'tilewright';
import page from '../../../examples/phaser/index.html?raw';
import readme from '../../../examples/phaser/README.md?raw';
import scene from '../../../examples/phaser/scene.js?raw';
import phaserAddress from '../../../node_modules/phaser/dist/phaser.min.js?url';
import phaserLicence from '../../../node_modules/phaser/LICENSE.md?raw';
import { background } from '../worker/client';
import { type ExportFile, numberedName, type Progress } from './files';

async function fetchPhaser(): Promise<Uint8Array> {
  const response = await fetch(phaserAddress);
  if (!response.ok)
    throw new Error(`Could not load Phaser: the server answered ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A level with no route gets its solution, if it has one, for the sprite to follow. */
async function wayOf(level: ImportedLevel) {
  if (level.routes.length > 0 || !level.start || !level.exit) return undefined;
  return (await background.call('solve', level))?.points;
}

export async function phaserFiles(
  levels: ImportedLevel[],
  progress: Progress,
): Promise<ExportFile[]> {
  const maps: ExportFile[] = [];
  let choices = '';
  for (const [index, level] of levels.entries()) {
    progress(index, levels.length);
    const name = `maps/${numberedName(index, levels.length)}`;
    const options = { autotile: true, way: await wayOf(level) };
    for (const format of ['tmj', 'tmx'] as const) {
      maps.push({
        name: `${name}.${format}`,
        data: await background.call('format', level, format, options),
      });
    }
    choices += `<option>${name}.tmj</option>`;
  }
  const tileset = await background.call('tileset');
  return [
    { name: 'README.md', data: readme },
    { name: 'index.html', data: page.replace(/<option>.*<\/option>/, choices) },
    { name: 'scene.js', data: scene },
    { name: 'phaser.min.js', data: await fetchPhaser() },
    { name: 'phaser-licence.md', data: phaserLicence },
    { name: `maps/${tileset.fileName}`, data: tileset.png },
    ...maps,
  ];
}
