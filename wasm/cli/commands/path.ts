// The flags are those of the Go program that many tile files were written for.

import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Tile, Tilewright } from 'tilewright';
import { type Flags, optionName } from '../flags.js';
import { readTileFolder } from '../tile-folder.js';
import { parseBoolean, parseName, parseNumber, parsePoint } from '../values.js';
import type { GeneratorExtras, Plan } from './extras.js';
import { directions, report } from './path-report.js';

function splitSetting(text: string, example: string): [string, string] {
  const at = text.lastIndexOf('=');
  if (at < 1) throw new InvalidArgumentError(`Write it as ${example}.`);
  return [text.slice(0, at).trim(), text.slice(at + 1)];
}

function addWeight(text: string, earlier: Flags = {}): Flags {
  const [title, weight] = splitSetting(text, 'loop=0');
  return { ...earlier, [title]: parseNumber(weight) };
}

function routeSettings(word: string): [string, unknown][] {
  const [flag, value] = word.includes('=') ? splitSetting(word, 'start-y=3') : ['direction', word];
  const name = optionName(flag);
  if (name === 'length') return Object.entries(exactly(parseNumber(value)));
  if (name === 'direction') return [[name, parseName(value, Object.keys(directions))]];
  return [[name, name === 'goal' ? parsePoint(value) : parseNumber(value)]];
}

/** "ttb start-x=5 goal=9,19 length=40". Core refuses what it does not know. */
function addRoute(text: string, earlier: Flags[] = []): Flags[] {
  const words = text.split(/,?\s+(?=[a-z])|,(?=[a-z])/i).filter((word) => word !== '');
  const route: Flags = {};
  for (const [name, value] of words.flatMap((word) => routeSettings(word.trim()))) {
    if (Object.hasOwn(route, name)) {
      throw new InvalidArgumentError(`It sets ${name} twice. Give each route its own --route.`);
    }
    route[name] = value;
  }
  return [...earlier, route];
}

function exactly(length: unknown): Flags {
  return { minLength: length, maxLength: length };
}

function addFlags(command: Command): void {
  command.option('--tiles <dir>', 'A folder of .md tiles (default: the built-in tiles)');
  for (const [name, words] of Object.entries(directions)) {
    const flag = new Option(`--${name} [true|false]`, `Short for --direction ${name}: ${words}`);
    command.addOption(flag.argParser(parseBoolean).hideHelp(name === 'ltr'));
  }
  command.option('--length <n>', 'An exact length: the default of both bounds', parseNumber);
  command.addOption(
    new Option('--weight <title=n>', "One tile's weight; 0 turns it off. Repeat it for others")
      .argParser(addWeight)
      .conflicts('weights'),
  );
  command.addOption(
    new Option('--route <settings>', 'One route, as "ttb start-x=5 goal=9,19 length=40". Repeat it')
      .argParser(addRoute)
      .conflicts('routes'),
  );
}

/** Turns -rtl and its like into `direction`. As in Go, `-rtl=false` means nothing. */
function withDirection(flags: Flags): Flags {
  const { ltr, rtl, ttb, btt, ...options } = flags;
  for (const [name, value] of Object.entries({ ltr, rtl, ttb, btt })) {
    if (value === undefined || value === false) continue;
    if (value !== true) throw new Error(`-${name} takes no value, not "${value}".`);
    if ((options.direction ?? name) !== name) {
      throw new Error(`Give one direction, not both ${options.direction} and ${name}.`);
    }
    options.direction = name;
  }
  return options;
}

/** A level names its tiles by title, so a title that is taken gives way to the file's name. */
function withOwnTitles(tiles: Tile[]): Tile[] {
  const taken = new Set<string>();
  return tiles.map((tile) => {
    const title = taken.has(tile.title) ? `${tile.file}` : tile.title;
    taken.add(title);
    return { ...tile, title };
  });
}

function plan(tw: Tilewright, flags: Flags): Plan {
  const { tiles: folder, length, weight, route, ...options } = withDirection(flags);
  const own = folder === undefined ? undefined : withOwnTitles(readTileFolder(tw, `${folder}`));
  if (length !== undefined) Object.assign(options, { ...exactly(length), ...options });
  if (weight) options.weights = weight;
  if (route) options.routes = route;
  if (own) options.tiles = own;
  return {
    options,
    report: (level) => report(level, own ?? tw.builtInTiles(), `${folder ?? '(built in)'}`),
  };
}

export function pathExtras(tw: Tilewright): GeneratorExtras {
  return { replaces: ['tiles'], addFlags, plan: (flags) => plan(tw, flags) };
}
