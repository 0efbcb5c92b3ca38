import { isatty } from 'node:tty';
import type { Command } from 'commander';
import type { Description, ImportedLevel, ReadableFormat, Tilewright } from 'tilewright';
import { displayName, readText } from './files/read.js';

export type Input = { text: string; format: ReadableFormat; fileName: string };

export function addInputArgument(
  command: Command,
  { formats }: Description,
  help = 'A level or a recipe; standard input if it is - or left out',
): void {
  const names = formats.filter((each) => each.reads).map((each) => each.name);
  command.argument('[file]', help);
  command.option(
    '--input-format <name>',
    `${names.join(', ')} (default: told by content)`,
    (name) => {
      const known = names.find((each) => each === name.toLowerCase());
      if (known) return known;
      throw new Error(`--input-format must be one of ${names.join(', ')}, not "${name}".`);
    },
  );
}

export function readInput(tw: Tilewright, file: string | undefined, format: unknown): Input {
  if (file === undefined && isatty(0)) throw new Error('Name a file, or pipe a level in.');
  const text = readText(file ?? '-');
  return {
    text,
    format: (format as ReadableFormat | undefined) ?? tw.detectFormat(text),
    fileName: displayName(file ?? '-'),
  };
}

export function levelOf(tw: Tilewright, { text, format, fileName }: Input): ImportedLevel {
  return tw.parse(text, format, { fileName });
}
