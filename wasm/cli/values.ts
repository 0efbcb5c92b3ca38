// Reads what is typed after a flag. Text that is not of the option's kind goes to core as it is,
// so that the refusal has the same words as in the package.

import { InvalidArgumentError } from 'commander';
import type { Point } from 'tilewright';

export function parseNumber(text: string): unknown {
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : text;
}

/** Refuses here, since core would ask for `{x: 1, y: 2}`. */
export function parsePoint(text: string): Point {
  const [, x, y] = text.match(/^\s*[([]?\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*[)\]]?\s*$/) ?? [];
  if (x === undefined) throw new InvalidArgumentError('A point is two whole numbers, such as 3,5.');
  return { x: Number(x), y: Number(y) };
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
