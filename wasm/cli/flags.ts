// Flags are core's options in kebab case.

import { type Command, Option } from 'commander';
import type { Description, OptionDescription } from 'tilewright';
import { parseBoolean, parseJsonOrText, parseName, parseNumber, parsePoint } from './values.js';

/** Parsed flags, under the options' own names. */
export type Flags = Record<string, unknown>;

export function flagName(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** `start-y` is `startY`. */
export function optionName(words: string): string {
  return words.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

export function queryOptions({ queries }: Description, name: string): OptionDescription[] {
  return queries.find((query) => query.name === name)?.options ?? [];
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
  mask: ['<file>', String],
  custom: ['<json>', parseJsonOrText],
};

export function parseValue(text: string, { kind, choices }: OptionDescription): unknown {
  return readers[kind][1](text, choices);
}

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
    const [placeholder] = readers[option.kind];
    const flag = flagName(option.name);
    command.addOption(
      new Option(`${flag} ${placeholder}`, helpFor(option)).argParser((text) =>
        parseValue(text, option),
      ),
    );
    if (option.kind === 'boolean')
      command.addOption(new Option(`--no-${flag.slice(2)}`).hideHelp());
  }
}
