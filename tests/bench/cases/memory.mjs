// WebAssembly's memory never shrinks, so its size after one call on a new instance is that call's peak.

import { load } from '../../../dist/node.js';

const side = 3001;

/** A new instance, with its memory. */
async function loadWithMemory() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
  const tw = await load();
  WebAssembly.instantiate = instantiate;
  return { tw, size: () => memory.buffer.byteLength };
}

const peak = (label, call) => ({
  name: `peak memory, ${label}, ${side}×${side}`,
  async measure(shared) {
    const cave = shared.generate('cave', { seed: 1, width: side, height: side });
    const { tw, size } = await loadWithMemory();
    call(tw, cave);
    const perCell = size() / side ** 2;
    return { note: `${perCell.toFixed(1)} bytes a cell${perCell > 16 ? ', 16 **missed**' : ''}` };
  },
});

const square = { seed: 1, width: side, height: side };
const maze = { seed: 1, columns: side >> 1, rows: side >> 1 };
const way = (options) => (tw, cave) => tw.findPath(cave, cave.start, cave.exit, options);

const growth = {
  name: 'memory growth over 100,000 calls',
  async measure() {
    const { tw, size } = await loadWithMemory();
    const names = tw.describe().generators.map((generator) => generator.name);
    const round = (seed) => {
      const level = tw.generate(names[seed % names.length], { seed });
      tw.findPath(level, level.start, level.exit);
      tw.fieldOfView(level, level.start, { radius: 8 });
      try {
        tw.generate('dungeon', { seed, rooms: 1000 });
      } catch (error) {
        if (error.code !== 'impossible') throw error;
      }
    };
    for (let seed = 0; seed < 100; seed++) round(seed);
    const before = size();
    for (let seed = 0; seed < 100_000; seed++) round(seed);
    return {
      note: `${size() - before} bytes (each of generate, findPath, fieldOfView and a refusal)`,
    };
  },
};

export default [
  ...['dungeon', 'walk', 'cave'].map((name) => peak(name, (tw) => tw.generate(name, square))),
  ...['dfs', 'kruskal', 'wilson'].map((algorithm) =>
    peak(`maze, ${algorithm}`, (tw) => tw.generate('maze', { ...maze, algorithm })),
  ),
  peak('distances', (tw, cave) => tw.distances(cave, cave.start)),
  peak('findPath', way({})),
  peak('findPath noCutting', way({ diagonals: 'noCutting' })),
  growth,
];
