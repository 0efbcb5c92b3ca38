// A game as lines of text. Every state has its own symbol, so colour is never needed.

import { styleText } from 'node:util';
import type { EnemyState, Game, ItemKind, Point } from 'tilewright';

type Colour = Parameters<typeof styleText>[0];
type Glyph = { symbol: string; colour: Colour };
export type Size = { columns: number; rows: number };

const glyph = (symbol: string, colour: Colour): Glyph => ({ symbol, colour });

const glyphs: Record<'you' | 'exit' | EnemyState | ItemKind, Glyph> = {
  you: glyph('@', 'cyan'),
  exit: glyph('>', 'yellow'),
  patrol: glyph('e', 'magenta'),
  chase: glyph('!', 'red'),
  returning: glyph('?', 'magenta'),
  frozen: glyph('*', 'blue'),
  key: glyph('k', 'yellow'),
  lock: glyph('L', 'yellow'),
  potion: glyph('p', 'green'),
  freeze: glyph('f', 'green'),
  shield: glyph(']', 'green'),
  strength: glyph('/', 'green'),
};
/** By a cell's digit. */
const terrain = '.#~+,';
const keyHelp = ['Arrows/WASD move, attack', 'Space wait', 'F freeze', 'Q quit'];
const fewestMapRows = 7;

/** Given a list of styles, Node 20 would colour a pipe too, and ignore NO_COLOR. */
function paint({ symbol, colour }: Glyph): string {
  return styleText('bold', styleText(colour, symbol));
}

/** Fills lines with whole phrases. A phrase that is too long for any line is cut. */
function wrap(phrases: string[], columns: number, gap = '  '): string[] {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const joined = `${lines.at(-1)}${gap}${phrase}`;
    if (lines.length > 0 && joined.length <= columns) lines[lines.length - 1] = joined;
    else lines.push(phrase.slice(0, columns));
  }
  return lines;
}

export function statusOf({ player, rules, depth, tick }: Game): string[] {
  const effects = Object.entries(player.effects).filter(([, ticks]) => ticks > 0);
  return [
    `Health ${player.health}/${rules.health}`,
    `Level ${depth}/${rules.levels}`,
    `Freezes ${player.freezes}`,
    ...(player.keys.length > 0 ? [`Keys ${player.keys.join(',')}`] : []),
    ...effects.map(([name, ticks]) => `${name[0].toUpperCase()}${name.slice(1)} ${ticks}`),
    `Tick ${tick}`,
  ];
}

/** The first of `shown` cells of `total`, which keeps `centre` as near the middle as it can be. */
function scrolled(centre: number, shown: number, total: number): number {
  return Math.max(Math.min(centre - (shown >> 1), total - shown), 0);
}

function mapOf(game: Game, { columns, rows }: Size): string[] {
  const { width, height, cells, seen, player } = game;
  const things = new Map<number, Glyph>();
  const place = ({ x, y }: Point, thing: Glyph) => things.set(y * width + x, thing);
  place(game.exit, glyphs.exit);
  for (const item of game.items) place(item, glyphs[item.kind]);
  for (const enemy of game.enemies) {
    if (seen[enemy.y * width + enemy.x] === '2') place(enemy, glyphs[enemy.state]);
  }
  place(player, glyphs.you);

  const cellAt = (index: number): string => {
    if (seen[index] === '0') return ' ';
    const thing = things.get(index);
    if (thing) return paint(thing);
    const symbol = terrain[Number(cells[index])];
    return seen[index] === '1' ? styleText('gray', symbol) : symbol;
  };
  const first = scrolled(player.y, rows, height) * width + scrolled(player.x, columns, width);
  return Array.from({ length: Math.min(rows, height) }, (_, y) =>
    Array.from({ length: Math.min(columns, width) }, (_, x) => cellAt(first + y * width + x))
      .join('')
      .trimEnd(),
  );
}

/** No more lines than `rows`, and none longer than `columns`. The legend gives way to the map. */
export function screenOf(game: Game, { columns, rows }: Size): string[] {
  const sentences = game.events.map(({ text }) => text);
  if (game.status !== 'playing') sentences.push('R tries again, Q quits.');
  const legend = Object.entries(glyphs).map(([name, { symbol }]) => `${symbol} ${name}`);
  const help = [...wrap([...legend, '+ door'], columns), ...wrap(keyHelp, columns)];
  const below = [
    ...wrap(statusOf(game), columns),
    ...wrap(sentences.join(' ').split(' '), columns, ' '),
    ...(rows - help.length - 2 >= fewestMapRows ? help : []),
  ];
  const map = mapOf(game, { columns, rows: Math.max(rows - below.length, 1) });
  return [...map, ...below].slice(0, rows);
}
