import type { ImportedLevel } from 'tilewright';
import { pictureOf } from '../draw/picture';
import { type Scene, sceneOf } from '../state/scene';
import { background } from '../worker/client';
import { baseName, type ExportFile, numberedName, type Progress, zipOf } from './files';
import { phaserFiles } from './phaser-zip';

/** The scene on screen, or the variations in its place. */
export type Subject = { scene: Scene; levels?: ImportedLevel[] };

export type Download = {
  label: string;
  hint: string;
  make(subject: Subject, progress: Progress): Promise<ExportFile>;
};

type Render = (scene: Scene) => Promise<ExportFile['data']>;

/** One file for the scene, or a zip with one for each variation. */
function oneEach(extension: string, render: Render): Download['make'] {
  return async ({ scene, levels }, progress) => {
    const name = baseName(scene.level);
    if (!levels) return { name: `${name}.${extension}`, data: await render(scene) };
    const files: ExportFile[] = [];
    for (const [index, level] of levels.entries()) {
      progress(index, levels.length);
      const data = await render(await sceneOf(level));
      files.push({ name: `${numberedName(index, levels.length)}.${extension}`, data });
    }
    return { name: `${name}-${extension}.zip`, data: await zipOf(files) };
  };
}

export const downloads: Download[] = [
  {
    label: 'PNG',
    hint: 'The picture as you see it',
    make: oneEach(
      'png',
      async (scene) => new Uint8Array(await (await pictureOf(scene)).arrayBuffer()),
    ),
  },
  {
    label: 'SVG',
    hint: 'A drawing, sharp at any size',
    make: oneEach('svg', ({ level, solution }) =>
      background.call('format', level, 'svg', { way: solution }),
    ),
  },
  {
    label: 'Text',
    hint: 'A character a cell',
    make: oneEach('txt', ({ level }) => background.call('format', level, 'text')),
  },
  {
    label: 'JSON',
    hint: 'The whole level; opens here again',
    make: oneEach('json', ({ level }) => background.call('format', level, 'json')),
  },
  {
    label: 'Tiled and Phaser zip',
    hint: 'Maps, tileset and a working scene',
    make: async ({ scene, levels }, progress) => ({
      name: `${baseName(scene.level)}-phaser.zip`,
      data: await zipOf(await phaserFiles(levels ?? [scene.level], progress)),
    }),
  },
];
