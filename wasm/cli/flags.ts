// Flags are core's options in kebab case. Text that is not of the option's kind goes to core as it
// is, so that every refusal has the same words as in the package.

import { type Command, Option } from 'commander';
import type { OptionDescription } from 'tilewright';
import { readText } from './files.js';

export function flagName(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** Lets a long flag be typed with one dash, as in `-width 30` or `-start-y=4`. */
export function withTwoDashes(args: string[], program: Command): string[] {
  const flagsOf = (command: Command): Option[] => [
    ...command.options,
    ...command.commands.flatMap(flagsOf),
  ];
  const takesValue = new Set(
    flagsOf(program).flatMap((flag) => (flag.required ? [flag.long, flag.short] : [])),
  );
  const result: string[] = [];
  let isValue = false;
  for (const arg of args) {
    const isLongFlag: boolean =
      !isValue && !result.includes('--') && /^-[a-z][a-z-]+(=|$)/.test(arg);
    const word: string = isLongFlag ? `-${arg}` : arg;
    isValue = !isValue && takesValue.has(word);
    result.push(word);
  }
  return result;
}

export function parseNumber(text: string): unknown {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : text;
}

export function parsePoint(text: string): unknown {
  const parts = text.replace(/^\s*[([]|[)\]]\s*$/g, '').split(',');
  return parts.length === 2 ? { x: parseNumber(parts[0]), y: parseNumber(parts[1]) } : text;
}

export function parseJsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The spellings are those of Go's flags, which the path command has to accept. */
export function parseBoolean(text: string): unknown {
  if (/^(true|t|1)$/i.test(text)) return true;
  return /^(false|f|0)$/i.test(text) ? false : text;
}

/** Like flags, a name may be typed in kebab case: `hunt-and-kill` is `huntAndKill`. */
export function parseName(text: string, names: readonly string[] = []): string {
  const plain = (name: string) => name.replaceAll('-', '').toLowerCase();
  return names.find((name) => plain(name) === plain(text)) ?? text;
}

type Reader = (text: string, choices?: readonly string[]) => unknown;

const readers: Record<OptionDescription['kind'], [string, Reader]> = {
  integer: ['<n>', parseNumber],
  number: ['<number>', parseNumber],
  boolean: ['[true|false]', parseBoolean],
  choice: ['<name>', parseName],
  text: ['<text>', String],
  seed: ['<seed>', String],
  point: ['<x,y>', parsePoint],
  mask: ['<file>', readText],
  custom: ['<json>', parseJsonOrText],
};

function helpFor({ help, choices, min, max, unset, default: value }: OptionDescription): string {
  const range = min !== undefined && max !== undefined ? `${min} to ${max}` : undefined;
  const fallback = unset ?? (typeof value === 'object' || value === '' ? undefined : value);
  const notes = [
    choices?.join(', ') ?? range,
    fallback === undefined ? undefined : `default: ${fallback}`,
  ];
  const shown = notes.filter((note) => note !== undefined);
  return shown.length > 0 ? `${help} (${shown.join('; ')})` : help;
}

/** Gives `command` a flag for each option. The parsed values come under the options' own names. */
export function addOptionFlags(command: Command, options: OptionDescription[]): void {
  for (const option of options) {
    const [placeholder, read] = readers[option.kind];
    const flag = flagName(option.name);
    command.addOption(
      new Option(`${flag} ${placeholder}`, helpFor(option)).argParser((text) =>
        read(text, option.choices),
      ),
    );
    if (option.kind === 'boolean')
      command.addOption(new Option(`--no-${flag.slice(2)}`).hideHelp());
  }
}

function shellWord(value: unknown): string {
  const isPoint =
    typeof value === 'object' && value !== null && Object.keys(value).join() === 'x,y';
  if (isPoint) return Object.values(value).join();
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return /^[\w.,-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** Options as they would be typed. */
export function flagsFor(options: Record<string, unknown>): string {
  return Object.entries(options)
    .map(([name, value]) =>
      value === undefined ? `(without ${flagName(name)})` : `${flagName(name)} ${shellWord(value)}`,
    )
    .join(' ');
}
