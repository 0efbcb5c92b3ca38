// `npm run bench [-- FILTER...]` prints a Markdown table. A filter is a file in cases/, or part of a
// row's name. Each file there exports a default list of rows:
//
//   {
//     name: 'maze, dfs, 41×41',
//     target: 2,       // optional: the ratio to reach against the fastest peer
//     budgetMs: 16,    // optional: a time to stay under, where there is no peer
//     setUp: (tw) => ({
//       ours: (i) => ...,                   // `i` is new for each call: make the seed or query from it
//       peers: { 'rot-js': (i) => ... },    // optional
//       baseline: (i) => ...,               // optional: plain typed-array JavaScript
//       check: (i) => ...,                  // throws unless all sides do the same job
//     }),
//   }
//
// A row that times itself has `measure: async (tw) => ({ ms, note })` in place of `setUp`.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { load } from '../../dist/node.js';
import { interleave, median } from './measure.mjs';

function duration(ms) {
  if (ms === undefined) return '';
  const [value, unit] = ms < 1 ? [ms * 1000, 'µs'] : [ms, 'ms'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

function times(ratio) {
  return ratio === undefined ? '' : `${Number(ratio.toPrecision(3))}×`;
}

async function compare(row, tw) {
  const { ours, peers = {}, baseline, check } = await row.setUp(tw);
  const names = Object.keys(peers);
  if (names.length > 0 && !check) throw new Error(`${row.name} has peers but no check.`);
  for (let i = 0; i < 2; i++) check?.(i);
  const [mine, ...others] = interleave([
    ours,
    ...Object.values(peers),
    ...(baseline ? [baseline] : []),
  ]);
  const ratios = others.map((theirs) => median(theirs.map((ms, round) => ms / mine[round])));
  const [fastest] = names
    .map((peer, i) => ({ peer, ratio: ratios[i] }))
    .sort((a, b) => a.ratio - b.ratio);
  return { ms: median(mine), ...fastest, overBaseline: baseline && ratios.at(-1) };
}

function line(row, { ms, peer = '', ratio, overBaseline, note }) {
  const missed = ratio < row.target || ms > row.budgetMs;
  const target = `${times(row.target) || duration(row.budgetMs)}${missed ? ' **missed**' : ''}`;
  const columns = [row.name, duration(ms), note ?? peer, times(ratio), target, times(overBaseline)];
  return `| ${columns.join(' | ')} |`;
}

const filters = process.argv.slice(2);
const files = readdirSync(new URL('cases', import.meta.url)).map((file) =>
  file.replace('.mjs', ''),
);
const chosenFiles = files.filter((file) => filters.includes(file));
const words = filters.filter((filter) => !files.includes(filter));
const tw = await load();

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Work | Ours | Fastest peer, or note | Ratio | Target | Against plain JavaScript |');
console.log('|---|--:|---|--:|--:|--:|');
for (const file of chosenFiles.length > 0 ? chosenFiles : files) {
  for (const row of (await import(`./cases/${file}.mjs`)).default) {
    if (words.length > 0 && !words.some((word) => row.name.includes(word))) continue;
    console.log(line(row, row.measure ? await row.measure(tw) : await compare(row, tw)));
  }
}
