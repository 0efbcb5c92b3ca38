// Rewrites the catalogue from the built package. After a release no existing entry may change.

import { writeFileSync } from 'node:fs';
import { load } from 'tilewright';
import { catalogueFile, pictureOf } from './catalogue.mjs';

const tw = await load();
const lake = Array.from({ length: 18 }, (_, y) =>
  Array.from({ length: 32 }, (_, x) => ((x - 16) ** 2 + 2 * (y - 9) ** 2 < 20 ? '#' : '.')).join(
    '',
  ),
).join('\n');

/** Requests that reach code which defaults, presets and choices do not. */
const particular = {
  path: [
    { mask: lake, startY: 9, goal: { x: 31, y: 8 }, minLength: 60, maxLength: 60 },
    { width: 60, height: 30, routes: 3 },
    { width: 2000, height: 12, requiredTile: 'loop', weights: { aztec: 2.5 } },
  ],
  dungeon: [
    { width: 301, height: 211, locks: 9, loops: 20 },
    { rooms: 12, locks: 11, corridorWidth: 2 },
  ],
  maze: [{ columns: 131, rows: 97, braid: 0.3 }, { mask: lake }, { logo: '42', openings: true }],
  walk: [{ width: 301, height: 211 }, { mask: lake }, { walkers: 7, smooth: 0, connect: false }],
  cave: [{ width: 301, height: 211 }, { mask: lake }, { fill: 0.53, connect: false }],
};

function requestsFor({ name, options, presets }) {
  const choices = options.flatMap((option) =>
    (option.choices ?? []).map((choice) => ({ [option.name]: choice })),
  );
  const kinds = [
    {},
    ...presets.map((preset) => preset.options),
    ...choices,
    ...(particular[name] ?? []),
  ];
  return kinds.flatMap((kind) =>
    [0, -5, 'amber-fox', 'château 🏰'].map((seed) => ({ ...kind, seed })),
  );
}

const { generators, passes } = tw.describe();
for (const generator of generators) {
  const levels = requestsFor(generator).map((options) => tw.generate(generator.name, options));
  const pictured = tw.generate(generator.name, { seed: 'catalogue' });
  if (generator.name === 'cave') {
    const rough = tw.generate('cave', { seed: 'catalogue', smooth: 1, connect: false });
    levels.push(...passes.map((pass) => tw.apply(rough, pass.name)));
  }
  const lines = levels.map((level) => JSON.stringify(level.recipe));
  writeFileSync(catalogueFile(`${generator.name}.json`), `[\n${lines.join(',\n')}\n]\n`);
  writeFileSync(catalogueFile(`${generator.name}.txt`), pictureOf(pictured));
}
