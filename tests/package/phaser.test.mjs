import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { load } from 'tilewright';
import { expect, onTestFinished, test } from 'vitest';
import { root } from './support/cli.mjs';
import { packedProject } from './support/packed.mjs';
import { expectWalksRoute, runPhaserFiles } from './support/phaser.mjs';

const tw = await load();
const project = packedProject();

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(path.join(folder, name)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [name.replaceAll(path.sep, '/'), readFileSync(path.join(folder, name))]),
  );
}

test.each([
  ['path', ['--preset', 'lake', '--autotile'], { preset: 'lake' }],
  ['dungeon', ['--solution', '--cell-size', '16'], {}],
])(
  'the Phaser example walks a %s that the packed CLI exported',
  async (generator, flags, options) => {
    const folder = path.join(project, generator);
    cpSync(path.join(root, 'examples/phaser'), folder, { recursive: true });
    cpSync(
      path.join(root, 'node_modules/phaser/dist/phaser.min.js'),
      path.join(folder, 'phaser.min.js'),
    );
    const command = [generator, '--seed', 'fox', ...flags, '--output', 'maps/level.tmj'];
    const packedCli = path.join(project, 'node_modules/tilewright/dist/cli.js');
    execFileSync(process.execPath, [packedCli, ...command], { cwd: folder });

    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await runPhaserFiles(page, filesIn(folder));

    const level = tw.generate(generator, { seed: 'fox', ...options });
    await expectWalksRoute(page, tw.solve(level).points);
    const { collides, imageWidth } = await page.evaluate(() => {
      const [scene] = window.game.scene.scenes;
      const { layer } = scene.children.list.find((child) => child.type === 'TilemapLayer');
      return {
        collides: layer.data.flat().map((tile) => tile.collides),
        imageWidth: scene.textures.get('tiles').getSourceImage().width / layer.tileWidth,
      };
    });
    expect(collides).toEqual(Array.from(level.cells, (cell) => cell !== 0 && cell !== 3));
    expect(imageWidth).toBe(8);
    expect(errors).toEqual([]);
  },
);
