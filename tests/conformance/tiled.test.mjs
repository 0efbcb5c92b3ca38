// Tiled exits with 0 on a missing image or a bad tile id, so its data and pixels are compared.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { load } from 'tilewright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { requireChromium } from '../../wasm/toolchain/packages.mjs';
import { scratchFolder } from '../package/support/cli.mjs';
import { awkwardText, sampleRequests } from '../package/support/samples.mjs';

const tw = await load();
const cellSize = 16;
const tileset = tw.tileset({ cellSize });
const rasteriser = path.join(path.dirname(process.env.TILED), 'tmxrasterizer');

let browser;
let page;
beforeAll(async () => {
  requireChromium();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  page = await browser.newPage();
});
afterAll(() => browser.close());

/** How many of a picture's bytes differ from the map's tiles laid side by side. */
function differences(picture, { data, width, height }) {
  return page.evaluate(
    async ({ pngs, data, width, height, size }) => {
      const [actual, atlas] = await Promise.all(
        pngs.map(async (png) => createImageBitmap(await (await fetch(png)).blob())),
      );
      const pixelsOf = (draw) => {
        const context = new OffscreenCanvas(width * size, height * size).getContext('2d');
        draw(context);
        return context.getImageData(0, 0, width * size, height * size).data;
      };
      const placeOf = (index, columns) => [
        (index % columns) * size,
        Math.floor(index / columns) * size,
      ];
      const expected = pixelsOf((context) => {
        for (const [index, tile] of data.entries()) {
          context.drawImage(
            atlas,
            ...placeOf(tile - 1, 8),
            size,
            size,
            ...placeOf(index, width),
            size,
            size,
          );
        }
      });
      const drawn = pixelsOf((context) => context.drawImage(actual, 0, 0));
      return drawn.filter((byte, i) => byte !== expected[i] || (i % 4 === 3 && byte !== 255))
        .length;
    },
    {
      pngs: [picture, tileset.png].map(
        (png) => `data:image/png;base64,${Buffer.from(png).toString('base64')}`,
      ),
      data,
      width,
      height,
      size: cellSize,
    },
  );
}

/** Each object as [type, x, y, ...], in cells. */
function expectedObjects({ start, exit, rooms, markers, routes }) {
  const centre = ({ x, y }) => [x + 0.5, y + 0.5];
  return [
    ['start', ...centre(start)],
    ['exit', ...centre(exit)],
    ...rooms.map(({ x, y, width, height }, id) => ['room', x, y, width, height, id]),
    ...markers.map((marker) => [marker.kind, ...centre(marker), marker.id]),
    ...routes.map(({ points }, id) => ['route', ...points.flatMap(centre), id]),
  ];
}

const valuesOf = (properties) =>
  Object.fromEntries(properties.map(({ name, value }) => [name, value]));

function objectInCells({ type, x, y, width, height, point, polyline, properties }) {
  const shape =
    polyline?.flatMap((step) => [x + step.x, y + step.y]) ??
    (point ? [x, y] : [x, y, width, height]);
  return [type, ...shape.map((pixels) => pixels / cellSize), valuesOf(properties).id].filter(
    (item) => item !== undefined,
  );
}

const cases = sampleRequests.flatMap(([generator, options], index) =>
  ['tmj', 'tmx'].map((format, turn) => [format, generator, (index + turn) % 2 === 0, options]),
);

test.each(cases)(
  'Tiled reads and draws the %s of a %s (autotile: %s)',
  async (format, generator, autotile, options) => {
    const level = tw.generate(generator, { ...options, seed: awkwardText });
    const cwd = scratchFolder();
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: cwd, XDG_RUNTIME_DIR: cwd };
    const run = (program, args) => execFileSync(program, args, { cwd, env, stdio: 'pipe' });
    writeFileSync(path.join(cwd, tileset.fileName), tileset.png);
    writeFileSync(path.join(cwd, `in.${format}`), tw.format(level, format, { autotile, cellSize }));

    run(process.env.TILED, ['--export-map', 'json', `in.${format}`, 'out.json']);
    const { layers, tilesets, properties } = JSON.parse(
      readFileSync(path.join(cwd, 'out.json'), 'utf8'),
    );
    const kinds = new Map(
      tilesets[0].tiles.map((tile) => [tile.id + 1, valuesOf(tile.properties).kind]),
    );
    const { cells: cellNames } = tw.describe();
    expect(layers[0].data.map((tile) => cellNames.indexOf(kinds.get(tile)))).toEqual([
      ...level.cells,
    ]);
    expect(layers[1].objects.map(objectInCells)).toEqual(expectedObjects(level));
    expect(valuesOf(properties)).toEqual({
      fingerprint: tw.fingerprint(level),
      generator,
      seed: awkwardText,
    });

    run(rasteriser, ['--hide-layer', 'objects', `in.${format}`, 'out.png']);
    expect(await differences(readFileSync(path.join(cwd, 'out.png')), layers[0])).toBe(0);
  },
);
