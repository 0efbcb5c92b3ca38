const requests = {
  maze: (side) => ({ columns: side >> 1, rows: side >> 1 }),
  dungeon: (side) => ({ width: side, height: side, rooms: Math.ceil(side ** 2 / 400) }),
  cave: (side) => ({ width: side, height: side }),
};

/** A row for each size, of which the last has ten times the cells of the one before. */
const atEachSize = (label, generator, prepare) =>
  [41, 317, 1001].map((side) => ({
    name: `${label}, ${generator}, ${side}×${side}`,
    setUp(tw) {
      const calls = [1, 2, 3].map((seed) =>
        prepare(tw, tw.generate(generator, { seed, ...requests[generator](side) })),
      );
      return { ours: (i) => calls[i % calls.length]() };
    },
  }));

const writing = (format, generator, options) =>
  atEachSize(
    `format ${format}${options ? ' autotiled' : ''}`,
    generator,
    (tw, level) => () => tw.format(level, format, options),
  );

const reading = (label, generator, textOf = (tw, level) => tw.format(level, label)) =>
  atEachSize(`parse ${label}`, generator, (tw, level) => {
    const text = textOf(tw, level);
    return () => tw.parse(text);
  });

function movingAiText(tw, { width, height, cells }) {
  const rows = tw.format({ width, height, cells }, 'text').replaceAll('#', '@');
  return `type octile\nheight ${height}\nwidth ${width}\nmap\n${rows}`;
}

export default [
  ...['text', 'csv', 'svg'].flatMap((format) => writing(format, 'maze')),
  ...writing('svg', 'cave'),
  ...['json', 'tmj', 'tmx'].flatMap((format) => writing(format, 'dungeon')),
  ...writing('tmj', 'cave', { autotile: true }),
  ...reading('text', 'maze'),
  ...reading('csv', 'maze'),
  ...reading('json', 'dungeon'),
  ...reading('map', 'cave', movingAiText),
  ...atEachSize('outlines', 'cave', (tw, level) => () => tw.outlines(level, { rounded: true })),
  ...atEachSize('mazeWalls', 'maze', (tw, level) => () => tw.mazeWalls(level)),
  ...atEachSize('autotile', 'cave', (tw, level) => () => tw.autotile(level)),
  { name: 'tileset, 32 pixels a tile', setUp: (tw) => ({ ours: () => tw.tileset() }) },
];
