// `npm run task fuzz [SECONDS] [READER...]` fuzzes each reader, one to a core, from samples that
// the package writes. Inputs and findings are kept in build/fuzz/.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { load } from 'tilewright';

const tw = await load();
const dungeon = tw.generate('dungeon', { seed: 1, width: 16, height: 9, locks: 1 });
const maze = tw.generate('maze', { seed: 1, columns: 4, rows: 3 });
const road = tw.generate('path', {
  seed: 1,
  width: 7,
  height: 7,
  tiles: [tw.parseTile(readFileSync('tiles/loop.md', 'utf8'))],
  startY: 3,
});
const levels = [dungeon, maze, road, tw.apply({ ...maze, recipe: undefined }, 'erode')];
const filesIn = (folder) => readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`));
const catalogue = filesIn('tests/catalogue').flatMap(
  (text) => String(text).match(/^\{.*\}/gm) ?? [],
);

const samples = {
  tile: ['as-typed', 'broken', 'plain'].flatMap((kind) => filesIn(`tests/data/tiles/${kind}`)),
  config: [
    'WIDTH=9\nHEIGHT = 7\nENTRY=0,0\nEXIT=[8, 6]\nOUTPUT_FILE=m.txt\nPERFECT=False\nSEED=4\nALGORITHM=Prims # c\n',
  ],
  hex: [tw.format(maze, 'hex')],
  map: ['type octile\nheight 2\nwidth 4\nmap\n.G@T\nSW.O\n'],
  text: levels.map((level) => tw.format(level, 'text')),
  csv: levels.map((level) => tw.format(level, 'csv')),
  json: levels.map((level) => tw.format(level, 'json')),
  mask: ['..#.\r\n·0█.\r\n'],
  recipe: [...catalogue, ...levels.map((level) => JSON.stringify(level.recipe))],
};

async function fuzz(reader, seconds) {
  const corpus = `build/fuzz/${reader}`;
  mkdirSync(corpus, { recursive: true });
  for (const [i, sample] of samples[reader].entries())
    writeFileSync(`${corpus}/sample-${i}`, sample);
  const flags = [
    `-max_total_time=${seconds}`,
    '-max_len=4096',
    `-artifact_prefix=${corpus}-`,
    '-timeout=60',
  ];
  const [status] = await once(
    spawn('build/fuzz/tests/fuzz/fuzz_readers', [...flags, corpus], {
      env: { ...process.env, TILEWRIGHT_READER: reader },
      stdio: ['ignore', 'ignore', openSync(`${corpus}.log`, 'w')],
    }),
    'close',
  );
  const summary = readFileSync(`${corpus}.log`, 'utf8').match(/^Done .*/m)?.[0];
  console.log(`${reader}: ${status === 0 ? summary : `a finding; see ${corpus}.log`}`);
  if (status !== 0) process.exitCode = 1;
}

const [seconds = '600', ...readers] = process.argv.slice(2);
const waiting = readers.length > 0 ? readers : Object.keys(samples);
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (waiting.length > 0) await fuzz(waiting.shift(), seconds);
  }),
);
