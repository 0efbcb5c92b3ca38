/** Up and down every column of a square. */
function serpent(side) {
  return Array.from({ length: side * side }, (_, i) => {
    const [x, along] = [Math.floor(i / side), i % side];
    return { x, y: x % 2 === 0 ? along : side - 1 - along };
  });
}

const rowsFor = (side) => {
  const stroke = serpent(side);
  const row = (job, prepare) => ({
    name: `tiles, ${job}, ${stroke.length} cells`,
    setUp: (tw) => ({ ours: prepare(tw, tw.tileFromStroke(stroke)) }),
  });
  return [
    row('parseTile', (tw, tile) => {
      const text = tw.formatTile(tile);
      return () => tw.parseTile(text);
    }),
    row('formatTile', (tw, tile) => () => tw.formatTile(tile)),
    row('tileFromStroke', (tw) => () => tw.tileFromStroke(stroke)),
    row('repair of a stroke', (tw) => {
      const doubledBack = [...stroke, stroke.at(-2)];
      return () => tw.checkStroke(doubledBack);
    }),
  ];
};

export default [4, 20, 64].flatMap(rowsFor);
