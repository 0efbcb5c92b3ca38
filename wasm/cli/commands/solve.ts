import type { Command } from 'commander';
import type { Description, FoundPath, ImportedLevel, Point, Tilewright } from 'tilewright';
import { checkNotInput, writeAll } from '../files/write.js';
import { addOptionFlags, type Flags, flagName, queryOptions } from '../flags.js';
import { addInputArgument, type Input, levelOf, readInput } from '../input.js';
import { addOutputFlags, emit, type Output, splitOutputFlags } from '../output.js';
import { parsePoint } from '../values.js';

const show = ({ x, y }: Point): string => `(${x},${y})`;
const isMazeCell = ({ x, y }: Point): boolean => x % 2 === 1 && y % 2 === 1;

/** Refuses a flag that the answer could not honour. */
function checkFlags(search: Flags, input: Input, output: Output): void {
  const [style] = Object.keys(output.options).filter((name) => name !== 'solution');
  if (style && (output.format === 'json' || output.format === 'csv')) {
    throw new Error(
      `${flagName(style)} cannot go with ${output.format}, which holds the way alone.`,
    );
  }
  if (output.format === 'hex' && search.algorithm === 'dfs') {
    throw new Error('--algorithm dfs cannot go with hex, which holds the shortest way.');
  }
  if (input.format !== 'hex' && output.format !== 'hex') return;
  if ((search.diagonals ?? 'never') !== 'never') {
    throw new Error('--diagonals must be never, as a hex maze has only the steps N, E, S and W.');
  }
  for (const name of ['from', 'to']) {
    const end = search[name] as Point | undefined;
    if (end && !isMazeCell(end)) {
      throw new Error(`--${name} ${show(end)} is not a maze cell. Maze cell x,y is at 2x+1,2y+1.`);
    }
  }
}

function findWay(tw: Tilewright, level: ImportedLevel, fileName: string, flags: Flags): FoundPath {
  const {
    from = level.start,
    to = level.exit,
    ...search
  } = flags as Flags & Record<'from' | 'to', Point>;
  if (from === undefined || to === undefined) {
    const [end, letter, flag] = from ? ['exit', 'E', '--to'] : ['start', 'S', '--from'];
    throw new Error(
      `${fileName} has no ${end}. Give ${flag} x,y or, in text, mark it with ${letter}.`,
    );
  }
  const hasRoutes = level.routes.length > 0;
  if (hasRoutes && (search.diagonals ?? 'never') !== 'never') {
    throw new Error(`--diagonals must be never, as the way through ${fileName} is its route.`);
  }
  const found = Object.keys(search).length > 0 ? tw.findPath(level, from, to, search) : undefined;
  // A search of the cells may turn at a crossing, which a route does not.
  const way =
    found === undefined || hasRoutes ? tw.solve({ ...level, start: from, exit: to }) : found;
  if (!way) throw new Error(`There is no way from ${show(from)} to ${show(to)} in ${fileName}.`);
  return way;
}

/** A compass direction a step, with spaces between them if any is a diagonal. */
function movesOf(points: Point[]): string {
  const moves = points
    .slice(1)
    .map(
      ({ x, y }, i) => ['N', '', 'S'][y - points[i].y + 1] + ['W', '', 'E'][x - points[i].x + 1],
    );
  return moves.join(moves.some((move) => move.length > 1) ? ' ' : '');
}

function summaryOf({ points: all, cost }: FoundPath, { format }: Input): string {
  // A hex file counts in maze cells, which are every second cell of the level.
  const points =
    format === 'hex' ? all.filter(isMazeCell).map(({ x, y }) => ({ x: x >> 1, y: y >> 1 })) : all;
  const steps = points.length - 1;
  const length = cost === all.length - 1 ? '' : `, length ${Number(cost.toFixed(6))}`;
  const ends = ` from ${show(points[0])} to ${show(points[steps])}`;
  return `${steps} ${steps === 1 ? 'step' : 'steps'}${ends}${length}:\n${movesOf(points)}\n`;
}

async function solve(
  tw: Tilewright,
  description: Description,
  file: string | undefined,
  flags: Flags,
): Promise<void> {
  const [output, { inputFormat, ...search }] = splitOutputFlags(flags, description);
  checkNotInput(output.file, file);
  const input = readInput(tw, file, inputFormat);
  checkFlags(search, input, output);
  const { text, format, fileName } = input;
  const faults = format === 'hex' ? tw.checkHex(text, fileName).faults : [];
  if (faults.length > 0) throw new Error(faults.map(({ message }) => message).join('\nerror: '));
  const level = levelOf(tw, input);
  const way = findWay(tw, level, fileName, search);

  if (output.format === 'json' || output.format === 'csv') {
    const rows = () => way.points.map(({ x, y }) => `${x},${y}`).join('\n');
    const data = `${output.format === 'json' ? JSON.stringify(way) : `x,y\n${rows()}`}\n`;
    if (output.file === undefined) process.stdout.write(data);
    else await writeAll([{ name: output.file, data }]);
    return;
  }
  const solved = { ...level, start: way.points[0], exit: way.points.at(-1) };
  // A hex file holds its way without being asked.
  const options = output.format === 'hex' ? output.options : { ...output.options, way: way.points };
  await emit(tw, [solved], { ...output, options });
  if (output.file !== undefined) process.stdout.write(summaryOf(way, input));
  else if (output.format === undefined) process.stdout.write(`\n${summaryOf(way, input)}`);
}

export function addSolveCommand(program: Command, tw: Tilewright, description: Description): void {
  const command = program
    .command('solve')
    .description('Prints the way through a level, or says what is wrong with it.');
  addInputArgument(command, description);
  command.option('--from <x,y>', "Where to begin (default: the level's start)", parsePoint);
  command.option('--to <x,y>', "Where to end (default: the level's exit)", parsePoint);
  addOptionFlags(
    command,
    queryOptions(description, 'findPath').filter((option) => option.kind === 'choice'),
  );
  addOutputFlags(command, description);
  command.addHelpText('after', '\nAs json or csv, the output is the way alone, without the level.');
  command.action((file: string | undefined, flags: Flags) => solve(tw, description, file, flags));
}
