// The flags that say where a level goes and in what form, which every command shares.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { type Command, Option } from 'commander';
import type {
  Description,
  FormatOptions,
  LevelLike,
  OptionDescription,
  Tilewright,
  WritableFormat,
} from 'tilewright';
import { isSpecial, type OutputFile, writeAll } from './files/write.js';
import { addOptionFlags, type Flags, flagName, queryOptions } from './flags.js';

export type Output = {
  /** Absent when neither a flag nor an extension names one. */
  format?: WritableFormat;
  /** Absent for standard output. */
  file?: string;
  options: FormatOptions;
};

function formatOptionsIn(description: Description): OptionDescription[] {
  return queryOptions(description, 'format').filter((option) => option.kind !== 'custom');
}

export function addOutputFlags(command: Command, description: Description): void {
  const names = description.formats.filter((each) => each.writes).map((each) => each.name);
  command.optionsGroup('Output:');
  command.addOption(
    new Option(
      '-f, --format <name>',
      `${names.join(', ')} (default: by the extension of --output, or text)`,
    ).argParser((name) => name.toLowerCase()),
  );
  command.option('-o, --output <file>', 'Writes this file, whole or not at all');
  for (const option of formatOptionsIn(description)) {
    // A switch takes no value, so that a file's name can follow it.
    if (option.kind === 'boolean') command.option(flagName(option.name), option.help);
    else addOptionFlags(command, [option]);
  }
}

/** Undefined for `.txt` or no extension, which suit whatever text a command writes by default. */
function formatOfFile(file: string, { formats }: Description): WritableFormat | undefined {
  const extension = path.extname(file).slice(1).toLowerCase();
  if (extension === '' || extension === 'txt') return undefined;
  const writable = formats.filter((each) => each.writes);
  const found = writable.find((each) => each.extension === extension);
  if (found) return found.name as WritableFormat;
  const known = writable.map((each) => `.${each.extension}`).join(', ');
  throw new Error(`No format has the extension of ${file}. Use ${known}, or add --format.`);
}

/** Parts the flags of `addOutputFlags` from the rest. */
export function splitOutputFlags(flags: Flags, description: Description): [Output, Flags] {
  const { format, output, ...rest } = flags as Flags & { format?: WritableFormat; output?: string };
  const options: Flags = {};
  for (const { name } of formatOptionsIn(description)) {
    if (name in rest) options[name] = rest[name];
    delete rest[name];
  }
  if (output === '' || output?.endsWith('/') || output?.endsWith(path.sep)) {
    throw new Error(`--output needs the name of a file, such as ${output}level.txt.`);
  }
  const file = output === '-' || output === '/dev/stdout' ? undefined : output;
  const byExtension = () => (file === undefined ? undefined : formatOfFile(file, description));
  return [{ format: format ?? byExtension(), file, options }, rest];
}

/** `maze.svg` becomes `maze-01.svg` to `maze-20.svg`. */
function numbered(file: string, number: number, count: number): string {
  const extension = path.extname(file);
  const digits = String(number).padStart(String(count).length, '0');
  return `${file.slice(0, file.length - extension.length)}-${digits}${extension}`;
}

/** The tileset for a map in `folder`. One that is there already may have been repainted. */
function* tilesetIn(
  tw: Tilewright,
  folder: string,
  { cellSize }: FormatOptions,
): Iterable<OutputFile> {
  const { fileName, png } = tw.tileset({ cellSize });
  const name = path.join(folder, fileName);
  if (!existsSync(name)) yield { name, data: png };
  else if (!readFileSync(name).equals(png)) console.error(`Kept your own ${name}.`);
}

/** Prints the levels or writes them to files, which are numbered if a `count` is given. */
export async function emit(
  tw: Tilewright,
  levels: Iterable<LevelLike>,
  { format = 'text', file, options }: Output,
  count?: number,
): Promise<void> {
  const isTiled = format === 'tmj' || format === 'tmx';
  if (count !== undefined && file !== undefined && isSpecial(file)) {
    throw new Error(`--count numbers the name of a file, and ${file} is a folder or a device.`);
  }
  if (file === undefined) {
    let gap = '';
    for (const level of levels) {
      process.stdout.write(gap + tw.format(level, format, options));
      if (!process.stdout.writable) return;
      gap = '\n';
    }
    if (isTiled) console.error('Add --output to have the tileset written beside the map.');
    return;
  }
  function* files(name: string): Iterable<OutputFile> {
    let number = 0;
    for (const level of levels) {
      const data = tw.format(level, format, options);
      yield { name: count === undefined ? name : numbered(name, ++number, count), data };
    }
    if (isTiled && !isSpecial(name)) yield* tilesetIn(tw, path.dirname(name), options);
  }
  await writeAll(files(file));
}
