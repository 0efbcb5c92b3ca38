import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { root } from './support/cli.mjs';

const core = path.join(root, 'core/tilewright');
const rankOfLayer = {
  base: 0,
  search: 1,
  sight: 1,
  tiles: 1,
  passes: 2,
  generators: 3,
  agents: 4,
  formats: 4,
};

test('each folder of core includes only itself and the layers below it', () => {
  const files = readdirSync(core, { recursive: true }).filter((file) => /\/.*\.[ch]pp$/.test(file));
  expect(files.length).toBeGreaterThan(50);
  const wrongWay = files.flatMap((file) => {
    const layer = file.split('/')[0];
    const includes = readFileSync(path.join(core, file), 'utf8').matchAll(
      /#include "tilewright\/([^/"]+)/g,
    );
    return [...includes]
      .filter(([, other]) => other !== layer && !(rankOfLayer[other] < rankOfLayer[layer]))
      .map(([line]) => `${file}: ${line}`);
  });
  expect(wrongWay).toEqual([]);
});
