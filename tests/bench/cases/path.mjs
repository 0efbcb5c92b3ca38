import assert from 'node:assert/strict';

const frameMs = 1000 / 60;

const mask = Uint8Array.from({ length: 60 * 30 }, (_, i) =>
  Math.hypot(((i % 60) - 30) / 10, (Math.floor(i / 60) - 15) / 6) < 1 ? 1 : 0,
);
const roundLake = (steps) => ({
  width: 60,
  height: 30,
  mask,
  goal: { x: 59, y: 14 },
  minLength: steps,
  maxLength: steps,
});

const built = (label, options, budgetMs) => ({
  name: `path, ${label}`,
  budgetMs,
  setUp: (tw) => ({ ours: (seed) => tw.generate('path', { seed, ...options }) }),
});

const refused = (label, options, budgetMs) => ({
  name: `path, ${label}`,
  budgetMs,
  setUp(tw) {
    const isProof = (error) => error.code === 'impossible' && error.fixes.length > 0;
    return {
      ours: (seed) => assert.throws(() => tw.generate('path', { seed, ...options }), isProof),
    };
  },
});

/** Ten times the width may cost twelve times the time. */
const scaled = (width) => ({
  name: `path, ${width.toLocaleString('en')} wide`,
  target: 10 / 12,
  setUp(tw) {
    const ours = (seed) => tw.generate('path', { seed, width });
    const tenths = (seed) => {
      for (let i = 0; i < 10; i++) tw.generate('path', { seed: seed * 10 + i, width: width / 10 });
    };
    const check = (seed) => assert.equal(ours(seed).exit.x, width - 1);
    return { ours, peers: { 'ten paths a tenth as wide': tenths }, check };
  },
});

const oddTiles = ['small-line', 'small-jag', 'small-jag-mirrored', 'small-wave', 'small-s-curve'];

export default [
  built('20×10', {}),
  built('317×41, bottom to top', { width: 317, height: 41, direction: 'btt' }),
  scaled(10_000),
  scaled(100_000),
  built('goal, mask and exact length, 60×30', roundLake(120), frameMs),
  refused('the same, refused with fixes for its parity', roundLake(121), frameMs),
  refused('the same, refused with fixes as too short', roundLake(62), frameMs),
  refused('odd tiles on 40×10, refused with fixes', { width: 40, tiles: oddTiles }, frameMs),
  {
    name: 'path, reachable goals and lengths, 60×30',
    budgetMs: frameMs,
    setUp: (tw) => ({ ours: (i) => tw.reachable(roundLake(100 + (i % 40))) }),
  },
  built('exact length, 200×100', { width: 200, height: 100, minLength: 400, maxLength: 400 }),
  built('3 routes, 60×30', { width: 60, height: 30, routes: 3 }),
  built('one across and one down, 60×30', {
    width: 60,
    height: 30,
    routes: [{}, { direction: 'ttb' }],
  }),
];
