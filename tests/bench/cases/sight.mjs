import assert from 'node:assert/strict';
import { createRequire } from 'node:module';

const { FieldOfViewMap, computeFieldOfView } = createRequire(import.meta.url)('the-field');

const terrains = {
  cave: (tw, width, height) => tw.generate('cave', { seed: 1, width, height }),
  pillars: (_, width, height) => ({
    width,
    height,
    cells: Uint8Array.from({ length: width * height }, (_, i) => (Math.sin(i) * 1e6) % 1 > 0.96),
  }),
};

/** A different open cell for each call. */
function viewers({ width, cells }) {
  const open = [...cells.keys()].filter((index) => cells[index] === 0);
  return (i) => {
    const index = open[(i * 7919) % open.length];
    return { x: index % width, y: Math.floor(index / width) };
  };
}

const againstPeer = (terrain, width, height, radius) => ({
  name: `fieldOfView, radius ${radius}, ${terrain}, ${width}×${height}`,
  target: 2,
  setUp(tw) {
    const grid = terrains[terrain](tw, width, height);
    const viewer = viewers(grid);
    const map = new FieldOfViewMap(width, height);
    grid.cells.forEach((cell, index) => {
      if (cell === 1) map.addBody(index % width, Math.floor(index / width));
    });
    const ours = (i) => tw.fieldOfView(grid, viewer(i), { radius });
    const peer = (i) => {
      const { x, y } = viewer(i);
      return computeFieldOfView(map, x, y, radius);
    };
    // The peer's walls cast wider shadows and its range is square, so the views only mostly agree.
    const check = (i) => {
      const [view, theirs] = [ours(i), peer(i)];
      const lit = [...view.visible.keys()].filter((at) => view.visible[at]);
      const shared = lit.filter((at) =>
        theirs.getVisible(view.x + (at % view.width), view.y + Math.floor(at / view.width)),
      );
      assert.ok(lit.length > 4 && shared.length > 0.6 * lit.length);
    };
    return { ours, peers: { 'the-field': peer }, check };
  },
});

export default [
  againstPeer('cave', 80, 40, 10),
  againstPeer('cave', 1001, 1001, 10),
  againstPeer('cave', 1001, 1001, 100),
  againstPeer('pillars', 80, 40, 10),
  againstPeer('pillars', 1001, 1001, 100),
  {
    name: 'canSee, radius 20, cave, 80×40',
    setUp(tw) {
      const grid = terrains.cave(tw, 80, 40);
      const viewer = viewers(grid);
      return { ours: (i) => tw.canSee(grid, viewer(i), viewer(i * 31), { radius: 20 }) };
    },
  },
];
