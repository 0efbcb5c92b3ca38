import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const { Generation } = createRequire(import.meta.url)('malwoden');

function malwodenDungeon(width, height, splits) {
  const builder = new Generation.BSPDungeonBuilder({ width, height, wallTile: 1, floorTile: 0 });
  builder.splitByCount(splits);
  builder.createRooms({ minWidth: 3, minHeight: 3, padding: 1 });
  builder.createSimpleHallways();
  return builder;
}

const againstPeer = (width, height, splits, target) => ({
  name: `dungeon, ${2 ** splits} rooms, ${width}×${height}`,
  target,
  setUp(tw) {
    const ours = (seed) => tw.generate('dungeon', { seed, width, height, rooms: 2 ** splits });
    const peer = () => malwodenDungeon(width, height, splits);
    const check = (seed) => {
      assert.equal(ours(seed).rooms.length, 2 ** splits);
      assert.ok(peer().getRooms().length <= 2 ** splits && peer().getRooms().length > 1);
    };
    return { ours, peers: { malwoden: peer }, check };
  },
});

const alone = (label, options) => ({
  name: `dungeon, ${label}, ${options.width}×${options.height}`,
  setUp: (tw) => ({ ours: (seed) => tw.generate('dungeon', { seed, ...options }) }),
});

export default [
  againstPeer(80, 40, 4, 2),
  againstPeer(1001, 1001, 12, 20),
  alone('3 locks, 3 loops', { width: 80, height: 40, locks: 3, loops: 3 }),
  alone('20 locks, 50 loops', { width: 317, height: 317, locks: 20, loops: 50 }),
  alone('20 locks, 50 loops', { width: 1001, height: 1001, locks: 20, loops: 50 }),
];
